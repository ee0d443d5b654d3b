//! The ways between a network's landmarks, by Dijkstra's search from each of them.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use crate::maps::network::{Link, Network};

impl Network {
    /// For each landmark, the others that it can reach without passing a third, nearest first and
    /// with the fewest steps.
    pub fn neighbours(&self) -> Vec<Vec<(usize, u64)>> {
        (0..self.landmarks).map(self.searcher()).map(|(found, _)| found).collect()
    }

    /// A function that finds the [`neighbours`](Self::neighbours) of one landmark, and also says how
    /// many nodes it searched. In an open room that is every cell, so a caller may want to count them.
    pub fn searcher(&self) -> impl FnMut(usize) -> (Vec<(usize, u64)>, u64) {
        // For each node, the number of the search that last offered it a route, and that route's steps.
        let mut offers = vec![(0_u32, 0); self.nodes()];
        let (mut queue, mut search) = (Queue::default(), 0);
        move |start| {
            let (mut found, mut settled) = (Vec::new(), 0);
            search += 1;
            offers[start] = (search, 0);
            queue.push(0, 0, start as u32);
            while let Some((steps, here)) = queue.pop() {
                if steps > offers[here].1 {
                    continue;
                }
                settled += 1;
                if here < self.landmarks && here != start {
                    found.push((here, steps.into()));
                    continue;
                }
                for &Link { to, steps: more, .. } in self.links[here].iter().flatten() {
                    let offer = &mut offers[to as usize];
                    if offer.0 != search || steps + more < offer.1 {
                        *offer = (search, steps + more);
                        queue.push(steps, more, to);
                    }
                }
            }
            found.sort_unstable_by_key(|&(landmark, steps)| (steps, landmark));
            (found, settled)
        }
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
