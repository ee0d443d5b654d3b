//! A* over counts of pairs, with an estimate that is nearly always right.
//!
//! As the elements are alike, a state need only say *how many* pairs have their generator on floor
//! `g` and their chip on floor `c`. Those 16 counts take four bits each, and fill one word.
//!
//! The estimate looks at each ceiling in turn. The lift can take two items up through it, but needs
//! one to come back. So with `n` items below, it must cross `2n - 3` times if it is below too, and
//! `2n` times if it is above. The chips can usually be kept safe without an extra trip, and then A*
//! goes straight to the goal.
//!
//! # Why it is exact
//! Every trip crosses one ceiling, so the sum over the ceilings is never too high. Where safety
//! does cost more trips, A* tries the other states as usual.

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

    /// The counts after a trip of one item from a pair: its generator (0) or its chip (1).
    fn carry(self, pair: Pair, item: usize, to: u8) -> Self {
        let moved = if item == 0 { [to, pair[1]] } else { [pair[0], to] };
        Self(self.0 - Self::one(pair) + Self::one(moved))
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

struct Haul(Counts);

pub fn fewest_steps(pairs: &[Pair]) -> Result<u64> {
    let start = Counts(pairs.iter().map(|&pair| Counts::one(pair)).sum());
    if !(0..=TOP).all(|floor| start.is_safe(floor)) {
        return Err(FRIED);
    }
    Ok(Haul(start).search().astar()?.ok_or(NO_ROUTE)?.cost)
}

impl Problem for Haul {
    /// The counts, and the lift's floor.
    type State = (Counts, u8);

    fn starts(&self) -> impl IntoIterator<Item = (Counts, u8)> {
        [(self.0, 0)]
    }

    #[inline]
    fn moves(&self, &(counts, lift): &(Counts, u8), mut go: impl FnMut((Counts, u8), Cost)) {
        // An item on this floor is a chip or a generator, with its partner on one of four floors.
        // Of equally good trips, A* tries the last first. In this order it meets few dead ends.
        let items: [_; 8] = std::array::from_fn(|n| match n as u8 {
            n @ 0..4 => ([3 - n, lift], 1),
            n => ([lift, 7 - n], 0),
        });
        for to in [lift + 1, lift.wrapping_sub(1)].into_iter().filter(|&to| to <= TOP) {
            let mut try_trip = |next: Counts| {
                if next.is_safe(lift) & next.is_safe(to) {
                    go((next, to), 1);
                }
            };
            for (first, &(pair, item)) in
                items.iter().enumerate().filter(|(_, item)| counts.has(item.0))
            {
                let after_one = counts.carry(pair, item, to);
                try_trip(after_one);
                for &(pair, item) in items[first..].iter().filter(|item| after_one.has(item.0)) {
                    try_trip(after_one.carry(pair, item, to));
                }
            }
        }
    }

    #[inline]
    fn is_goal(&self, (counts, _): &(Counts, u8)) -> bool {
        counts.0.is_multiple_of(Counts::one([TOP, TOP]))
    }

    #[inline]
    fn estimate(&self, &(counts, lift): &(Counts, u8)) -> Cost {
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
