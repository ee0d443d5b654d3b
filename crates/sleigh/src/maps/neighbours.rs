//! The ways between a network's landmarks, by Dijkstra's search from each of them.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::convert::Infallible;

use crate::Meter;
use crate::maps::network::{Link, Network};

impl Network {
    /// For each landmark, the others that it can reach without passing a third, nearest first and
    /// with the fewest steps.
    pub fn neighbours(&self) -> Vec<Vec<(usize, u64)>> {
        let Ok(neighbours) = self.search_from_each(|_| Ok::<_, Infallible>(()));
        neighbours
    }

    /// Like [`neighbours`](Self::neighbours), with a limit. In an open room, the search from each
    /// landmark covers every cell.
    ///
    /// # Errors
    /// If the nodes that are searched spend the budget, which is 250 million unless `--budget` is given.
    pub fn neighbours_within_budget(&self) -> crate::Result<Vec<Vec<(usize, u64)>>> {
        let mut meter = Meter::many_states();
        self.search_from_each(|nodes| meter.spend(nodes))
    }

    fn search_from_each<Spent>(
        &self,
        mut spend: impl FnMut(u64) -> Result<(), Spent>,
    ) -> Result<Vec<Vec<(usize, u64)>>, Spent> {
        // For each node, the landmark that last offered it a route, and that route's steps.
        let (mut offers, mut queue) = (vec![(u32::MAX, 0); self.nodes()], Queue::default());
        let mut all = Vec::with_capacity(self.landmarks);
        for start in 0..self.landmarks as u32 {
            let (mut found, mut settled) = (Vec::new(), 0);
            offers[start as usize] = (start, 0);
            queue.push(0, 0, start);
            while let Some((steps, here)) = queue.pop() {
                if steps > offers[here].1 {
                    continue;
                }
                settled += 1;
                if here < self.landmarks && here != start as usize {
                    found.push((here, steps.into()));
                    continue;
                }
                for &Link { to, steps: more, .. } in self.links[here].iter().flatten() {
                    let offer = &mut offers[to as usize];
                    if offer.0 != start || steps + more < offer.1 {
                        *offer = (start, steps + more);
                        queue.push(steps, more, to);
                    }
                }
            }
            spend(settled)?;
            found.sort_unstable_by_key(|&(landmark, steps)| (steps, landmark));
            all.push(found);
        }
        Ok(all)
    }
}

/// An entry has the steps in its high half and the node in its low
/// half, because one word is quick to compare.
#[derive(Default)]
struct Queue {
    /// Nodes that are reached by a single step come in order by themselves. In an open room that is
    /// all of them, and the search is then as quick as a breadth-first one.
    in_order: VecDeque<u64>,
    others: BinaryHeap<Reverse<u64>>,
}

impl Queue {
    /// Adds a node that is `more` steps past the last one taken, which had these `steps`.
    #[inline]
    fn push(&mut self, steps: u32, more: u32, node: u32) {
        let entry = u64::from(steps + more) << 32 | u64::from(node);
        if more == 1 { self.in_order.push_back(entry) } else { self.others.push(Reverse(entry)) }
    }

    /// Takes a node with the fewest steps.
    #[inline]
    fn pop(&mut self) -> Option<(u32, usize)> {
        let least_other = self.others.peek().map_or(u64::MAX, |other| other.0);
        let entry = self.in_order.pop_front_if(|entry| *entry < least_other);
        let entry = entry.or_else(|| Some(self.others.pop()?.0))?;
        Some(((entry >> 32) as u32, entry as u32 as usize))
    }
}
