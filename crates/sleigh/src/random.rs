//! Seeded numbers for generators.

/// The SplitMix64 generator. It is written here, not taken from a library, so that a seed gives
/// the same input in every release.
#[derive(Clone, Debug)]
pub struct Random(u64);

impl Random {
    /// The sequence that `seed` names.
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// A number in `range`, which must not be empty.
    pub fn within(&mut self, range: std::ops::Range<usize>) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        range.start + ((mixed ^ (mixed >> 31)) % range.len() as u64) as usize
    }

    /// Returns true with a probability of `chance` percent.
    pub fn percent(&mut self, chance: usize) -> bool {
        self.within(0..100) < chance
    }

    /// One of `choices`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.within(0..choices.len())]
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.within(0..last + 1));
        }
    }
}

/// Checks a generator's `scale` against the largest that keeps its input within the size limit.
///
/// # Errors
/// If it is 0 or above `most`.
pub fn check_scale(scale: usize, most: usize) -> crate::Result<()> {
    let refusal =
        || crate::Error::Other(format!("the scale must be from 1 to {most}, not {scale}"));
    (1..=most).contains(&scale).then_some(()).ok_or_else(refusal)
}
