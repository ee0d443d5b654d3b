//! How the loose ends of a route cross the frontier, and a table of the most steps for each such pattern.

use sleigh::prelude::*;

/// A trail on the frontier has a *slot*, from 1 up to this. A wider network gets no plan.
pub const MAX_SLOT: u8 = 14;

/// A stretch that leads to the start or the end has no slot at that end, and has this mark instead.
pub const GAP: u8 = 15;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Pattern {
    /// A hex digit for each slot: 0 if its trail is not used, or else the slot at its stretch's far end.
    pub far_ends: u64,
    /// Where there are slopes, a bit for each slot along which the route runs on to a later fork.
    pub onward: u16,
}

impl Pattern {
    pub fn far_end(self, slot: u8) -> u8 {
        (self.far_ends >> (4 * slot)) as u8 % 16
    }

    pub fn with(self, slot: u8, far_end: u8) -> Self {
        let far_ends = self.far_ends & !(15 << (4 * slot)) | u64::from(far_end) << (4 * slot);
        Self { far_ends, ..self }
    }

    /// The pattern with a stretch from `a` to `b`.
    pub fn joining(self, a: u8, b: u8) -> Self {
        self.with(a, b).with(b, a).with(GAP, 0)
    }
}

/// The most steps for each pattern. Its size is known beforehand, which makes it quicker than a `HashMap`.
#[derive(Default)]
pub struct Longest {
    pub patterns: Vec<(Pattern, Cost)>,
    /// A hash table of places in that list, which is at most half full.
    places: Vec<u32>,
}

impl Longest {
    pub fn clear_for(&mut self, patterns: usize) {
        self.patterns.clear();
        self.places.clear();
        self.places.resize((2 * patterns).next_power_of_two(), u32::MAX);
    }

    #[inline(always)]
    pub fn offer(&mut self, pattern: Pattern, steps: Cost) {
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
