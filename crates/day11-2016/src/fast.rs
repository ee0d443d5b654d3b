//! A search over counts of pairs, with an estimate that is nearly always right.
//!
//! As the elements are alike, a state need only say *how many* pairs have their generator on floor
//! `g` and their chip on floor `c`. Those 16 counts take four bits each, and fill one word.
//!
//! The estimate looks at each of the three ceilings between the floors. The lift can take two items
//! up through one, but needs an item to come back. So with `n` items below, it must cross `2n` times
//! if it is above. If it is below too, it must cross `2n - 3` times, or `n` times for one item or none.
//!
//! The chips can usually be kept safe without an extra trip. So a depth-first search tries the
//! *thrifty* trips alone, which take two items up, or one down to fetch more. Only if those cannot do
//! it does A* try all trips.
//!
//! # Why it is exact
//! Every trip crosses one ceiling, so the sum over the ceilings is never too high. Each thrifty trip
//! lowers that sum by one, so a route of such trips meets it, and none can be shorter.

use sleigh::Meter;
use sleigh::prelude::*;

use crate::parse::{Pair, TOP};
use crate::{FRIED, NO_ROUTE};

/// The count for the floors `[g, c]` is the hex digit number `4g + c`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Counts(u64);

impl Counts {
    const fn one([generator, chip]: Pair) -> u64 {
        1 << (16 * generator + 4 * chip)
    }

    fn has(self, pair: Pair) -> bool {
        self.0 & (15 * Self::one(pair)) != 0
    }

    /// An item on a floor is one of eight kinds. This gives the counts after carrying each kind that is
    /// there, and the kind's number. Kinds before `first` are skipped, so that a load of two is tried
    /// in one order only.
    #[inline]
    fn carry(self, from: u8, to: u8, first: u8) -> impl Iterator<Item = (Self, u8)> {
        // An item is a generator or a chip, with its partner on one of four floors. In this order
        // a depth-first search meets few dead ends.
        (first..8).filter_map(move |kind| {
            let (before, after) = match kind {
                0..4 => ([from, 3 - kind], [to, 3 - kind]),
                _ => ([kind - 4, from], [kind - 4, to]),
            };
            self.has(before).then(|| (Self(self.0 - Self::one(before) + Self::one(after)), kind))
        })
    }

    /// The counts of the pairs with their generator on `floor`, and of those with their chip there.
    fn on(self, floor: u8) -> [u64; 2] {
        [self.0 & 0xffff << (16 * floor), self.0 & 0x000f_000f_000f_000f << (4 * floor)]
    }

    fn is_safe(self, floor: u8) -> bool {
        let [generators, chips] = self.on(floor);
        (generators == 0) | (chips & !generators == 0)
    }

    fn items_on(self, floor: u8) -> Cost {
        // The product adds all digits in the highest one. There are at most 12 pairs, so none
        // carries.
        self.on(floor).map(|counts| counts.wrapping_mul(0x1111_1111_1111_1111) >> 60).iter().sum()
    }
}

/// The counts, and the lift's floor.
type State = (Counts, u8);

struct Haul(Counts);

pub fn fewest_steps(pairs: &[Pair]) -> Result<u64> {
    let start = Counts(pairs.iter().map(|&pair| Counts::one(pair)).sum());
    if !(0..=TOP).all(|floor| start.is_safe(floor)) {
        return Err(FRIED);
    }
    let haul = Haul(start);
    if haul.can_be_thrifty((start, 0), &mut FastMap::default(), &mut Meter::states())? {
        return Ok(haul.estimate(&(start, 0)));
    }
    Ok(haul.search().astar()?.ok_or(NO_ROUTE)?.cost)
}

impl Haul {
    /// Whether thrifty trips alone lead from `state` to the goal.
    fn can_be_thrifty(
        &self,
        state @ (counts, lift): State,
        dead_ends: &mut FastMap<State, ()>,
        meter: &mut Meter,
    ) -> Result<bool> {
        if self.is_goal(&state) {
            return Ok(true);
        } else if dead_ends.contains_key(&state) {
            return Ok(false);
        }
        meter.spend(1)?;
        let mut leads_to_goal = |next: Counts, to: u8| -> Result<bool> {
            let is_safe = next.is_safe(lift) & next.is_safe(to);
            Ok(is_safe && self.can_be_thrifty((next, to), dead_ends, meter)?)
        };
        if (0..lift).any(|floor| counts.on(floor) != [0, 0]) {
            for (next, _) in counts.carry(lift, lift - 1, 0) {
                if leads_to_goal(next, lift - 1)? {
                    return Ok(true);
                }
            }
        }
        if lift < TOP {
            for (after_one, kind) in counts.carry(lift, lift + 1, 0) {
                for (next, _) in after_one.carry(lift, lift + 1, kind) {
                    if leads_to_goal(next, lift + 1)? {
                        return Ok(true);
                    }
                }
            }
        }
        dead_ends.insert(state, ());
        Ok(false)
    }
}

impl Problem for Haul {
    type State = State;

    fn starts(&self) -> impl IntoIterator<Item = State> {
        [(self.0, 0)]
    }

    #[inline]
    fn moves(&self, &(counts, lift): &State, mut go: impl FnMut(State, Cost)) {
        for to in [lift + 1, lift.wrapping_sub(1)].into_iter().filter(|&to| to <= TOP) {
            let mut try_trip = |next: Counts| {
                if next.is_safe(lift) & next.is_safe(to) {
                    go((next, to), 1);
                }
            };
            for (after_one, kind) in counts.carry(lift, to, 0) {
                try_trip(after_one);
                after_one.carry(lift, to, kind).for_each(|(next, _)| try_trip(next));
            }
        }
    }

    #[inline]
    fn is_goal(&self, (counts, _): &State) -> bool {
        counts.0.is_multiple_of(Counts::one([TOP, TOP]))
    }

    #[inline]
    fn estimate(&self, &(counts, lift): &State) -> Cost {
        let (mut below, mut trips) = (0, 0);
        for floor in 0..TOP {
            below += counts.items_on(floor);
            trips += if lift > floor {
                2 * below
            } else {
                (2 * below).saturating_sub(3).max(below.min(1))
            };
        }
        trips
    }
}
