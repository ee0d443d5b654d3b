//! A lower bound on the steps that a robot must still take.
//!
//! A *bridge* is a passage that is the only link between two parts of the maze. The bound adds up,
//! for each bridge, its length times how often the robot must cross it.
//!
//! ```text
//! c B a --9-- @ --5-- A b
//! ```
//!
//! Here `a` must come before `b`, and `b` before `c`. That chain of keys starts beyond the long
//! bridge and changes sides twice, so the bridge is crossed three times. If the route ended on the
//! robot's own side, the number would have to be even, and so four. The bound tries each key that
//! could be the last, and takes the lowest sum. Passages on loops count as nothing, which can only
//! make it lower. In a usual vault it is within one percent of the answer.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x64};
use sleigh::prelude::*;
use sleigh::{Vectors, each_bit};

use super::Keys;
use super::tree::Branch;
use super::walks::Walk;

/// A *place* is a key's number, or this for the robot's start.
const START: usize = 26;

/// A set of bridges, with a bit for each. Those that have the same keys beyond them count as one,
/// and then there are at most 51.
type Bridges = u64;

pub struct Bound {
    /// The keys in this robot's part of the vault.
    keys: Keys,
    /// For each site, its place.
    places: Vec<usize>,
    /// For each place, the bridges between it and the start.
    beyond: [Bridges; START + 1],
    /// The same with a byte for each bridge, which is 0 or 1.
    sides: [[u8; 64]; START + 1],
    /// For each key and bridge, the most crossings that a chain needs, from that key on.
    onward: [[u8; 64]; START],
    /// The keys that need not come before another.
    can_be_last: Keys,
    /// For each eight bridges, the length of every subset of them.
    lengths: Vec<[u32; 256]>,
    vectors: Vectors,
}

impl Bound {
    /// The bound of a robot that is alone in its `tree`, and can make these `walks` from its start.
    /// No key may be in two places, and `order` is one in which all can be fetched.
    pub fn of(tree: &[Branch], key_on: &[Keys], walks: &[Walk], order: &[usize]) -> Self {
        let bridges = bridges(tree, key_on);
        let bridges_before = |place: usize| {
            let is_beyond = |&(keys, _): &(Keys, u32)| u64::from(keys >> place & 1);
            bridges.iter().rev().fold(0, |bits, bridge| bits << 1 | is_beyond(bridge))
        };
        let mut bound = Self {
            keys: walks.iter().fold(0, |keys, walk| keys | walk.gains),
            places: key_on.iter().map(|key| START.min(key.trailing_zeros() as usize)).collect(),
            beyond: std::array::from_fn(bridges_before),
            sides: [[0; 64]; START + 1],
            onward: [[0; 64]; START],
            can_be_last: 0,
            lengths: bridges.chunks(8).map(length_of_each_subset).collect(),
            vectors: Vectors::current(),
        };

        for (sides, &beyond) in bound.sides.iter_mut().zip(&bound.beyond) {
            each_bit(beyond).for_each(|bridge| sides[bridge] = 1);
        }
        let mut doors_before = [Keys::MAX; START];
        for walk in walks {
            doors_before[walk.gains.ilog2() as usize] &= walk.doors;
        }
        for &key in order.iter().rev().filter(|&&key| bound.keys >> key & 1 == 1) {
            let later = each_bit(bound.keys).filter(|&later| doors_before[later] >> key & 1 == 1);
            let later = later.fold(0, |all, later| all | 1 << later);
            if later == 0 {
                bound.can_be_last |= 1 << key;
            }
            bound.onward[key] =
                dispatch!(bound.vectors.level(), simd => bound.crossings(simd, key, later).into());
        }
        bound
    }

    /// The bound for the robot on `site`, when these keys are `left`.
    pub fn steps(&self, site: usize, left: Keys) -> Cost {
        let (here, left) = (self.places[site], left & self.keys);
        // Only this is vector code. The lookups below would become gathers, which are slower.
        let planes = dispatch!(self.vectors.level(), simd => self.planes(simd, here, left));
        let steps: Cost = planes
            .iter()
            .rev()
            .skip_while(|&&plane| plane == 0)
            .fold(0, |sum, &plane| 2 * sum + self.length(plane));
        // Where that leaves the robot on the wrong side of a bridge, it must cross once more.
        let once_more =
            |last: usize| self.length(planes[0] ^ self.beyond[here] ^ self.beyond[last]);
        steps + each_bit(left & self.can_be_last).map(once_more).min().unwrap_or(0)
    }

    /// No chain has over 26 keys, so the numbers of crossings have five bits. Each *plane* is the set
    /// of bridges whose number has one of those bits.
    #[inline(always)]
    fn planes<S: Simd>(&self, simd: S, here: usize, keys: Keys) -> [Bridges; 5] {
        let (crossings, mut planes) = (self.crossings(simd, here, keys), [0; 5]);
        for (plane, bit) in planes.iter_mut().zip([1, 2, 4, 8, 16]) {
            *plane = (crossings & bit).simd_eq(bit).to_bitmask();
        }
        planes
    }

    /// For each bridge, the most crossings of any chain that starts from `here` with one of `keys`.
    #[inline(always)]
    fn crossings<S: Simd>(&self, simd: S, here: usize, keys: Keys) -> u8x64<S> {
        let here = u8x64::load_array_ref(simd, &self.sides[here]);
        let mut most = u8x64::splat(simd, 0);
        for key in each_bit(keys) {
            let on_the_way = here ^ u8x64::load_array_ref(simd, &self.sides[key]);
            most = most.max(on_the_way + u8x64::load_array_ref(simd, &self.onward[key]));
        }
        most
    }

    #[inline(always)]
    fn length(&self, bridges: Bridges) -> Cost {
        let parts = self.lengths.iter().zip(bridges.to_le_bytes());
        parts.map(|(lengths, subset)| Cost::from(lengths[usize::from(subset)])).sum()
    }
}

/// The keys beyond each bridge, and its length.
fn bridges(tree: &[Branch], key_on: &[Keys]) -> Vec<(Keys, u32)> {
    let mut beyond = key_on.to_vec();
    beyond.resize(tree.iter().fold(key_on.len(), |nodes, branch| nodes.max(branch.node + 1)), 0);
    let mut bridges: Vec<(Keys, u32)> = Vec::new();
    for branch in tree.iter().rev() {
        let keys = beyond[branch.node];
        beyond[branch.parent] |= keys;
        if branch.is_bridge && keys != 0 {
            match bridges.iter_mut().find(|bridge| bridge.0 == keys) {
                Some(same) => same.1 += branch.steps as u32,
                None => bridges.push((keys, branch.steps as u32)),
            }
        }
    }
    bridges
}

fn length_of_each_subset(bridges: &[(Keys, u32)]) -> [u32; 256] {
    let mut lengths = [0; 256];
    for (number, bridge) in bridges.iter().enumerate() {
        let (without, with) = lengths.split_at_mut(1 << number);
        with.iter_mut().zip(without).for_each(|(with, without)| *with = *without + bridge.1);
    }
    lengths
}
