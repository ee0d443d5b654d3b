//! The walks from each site to the keys.
//!
//! A vault with loops may have several useful walks to one key: a short one through a door, and a
//! longer one round it. So a walk is dropped only if another to the same site is no longer *and*
//! passes no door that this one avoids.
//!
//! A dropped walk can always be replaced by the one that beat it. If that one passes a key that is
//! not held yet, the robot stops there first and then goes on, which costs no more. So a walk also
//! needs the keys that it passes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use sleigh::prelude::*;

use super::{Keys, key_of};
use crate::explore::Neighbours;
use crate::parse::Vault;

/// The work that listing may take, in comparisons of two walks. A usual vault needs under 400,000.
const MAX_WORK: u64 = 50_000_000;

/// Putting a walk in the queue costs about this many comparisons.
const WORK_TO_QUEUE: u64 = 32;

#[derive(Clone, Copy)]
pub struct Walk {
    /// The keys of the doors that it passes.
    pub doors: Keys,
    /// Those keys, and the keys that it passes.
    pub needs: Keys,
    /// The key at its end.
    pub gains: Keys,
    pub steps: u32,
    /// The site at its end.
    pub to: u16,
}

/// The useful walks from each site, by Dijkstra's search. A robot never stops on a door, so a door
/// has none. It is `None` if they take too much work.
pub fn from_each_site(vault: &Vault, neighbours: &[Neighbours]) -> Option<Vec<Vec<Walk>>> {
    let mut work = MAX_WORK;
    let cells = (0..neighbours.len()).map(|site| vault.cell(site)).collect_vec();
    // An entry of the queue has a walk's steps in its high half, and its place in `found` in its
    // low half, because one word is quick to compare.
    let (mut queue, mut found) = (BinaryHeap::new(), Vec::new());
    // For each site, the doors on each walk that has been kept. None is longer than a later one.
    let mut kept = vec![Vec::<Keys>::new(); cells.len()];
    // For each site, the steps and the doors of the last walk to it that was queued.
    let mut queued = vec![(u32::MAX, 0); cells.len()];
    let is_beaten = |kept: &[Keys], doors: Keys| kept.iter().any(|other| other & !doors == 0);
    let from = |start: usize| {
        if cells[start].is_ascii_uppercase() {
            return Some(Vec::new());
        }
        let mut walks = Vec::with_capacity(26);
        kept.iter_mut().for_each(Vec::clear);
        queued.fill((u32::MAX, 0));
        queued[start] = (0, 0);
        found.clear();
        found.push(Walk { doors: 0, needs: 0, gains: 0, steps: 0, to: start as u16 });
        queue.push(Reverse(0_u64));
        while let Some(Reverse(entry)) = queue.pop() {
            let walk = found[entry as u32 as usize];
            let site = usize::from(walk.to);
            if is_beaten(&kept[site], walk.doors) {
                continue;
            }
            kept[site].push(walk.doors);
            let key = key_of(cells[site]);
            if cells[site].is_ascii_lowercase() && site != start {
                walks.push(Walk { gains: key, ..walk });
            }
            let doors = walk.doors | if cells[site].is_ascii_uppercase() { key } else { 0 };
            for &(to, more) in &neighbours[site] {
                work = work.checked_sub(1 + kept[to].len() as u64)?;
                let (steps, (other_steps, other_doors)) = (walk.steps + more as u32, queued[to]);
                if (other_steps <= steps) & (other_doors & !doors == 0)
                    || is_beaten(&kept[to], doors)
                {
                    continue;
                }
                work = work.checked_sub(WORK_TO_QUEUE + kept[to].len() as u64)?;
                queued[to] = (steps, doors);
                queue.push(Reverse(u64::from(steps) << 32 | found.len() as u64));
                found.push(Walk { doors, needs: walk.needs | key, gains: 0, steps, to: to as u16 });
            }
        }
        Some(walks)
    };
    (0..cells.len()).map(from).collect()
}
