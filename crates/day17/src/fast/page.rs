//! Routes in memory, laid out so that one word of many routes loads as a vector.

use std::ops::Range;

use fearless_simd::prelude::*;

/// A route is this many words: four of hash state, four of moves, its room, and the first word of
/// its hash.
pub const WORDS: usize = 10;
pub const MOVES: usize = 4;
pub const ROOM: usize = 8;
pub const HASH: usize = 9;

/// The most lanes in a vector.
pub const MAX_LANES: usize = 16;

/// How many routes a page holds. A fixed size spares the hot loops their bounds checks.
pub const COLUMNS: usize = 18 * MAX_LANES;

/// One vector of routes can have four times as many successors, which may pass the last column.
pub const SPARE: usize = 4 * MAX_LANES;

/// A row for each word, with a column for each route.
#[derive(Clone)]
#[repr(align(64))]
pub struct Page(pub [[u32; COLUMNS + SPARE]; WORDS]);

impl Page {
    pub const EMPTY: Self = Self([[0; COLUMNS + SPARE]; WORDS]);

    /// One word of the vector of routes that begins at `column`.
    #[inline(always)]
    pub fn get<S: Simd>(&self, simd: S, word: usize, column: usize) -> S::u32s {
        S::u32s::from_slice(simd, &self.0[word][Self::lanes::<S>(column)])
    }

    #[inline(always)]
    pub fn set<S: Simd>(&mut self, word: usize, column: usize, vector: S::u32s) {
        vector.store_slice(&mut self.0[word][Self::lanes::<S>(column)]);
    }

    /// The `min` never changes the column, but it lets the compiler leave out the bounds checks.
    #[inline(always)]
    fn lanes<S: Simd>(column: usize) -> Range<usize> {
        let first = column.min(COLUMNS + SPARE - MAX_LANES);
        first..first + S::u32s::LEN
    }
}
