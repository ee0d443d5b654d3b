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
pub const WIDEST: usize = 16;

/// The routes on a *page*. A fixed size spares the hot loops their checks of bounds.
pub const COLUMNS: usize = 18 * WIDEST;

/// One vector of routes can have four times as many successors, which may pass the last column.
pub const SPARE: usize = 4 * WIDEST;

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

    /// No vector begins later than this allows. Saying so spares the checks of bounds.
    #[inline(always)]
    fn lanes<S: Simd>(column: usize) -> Range<usize> {
        let first = column.min(COLUMNS + SPARE - WIDEST);
        first..first + S::u32s::LEN
    }
}
