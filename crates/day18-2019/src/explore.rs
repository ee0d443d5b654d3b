//! Finds the ways between a vault's sites, as far as the robots can ever get.

use sleigh::Meter;
use sleigh::prelude::*;

use crate::parse::{Keyring, Vault};

/// The places that all the searches together may visit.
const MAX_VISITS: u64 = 250_000_000;

/// The sites that can be reached from one site without passing a third, nearest first and with the
/// fewest steps.
pub type Neighbours = Vec<(usize, Cost)>;

/// The neighbours of each site. `search` finds those of one site, and says how many places it visited.
///
/// Each search may cover the whole map, so they share a budget. None is spent on a site that is walled
/// off, or on a door whose key cannot be fetched. Such a site has no neighbours.
pub fn explore(
    vault: &Vault,
    mut search: impl FnMut(usize) -> Result<(Neighbours, u64)>,
) -> Result<Vec<Neighbours>> {
    let mut neighbours = vec![Vec::new(); vault.sites.len()];
    let mut is_found = (0..vault.sites.len()).map(|site| site < vault.robots).collect_vec();
    let mut waiting = (0..vault.robots).collect_vec();
    let (mut held, mut meter) = (Keyring::default(), Meter::new(MAX_VISITS, "states"));
    let is_locked = |cell: u8, held: Keyring| cell.is_ascii_uppercase() && held.lacks(cell);
    while let Some(index) = waiting.iter().rposition(|&site| !is_locked(vault.cell(site), held)) {
        let site = waiting.swap_remove(index);
        held = held.with(vault.cell(site));
        let (found, visited) = search(site)?;
        meter.spend(visited)?;
        for &(next, _) in &found {
            if !is_found[next] {
                is_found[next] = true;
                waiting.push(next);
            }
        }
        neighbours[site] = found;
    }
    Ok(neighbours)
}
