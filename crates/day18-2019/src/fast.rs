//! A* from key to key, with its walks worked out once and a good estimate.
//!
//! The rules search for the next keys anew in every state. Here [`walks`] lists for each site the
//! *walks* to the keys, and each walk has the set of keys that it needs. A move is then one test of
//! bits. In a usual vault, [`bound`] gives A* an estimate that spares it most of the orders in which
//! keys could be taken.
//!
//! Where doors stand in a field, there are too many walks to list, as each passes another set of them.
//! Such a vault is left to the rules.
//!
//! # Why it is exact
//! The lists hold every walk that a best route could need, and the estimate is never too high. So
//! A* finds the fewest steps.

mod bound;
mod tree;
mod walks;

use maps::Network;
use sleigh::prelude::*;

use crate::NO_ROUTE;
use crate::explore::explore;
use crate::parse::{MAX_ROBOTS, Vault, letter_of};
use bound::Bound;
use tree::tree_from;
use walks::Walk;

/// A set of keys, with a bit for each letter.
type Keys = u32;

/// The key that is `cell`, or that opens it. Any other cell has none.
#[inline]
fn key_of(cell: u8) -> Keys {
    letter_of(cell).map_or(0, |letter| 1 << letter)
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Robots {
    /// The robots' sites take 16 bits each, in one word that is quick to hash.
    sites: u64,
    /// The keys that are not held yet.
    left: Keys,
}

impl Robots {
    /// Each robot's start is the site of its own number.
    fn at_start(left: Keys) -> Self {
        Self { sites: (0..MAX_ROBOTS as u64).map(|robot| robot << (16 * robot)).sum(), left }
    }

    /// The robots after one has gone to `site` and taken its `key`.
    fn after(self, robot: usize, site: u16, key: Keys) -> Self {
        let others = self.sites & !(0xffff << (16 * robot));
        Self { sites: others | u64::from(site) << (16 * robot), left: self.left ^ key }
    }

    fn site(self, robot: usize) -> usize {
        usize::from((self.sites >> (16 * robot)) as u16)
    }
}

struct Hunt {
    robots: usize,
    all_keys: Keys,
    /// The walks from each site.
    walks: Vec<Vec<Walk>>,
    bounds: Vec<(usize, Bound)>,
}

/// The fewest steps to hold every key. It is `None` if there are too many walks to list.
pub fn fewest_steps(vault: &Vault) -> Result<Option<u64>> {
    let network = Network::of(&vault.map, |cell| cell != b'#', &vault.sites);
    let mut search = network.searcher();
    let neighbours = explore(vault, |site| Ok(search(site)))?;
    let Some(walks) = walks::from_each_site(vault, &neighbours) else { return Ok(None) };

    let all_keys = vault.keys().fold(0, |all, key| all | key_of(key));
    let order = any_order(&walks[..vault.robots].concat());
    if order.len() < all_keys.count_ones() as usize {
        return Err(NO_ROUTE);
    }
    let bounds = bounds(vault, &network, &walks, &order);
    let hunt = Hunt { robots: vault.robots, all_keys, walks, bounds };
    Ok(Some(hunt.search().astar()?.ok_or(NO_ROUTE)?.cost))
}

/// Every key that the robots' first `walks` can fetch, in some order. A key never does harm, so the
/// order makes no difference to which those are.
fn any_order(walks: &[Walk]) -> Vec<usize> {
    let (mut held, mut order) = (0, Vec::new());
    while let Some(walk) =
        walks.iter().find(|walk| walk.needs & !held == 0 && walk.gains & !held != 0)
    {
        held |= walk.gains;
        order.push(walk.gains.ilog2() as usize);
    }
    order
}

/// Each robot that has a bound, with that bound. A robot has none if another robot could do its
/// work, or if any key lies in two places.
fn bounds(
    vault: &Vault,
    network: &Network,
    walks: &[Vec<Walk>],
    order: &[usize],
) -> Vec<(usize, Bound)> {
    let cells = (0..vault.sites.len()).map(|site| vault.cell(site));
    let key_on =
        cells.map(|cell| if cell.is_ascii_lowercase() { key_of(cell) } else { 0 }).collect_vec();
    let is_each_once = key_on.iter().filter(|&&key| key != 0).count() == order.len();
    let bound = |robot: usize| {
        let tree = tree_from(network, robot);
        let is_alone = tree.iter().all(|branch| branch.node >= vault.robots);
        (is_each_once && is_alone).then(|| (robot, Bound::of(&tree, &key_on, &walks[robot], order)))
    };
    (0..vault.robots).filter_map(bound).collect()
}

impl Problem for Hunt {
    type State = Robots;

    fn starts(&self) -> impl IntoIterator<Item = Robots> {
        [Robots::at_start(self.all_keys)]
    }

    #[inline]
    fn moves(&self, robots: &Robots, mut go: impl FnMut(Robots, Cost)) {
        for robot in 0..self.robots {
            for walk in &self.walks[robots.site(robot)] {
                // A door may have no key at all, and is then never in `left`.
                let is_open = walk.needs & (robots.left | !self.all_keys) == 0;
                let is_useful = walk.gains & robots.left != 0;
                if is_open & is_useful {
                    go(robots.after(robot, walk.to, walk.gains), walk.steps.into());
                }
            }
        }
    }

    #[inline]
    fn is_goal(&self, robots: &Robots) -> bool {
        robots.left == 0
    }

    #[inline]
    fn estimate(&self, robots: &Robots) -> Cost {
        self.bounds.iter().map(|(robot, bound)| bound.steps(robots.site(*robot), robots.left)).sum()
    }
}
