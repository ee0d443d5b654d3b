//! The tuned solver: dynamic programming over a frontier of forks.
//!
//! # The method
//! First shrink the forest to the [`trails`] between its forks. Then take the forks one at a time,
//! and choose at each which trails the route uses. The trails that lead from the forks so far to
//! the others are the *frontier*. What has been chosen is a few stretches of the route, whose loose
//! ends cross the frontier:
//!
//! ```text
//!  start    ┌───────┐        Trail 1 leads back to the start,
//!    │      │       │        and trails 2 and 4 are joined.
//! ── 1 ──── 2 ─ 3 ─ 4 ──     Trail 3 is not used.
//! ```
//!
//! For what comes later, only that pattern matters, not how the stretches wind. So of all choices
//! with the same pattern, only the longest is kept. The usual forest has over a million routes, but
//! no more than a few hundred patterns at a time.
//!
//! Where there are slopes, a pattern also says which way the route runs along each trail.
//!
//! A wide frontier has too many patterns, so a forest that needs one is left to the rules.
//!
//! # Why it is exact
//! A walk cannot turn back, so one that enters a corridor must follow it to its other end. A walk
//! through the forest is therefore a route along trails, with the same number of steps.
//!
//! Every fork is given two of the route's trails or none, and the two gaps one each. No stretch
//! may close into a loop. A choice counts as a route only when the start is joined to the end and
//! no other stretch is left. With slopes, a route must also enter each fork by one trail and leave it
//! by the other. So the choices that count are exactly the routes.

mod patterns;
mod trails;

use sleigh::prelude::*;
use sleigh::{Meter, each_bit};

use crate::NO_ROUTE;
use patterns::{GAP, Longest, MAX_SLOT, Pattern};
pub use trails::Trails;
use trails::{END, START};

/// A trail from a fork to a later one.
#[derive(Clone, Copy)]
struct Opening {
    slot: u8,
    /// The steps to the later fork and the steps from it, as far as the slopes allow each.
    there: Option<Cost>,
    back: Option<Cost>,
}

/// What one fork does to the frontier.
struct Fork {
    number: usize,
    /// A bit for the slot of each trail to an earlier fork.
    closed: u16,
    opened: Vec<Opening>,
}

/// The most steps of a walk. It is `None` if the forest is too wide for this method.
pub fn longest(trails: &Trails, is_slippery: bool) -> Option<Result<u64>> {
    let plan = plan(trails, is_slippery)?;
    if is_slippery && trails.has_slopes() { follow::<true>(&plan) } else { follow::<false>(&plan) }
}

/// Takes in the forks of `plan`, one after another.
fn follow<const SLOPES: bool>(plan: &[Fork]) -> Option<Result<u64>> {
    let (mut patterns, mut after) = (vec![(Pattern::default(), 0)], Longest::default());
    let (mut longest, mut meter) = (None, Meter::states());
    for fork in plan {
        meter.spend(patterns.len() as u64).ok()?;
        let choices = 1 + fork.opened.len() * fork.opened.len().saturating_sub(1);
        after.clear_for(choices * patterns.len());
        for &(pattern, steps) in &patterns {
            let is_route = fork.choose::<SLOPES>(
                pattern,
                #[inline(always)]
                |pattern, more| after.offer(pattern, steps + more),
            );
            if is_route {
                longest = longest.max(Some(steps));
            }
        }
        std::mem::swap(&mut patterns, &mut after.patterns);
    }
    Some(longest.ok_or(NO_ROUTE))
}

/// The forks in an order that keeps the frontier narrow, unless it gets too wide even so. The next
/// fork is always the one that widens it least, and of several the one that was met last.
fn plan(trails: &Trails, is_slippery: bool) -> Option<Vec<Fork>> {
    // A route can take only one of several trails between two forks, so only the longest matters.
    let longest = |from: usize, to: usize| {
        trails.from(from, is_slippery).filter(|trail| trail.0 == to).map(|trail| trail.1).max()
    };
    let (mut forks, mut is_done) =
        (Vec::with_capacity(trails.forks()), vec![false; trails.forks()]);
    // Each trail on the frontier, as its slot and the fork that it leads to.
    let mut frontier: Vec<(u8, usize)> = Vec::new();
    let mut next = Some(START);
    while let Some(number) = next {
        is_done[number] = true;
        let closed =
            frontier.extract_if(.., |trail| trail.1 == number).map(|trail| 1 << trail.0).sum();
        let (mut opened, older) = (Vec::new(), frontier.len());
        for (to, _) in trails.from(number, false).filter(|&(to, _)| !is_done[to]) {
            let (there, back) = (longest(number, to), longest(to, number));
            if there.or(back).is_some() && frontier[older..].iter().all(|trail| trail.1 != to) {
                let slot =
                    (1..=MAX_SLOT).find(|&slot| frontier.iter().all(|taken| taken.0 != slot))?;
                frontier.push((slot, to));
                opened.push(Opening { slot, there, back });
            }
        }
        forks.push(Fork { number, closed, opened });

        let growth = |&fork: &usize| {
            trails.from(fork, false).map(|(to, _)| if is_done[to] { -1 } else { 1 }).sum::<i32>()
        };
        next = frontier.iter().rev().map(|trail| trail.1).min_by_key(growth);
    }
    Some(forks)
}

impl Fork {
    /// Calls `keep` with each pattern that `before` can become here, and the steps that this adds.
    /// Returns whether the fork completes a route instead.
    #[inline(always)]
    fn choose<const SLOPES: bool>(
        &self,
        before: Pattern,
        mut keep: impl FnMut(Pattern, Cost),
    ) -> bool {
        // `ends` has the far end of each stretch that arrives here. The route enters this fork along
        // `entries` of them, and leaves it along the others. The start and the end each act as if one
        // stretch arrived from outside the forest.
        let (mut ends, mut arrivals, mut rest) =
            ([GAP; 6], usize::from(self.number <= END), before);
        let mut entries = u16::from(self.number == START);
        for slot in each_bit(self.closed).map(|slot| slot as u8) {
            ends[arrivals] = before.far_end(slot);
            arrivals += usize::from(ends[arrivals] != 0);
            rest = rest.with(slot, 0);
            if SLOPES {
                entries += rest.onward >> slot & 1;
                rest.onward &= !(1 << slot);
            }
        }
        let leaving_by =
            |slot: u8| Pattern { onward: rest.onward | u16::from(SLOPES) << slot, ..rest };
        match ends[..arrivals] {
            [] => {
                keep(rest, 0);
                for (a, b) in self.opened.iter().tuple_combinations() {
                    // Without slopes, the two ways round are the same.
                    for (entry, exit) in [(a, b), (b, a)].into_iter().take(1 + usize::from(SLOPES))
                    {
                        if let (Some(back), Some(there)) = (entry.back, exit.there) {
                            keep(leaving_by(exit.slot).joining(a.slot, b.slot), back + there);
                        }
                    }
                }
            }
            [end] => {
                for &Opening { slot, there, back } in &self.opened {
                    let (pattern, steps) =
                        if entries == 1 { (leaving_by(slot), there) } else { (rest, back) };
                    if let Some(steps) = steps {
                        keep(pattern.joining(end, slot), steps);
                    }
                }
            }
            [_, _] if SLOPES && entries != 1 => {}
            [GAP, GAP] => return rest == Pattern::default(),
            [a, b] if self.closed & (1 << a | 1 << b) == 0 => {
                keep(rest.joining(a, b), 0);
            }
            // A loop would close, or the route would branch.
            _ => {}
        }
        false
    }
}
