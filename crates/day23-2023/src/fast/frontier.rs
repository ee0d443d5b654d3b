//! The longest route through a narrow network, by dynamic programming over a frontier.
//!
//! Take the forks one at a time, and choose at each which trails the route uses. The trails
//! that lead from the forks so far to the others are the *frontier*. What has been chosen is a few
//! stretches of the route, whose loose ends cross the frontier:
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
//! # Why it is exact
//! Every fork is given two of the route's trails or none, and the two gaps one each. No stretch
//! may close into a loop. A choice counts as a route only when the start is joined to the end and
//! no other stretch is left. With slopes, a route must also enter each fork by one trail and leave it
//! by the other. So the choices that count are exactly the routes.

use std::ops::ControlFlow;

use sleigh::prelude::*;
use sleigh::{Meter, each_bit};

use super::Turn;
use super::trails::{END, START, Trails};

/// A trail on the frontier has a *slot*, from 1 up to this. A wider network gets no plan.
const MAX_SLOT: u8 = 14;

/// A stretch that leads to the start or the end has no slot at that end, and has this mark instead.
const GAP: u8 = 15;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Pattern {
    /// A hex digit for each slot: 0 if its trail is not used, or else the slot at its stretch's far end.
    far_ends: u64,
    /// Where there are slopes, a bit for each slot along which the route runs on to a later fork.
    onward: u16,
}

impl Pattern {
    fn far_end(self, slot: u8) -> u8 {
        (self.far_ends >> (4 * slot)) as u8 % 16
    }

    fn with(self, slot: u8, far_end: u8) -> Self {
        let far_ends = self.far_ends & !(15 << (4 * slot)) | u64::from(far_end) << (4 * slot);
        Self { far_ends, ..self }
    }

    /// The pattern with a stretch from `a` to `b`.
    fn joining(self, a: u8, b: u8) -> Self {
        self.with(a, b).with(b, a).with(GAP, 0)
    }
}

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

pub struct Frontier {
    /// The forks that are still to come, in an order that keeps the frontier narrow.
    plan: std::vec::IntoIter<Fork>,
    has_slopes: bool,
    /// Each pattern, with the most steps that give it.
    patterns: Vec<(Pattern, Cost)>,
    /// Where the patterns after the next fork are gathered. It is kept to reuse its allocation.
    after: Longest,
    longest: Option<Cost>,
    meter: Meter,
}

impl Frontier {
    /// It is `None` if the frontier would get too wide.
    pub fn of(trails: &Trails, is_slippery: bool) -> Option<Self> {
        Some(Self {
            plan: plan(trails, is_slippery)?.into_iter(),
            has_slopes: is_slippery && trails.has_slopes(),
            patterns: vec![(Pattern::default(), 0)],
            after: Longest::default(),
            longest: None,
            meter: Meter::states(),
        })
    }

    /// Takes in the next fork.
    pub fn advance(&mut self) -> Turn {
        let Some(fork) = self.plan.next() else { return Ok(ControlFlow::Break(self.longest)) };
        let work = self.patterns.len() as u64;
        self.meter.spend(work)?;
        if self.has_slopes {
            self.take_in::<true>(&fork);
        } else {
            self.take_in::<false>(&fork);
        }
        Ok(ControlFlow::Continue(work))
    }

    fn take_in<const SLOPES: bool>(&mut self, fork: &Fork) {
        let choices = 1 + fork.opened.len() * fork.opened.len().saturating_sub(1);
        let after = &mut self.after;
        after.clear_for(choices * self.patterns.len());
        for &(pattern, steps) in &self.patterns {
            let is_route = fork.choose::<SLOPES>(
                pattern,
                #[inline(always)]
                |pattern, more| after.offer(pattern, steps + more),
            );
            if is_route {
                self.longest = self.longest.max(Some(steps));
            }
        }
        std::mem::swap(&mut self.patterns, &mut after.patterns);
    }
}

/// The most steps for each pattern. Its size is known beforehand, which makes it quicker than a `HashMap`.
#[derive(Default)]
struct Longest {
    patterns: Vec<(Pattern, Cost)>,
    /// A hash table of places in that list, which is at most half full.
    places: Vec<u32>,
}

impl Longest {
    fn clear_for(&mut self, patterns: usize) {
        self.patterns.clear();
        self.places.clear();
        self.places.resize((2 * patterns).next_power_of_two(), u32::MAX);
    }

    #[inline(always)]
    fn offer(&mut self, pattern: Pattern, steps: Cost) {
        // The high bits of a product with a large odd number depend on all bits of the pattern.
        let hash = (pattern.far_ends ^ u64::from(pattern.onward) << 47)
            .wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut index = (((hash >> 32) * self.places.len() as u64) >> 32) as usize;
        while let Some((known, most)) = self.patterns.get_mut(self.places[index] as usize) {
            if *known == pattern {
                *most = steps.max(*most);
                return;
            }
            index = (index + 1) & (self.places.len() - 1);
        }
        self.places[index] = self.patterns.len() as u32;
        self.patterns.push((pattern, steps));
    }
}

/// The next fork is always the one that widens the frontier least, and of several the one that was
/// met last.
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
