//! The hunt without lists of walks: each state has a search of its own for the next keys.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use sleigh::prelude::*;

use super::Robots;
use crate::parse::{Keys, Vault, key_of};

pub(super) struct Anew<'a> {
    vault: &'a Vault,
    neighbours: &'a [Vec<(usize, u64)>],
    all_keys: Keys,
}

impl<'a> Anew<'a> {
    pub fn of(vault: &'a Vault, neighbours: &'a [Vec<(usize, u64)>]) -> Self {
        Self { vault, neighbours, all_keys: vault.all_keys() }
    }

    /// The most sites and ways between them that one robot's search looks at.
    pub fn work_of_a_state(&self) -> u64 {
        self.neighbours.iter().map(|ways| 1 + ways.len() as u64).sum()
    }
}

impl Problem for Anew<'_> {
    type State = Robots;

    fn starts(&self) -> impl IntoIterator<Item = Robots> {
        [Robots::at_start(self.all_keys)]
    }

    fn moves(&self, robots: &Robots, mut go: impl FnMut(Robots, Cost)) {
        let held = self.all_keys ^ robots.left;
        for robot in 0..self.vault.robots {
            let mut fewest = vec![Cost::MAX; self.neighbours.len()];
            let mut queue = BinaryHeap::from([Reverse((0, robots.site(robot)))]);
            while let Some(Reverse((steps, site))) = queue.pop() {
                let cell = self.vault.cell(site);
                if steps > fewest[site] {
                    continue;
                } else if key_of(cell) & !held != 0 {
                    // A new key ends the walk, and a locked door bars it.
                    if cell.is_ascii_lowercase() {
                        go(robots.after(robot, site as u16, key_of(cell)), steps);
                    }
                    continue;
                }
                for &(to, more) in &self.neighbours[site] {
                    if steps + more < fewest[to] {
                        fewest[to] = steps + more;
                        queue.push(Reverse((steps + more, to)));
                    }
                }
            }
        }
    }

    fn is_goal(&self, robots: &Robots) -> bool {
        robots.left == 0
    }
}
