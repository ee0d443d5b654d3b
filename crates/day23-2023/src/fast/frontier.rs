//! The longest route through a narrow network, by dynamic programming over a frontier.
//!
//! Take the forks one at a time, and choose at each which passages the route uses. The passages
//! that lead from the forks so far to the others are the *frontier*. What has been chosen is a few
//! stretches of the route, whose loose ends cross the frontier:
//!
//! ```text
//!  start    ┌───────┐        Passage 1 leads back to the start,
//!    │      │       │        and passages 2 and 4 are joined.
//! ── 1 ──── 2 ─ 3 ─ 4 ──     Passage 3 is not used.
//! ```
//!
//! For what comes later, only that pattern matters, not how the stretches wind. So of all choices
//! with the same pattern, only the longest is kept. The usual forest has over a million routes, but
//! no more than a few hundred patterns at a time.
//!
//! # Why it is exact
//! Every fork is given two of the route's passages or none, and the two gaps one each. No stretch
//! may close into a loop. A choice counts as a route only when the start is joined to the end and
//! no other stretch is left. So the choices that count are exactly the routes.

use maps::Network;
use search::Hashed;
use sleigh::Meter;
use sleigh::prelude::*;

/// A passage on the frontier has a *slot*, from 1 up to this. A wider network gets no plan.
const MAX_SLOT: u8 = 14;

/// Stands for a slot at the far end of a stretch that leads to the start or the end.
const GAP: u8 = 15;

/// A hex digit for each slot: 0 if its passage is not used, or else the slot at its stretch's far
/// end.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Pattern(u64);

impl Pattern {
    fn far_end(self, slot: u8) -> u8 {
        (self.0 >> (4 * slot)) as u8 % 16
    }

    fn with(self, slot: u8, far_end: u8) -> Self {
        Self(self.0 & !(15 << (4 * slot)) | u64::from(far_end) << (4 * slot))
    }

    /// The pattern with a stretch from `a` to `b`.
    fn joining(self, a: u8, b: u8) -> Self {
        self.with(a, b).with(b, a).with(GAP, 0)
    }
}

/// What one fork does to the frontier.
struct Fork {
    is_gap: bool,
    /// The slots of its passages to earlier forks.
    closed: Vec<u8>,
    /// The slots and lengths of its passages to later forks.
    opened: Vec<(u8, Cost)>,
}

/// The forks in an order that keeps the frontier narrow.
pub struct Plan(Vec<Fork>);

impl Plan {
    /// Makes a plan, unless the frontier gets too wide. The next fork is always the one that widens
    /// the frontier least, and of several the one that was met last.
    pub fn of(network: &Network, [start, end]: [usize; 2]) -> Option<Self> {
        let (mut forks, mut is_done) = (Vec::new(), vec![false; network.nodes()]);
        // Each passage on the frontier, as its slot and the fork that it leads to.
        let mut frontier: Vec<(u8, usize)> = Vec::new();
        let mut next = Some(start);
        while let Some(node) = next {
            is_done[node] = true;
            let closed = frontier
                .extract_if(.., |passage| passage.1 == node)
                .map(|passage| passage.0)
                .collect();
            let mut opened = Vec::new();
            for passage in network.passages(node).filter(|passage| !is_done[passage.to]) {
                let slot =
                    (1..=MAX_SLOT).find(|&slot| frontier.iter().all(|taken| taken.0 != slot))?;
                frontier.push((slot, passage.to));
                opened.push((slot, passage.steps));
            }
            forks.push(Fork { is_gap: node == start || node == end, closed, opened });

            let growth = |&node: &usize| {
                network.passages(node).map(|way| if is_done[way.to] { -1 } else { 1 }).sum::<i32>()
            };
            next = frontier.iter().rev().map(|passage| passage.1).min_by_key(growth);
        }
        Some(Self(forks))
    }

    /// The most steps from the start to the end, if there is a route.
    pub fn longest(&self) -> Result<Option<Cost>> {
        let (mut meter, mut longest) = (Meter::states(), None);
        let (mut patterns, mut after) = (vec![(Pattern(0), 0)], Hashed::default());
        for fork in &self.0 {
            meter.spend(patterns.len() as u64)?;
            for &(pattern, steps) in &patterns {
                let is_route = fork.choose(pattern, |pattern, more| {
                    let most = after.entry(pattern).or_insert(0);
                    *most = Cost::max(*most, steps + more);
                });
                if is_route {
                    longest = longest.max(Some(steps));
                }
            }
            patterns.clear();
            patterns.extend(after.drain());
        }
        Ok(longest)
    }
}

impl Fork {
    /// Calls `keep` with each pattern that `before` can become here, and the steps that this adds.
    /// Returns whether the fork completes a route instead.
    #[inline]
    fn choose(&self, before: Pattern, mut keep: impl FnMut(Pattern, Cost)) -> bool {
        // The far ends of the stretches that arrive here. A gap is such an end itself.
        let (mut ends, mut arrivals, mut rest) = ([GAP; 6], usize::from(self.is_gap), before);
        for &slot in &self.closed {
            ends[arrivals] = before.far_end(slot);
            arrivals += usize::from(ends[arrivals] != 0);
            rest = rest.with(slot, 0);
        }
        match ends[..arrivals] {
            [] => {
                keep(rest, 0);
                for (a, b) in self.opened.iter().tuple_combinations() {
                    keep(rest.joining(a.0, b.0), a.1 + b.1);
                }
            }
            [end] => {
                for &(slot, steps) in &self.opened {
                    keep(rest.joining(end, slot), steps);
                }
            }
            [GAP, GAP] => return rest == Pattern(0),
            [a, b] if !self.closed.contains(&a) && !self.closed.contains(&b) => {
                keep(rest.joining(a, b), 0);
            }
            // A loop would close, or the route would branch.
            _ => {}
        }
        false
    }
}
