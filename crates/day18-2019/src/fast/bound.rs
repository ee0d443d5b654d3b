//! How many steps a robot must still take, at the least.
//!
//! A *bridge* is a passage that is the only link between two parts of the maze. If a key that is left
//! lies beyond a bridge, the robot must cross it. It must also cross it back, unless the bridge lies on
//! the way to the last key that it takes:
//!
//! ```text
//! a --3-- @ --5-- b        Both bridges twice make 16, and ending on b saves 5.
//! ```
//!
//! Doors and passages on loops are ignored, which can only make the bound lower.

use maps::Network;
use sleigh::prelude::*;

use crate::Vault;
use crate::vault::{Keys, key_of};

/// A set of *places*: the keys by their usual bits, and the robot's start by this one.
type Places = u32;
const START: usize = 26;

pub struct Bound {
    pub robot: usize,
    /// The keys in this robot's part of the vault.
    keys: Keys,
    /// The places beyond some bridges as seen from the start, and those bridges' steps in all.
    bridges: Vec<(Places, u32)>,
    /// For each site, its place.
    places: Vec<usize>,
    /// The steps over bridges between each two places.
    between: [[u32; 32]; START + 1],
}

impl Bound {
    /// A robot has no bound if another could do its work. None has if a key lies in two places.
    pub fn of_each_robot(vault: &Vault, network: &Network) -> Vec<Self> {
        let cells = (0..vault.sites.len()).map(|site| vault.cell(site));
        let keys = cells
            .map(|cell| if cell.is_ascii_lowercase() { key_of(cell) } else { 0 })
            .collect_vec();
        if keys.iter().filter(|&&key| key != 0).count() > vault.all_keys().count_ones() as usize {
            return Vec::new();
        }
        (0..vault.robots)
            .filter_map(|robot| Self::of(robot, vault.robots, &keys, network))
            .collect()
    }

    fn of(robot: usize, robots: usize, keys: &[Keys], network: &Network) -> Option<Self> {
        let tree = network.tree_from(robot);
        if tree.iter().any(|branch| branch.node < robots) {
            return None;
        }
        let mut beyond = keys.to_vec();
        beyond.resize(network.nodes(), 0);
        let mut bridges: Vec<(Places, u32)> = Vec::new();
        for branch in tree.iter().rev() {
            let places = beyond[branch.node];
            beyond[branch.parent] |= places;
            if branch.is_bridge && places != 0 {
                match bridges.iter_mut().find(|bridge| bridge.0 == places) {
                    Some(same) => same.1 += branch.steps as u32,
                    None => bridges.push((places, branch.steps as u32)),
                }
            }
        }

        let mut between = [[0; 32]; START + 1];
        for (from, row) in between.iter_mut().enumerate() {
            for &(places, steps) in &bridges {
                let far_side = if places >> from & 1 == 1 { !places } else { places };
                row.iter_mut()
                    .zip(BITS)
                    .for_each(|(sum, to)| *sum += if far_side & to != 0 { steps } else { 0 });
            }
        }
        let places = keys.iter().map(|key| START.min(key.trailing_zeros() as usize)).collect();
        Some(Self { robot, keys: beyond[robot], bridges, places, between })
    }

    /// The bound for the robot on `site`, when these keys are `left`.
    #[inline]
    pub fn steps(&self, site: usize, left: Keys) -> Cost {
        let (here, left) = (self.places[site], left & self.keys);
        let to_link: Places = left | 1 << here;
        let must_cross =
            |&(beyond, _): &(Places, u32)| (to_link & beyond != 0) & (to_link & !beyond != 0);
        let crossed: u32 =
            self.bridges.iter().map(|bridge| u32::from(must_cross(bridge)) * bridge.1).sum();
        let savings = self.between[here]
            .iter()
            .zip(BITS)
            .map(|(&steps, to)| if left & to != 0 { steps } else { 0 });
        (2 * crossed - savings.fold(0, u32::max)).into()
    }
}

/// Each place's bit. With this table, the compiler makes vector code of a loop over places.
const BITS: [Places; 32] = {
    let (mut bits, mut place) = ([0; 32], 0);
    while place < 32 {
        (bits[place], place) = (1 << place, place + 1);
    }
    bits
};
