//! Valleys of more than 64 rows: bands of 64 rows, each with a word for every column.
//!
//! A table of the vertical blizzards for every minute would be too large, so a band's are cut from
//! the doubled columns as they are needed. Only the bands and columns reached so far are touched.
//! The tables that do not drift sideways are kept as aligned vectors, which load twice as fast as
//! those that straddle two cache lines.

use std::ops::Range;

use fearless_simd::prelude::*;
use sleigh::slide_in_last;

use super::reach::{Cell, Drift, Reach};
use crate::parse::Valley;

const BAND: usize = 64;

pub struct Tall<S: Simd> {
    simd: S,
    width: usize,
    height: usize,
    /// How many vectors a band takes: enough for the width, and one more that stays empty.
    pitch: usize,
    /// The reached cells, band after band. There is an empty band at either end.
    reached: Vec<S::u64s>,
    next: Vec<S::u64s>,
    /// These ranges cover all that has been reached, with a margin. Columns are counted in vectors.
    bands: Range<usize>,
    columns: Range<usize>,
    /// The sideways blizzards, each band twice over, so that any drift is one slice.
    left: Vec<u64>,
    right: Vec<u64>,
    /// The vertical blizzards, as bands of the valley stacked on itself. Past the width it is all
    /// blizzard, which keeps the expedition inside.
    up: Vec<S::u64s>,
    down: Vec<S::u64s>,
    ends: [Cell; 2],
}

impl<S: Simd> Tall<S> {
    const LANES: usize = S::u64s::LEN;

    #[inline(always)]
    pub fn new(simd: S, valley: &Valley) -> Self {
        let Valley { width, height, .. } = *valley;
        let (bands, pitch) = (height.div_ceil(BAND), width.div_ceil(Self::LANES) + 1);
        let [left, right, up, down] = blizzards(valley, bands, pitch * Self::LANES);
        let [up, down] = [up, down].map(|words| {
            words.chunks(Self::LANES).map(|lanes| S::u64s::from_slice(simd, lanes)).collect()
        });
        let reached = vec![S::u64s::splat(simd, 0); (bands + 2) * pitch];
        let (next, bands, columns, ends) = (reached.clone(), 0..0, 0..0, [(0, 0); 2]);
        Self {
            simd,
            width,
            height,
            pitch,
            reached,
            next,
            bands,
            columns,
            left,
            right,
            up,
            down,
            ends,
        }
    }

    #[inline(always)]
    fn next_minute(&mut self, drift: Drift) {
        let (Range { start, end }, lanes) = (self.columns.clone(), Self::LANES);
        self.columns.start -= usize::from(start > 0 && self.holds(start * lanes));
        self.columns.end += usize::from(end * lanes < self.width && self.holds(end * lanes - 1));
        for band in self.bands.clone() {
            if self.spread(band, drift) {
                let end = self.bands.end.max(band + 2).min(self.height.div_ceil(BAND));
                self.bands = self.bands.start.min(band.saturating_sub(1))..end;
            }
        }
        std::mem::swap(&mut self.reached, &mut self.next);
    }

    /// Works out one band of `next`, and returns whether it holds anything.
    #[inline(always)]
    fn spread(&mut self, band: usize, drift: Drift) -> bool {
        let Self { simd, width, height, pitch, .. } = *self;
        let (first, count, lanes) = (self.columns.start, self.columns.len(), Self::LANES);
        let sideways = (2 * band * pitch + first) * lanes;
        let left = self.left[sideways + drift.across..][..count * lanes].chunks_exact(lanes);
        let right =
            self.right[sideways + width - drift.across..][..count * lanes].chunks_exact(lanes);
        let (up_top, down_top) = (band * BAND + drift.down, band * BAND + height - drift.down);
        let row = |table, band: usize| stretch(table, band * pitch + first, count);
        let up = [row(&self.up, up_top / BAND), row(&self.up, up_top / BAND + 1)];
        let down = [row(&self.down, down_top / BAND), row(&self.down, down_top / BAND + 1)];
        let (above, below) = (row(&self.reached, band), row(&self.reached, band + 2));
        let start = (band + 1) * pitch + first;
        let afters = stretch(&self.reached, start + 1, count);
        let next = &mut self.next[start..][..count];
        let rows = u64::MAX >> ((band + 1) * BAND).saturating_sub(height);

        let (x, y) = self.ends[0];
        let entry = if y / BAND == band { x / lanes - first } else { usize::MAX };
        let none = S::u64s::splat(simd, 0);
        let mut entering = none;
        entering[x % lanes] = 1 << (y % BAND);
        let (mut before, mut here, mut any) = (none, self.reached[start], none);
        for (index, (left, right)) in (0..count).zip(left.zip(right)) {
            let after = afters[index];
            let mut near = slide_in_last(before, here) | here | here.slide::<1>(after);
            near |= here << 1 | above[index] >> 63 | here >> 1 | below[index] << 63;
            if index == entry {
                near |= entering;
            }
            let up = window::<S>(up[0][index], up[1][index], up_top);
            let down = window::<S>(down[0][index], down[1][index], down_top);
            let sideways = S::u64s::from_slice(simd, left) | S::u64s::from_slice(simd, right);
            next[index] = near & rows & !(sideways | up | down);
            any |= next[index];
            (before, here) = (here, after);
        }
        any.simd_eq(0).any_false()
    }

    /// The word of `band` in column `x`.
    #[inline(always)]
    fn word(&self, band: usize, x: usize) -> u64 {
        self.reached[(band + 1) * self.pitch + x / Self::LANES][x % Self::LANES]
    }

    /// Whether anything is reached in column `x`.
    #[inline(always)]
    fn holds(&self, x: usize) -> bool {
        self.bands.clone().any(|band| self.word(band, x) != 0)
    }
}

/// Builds the fields `left`, `right`, `up` and `down`, with `pitch` words to a band. This runs
/// once, so it is not inlined, and one copy of its code serves all instruction sets.
#[inline(never)]
fn blizzards(valley: &Valley, bands: usize, pitch: usize) -> [Vec<u64>; 4] {
    let Valley { width, height, .. } = *valley;
    let mut all = [(); 4].map(|()| vec![0; (2 * bands + 2) * pitch]);
    let [left, right, up, down] = &mut all;
    up.chunks_mut(pitch).for_each(|band| band[width..].fill(u64::MAX));
    // Eight rows are gathered in bytes first, where a vector holds the most columns.
    let mut bytes = vec![0; width];
    for top in (0..height).step_by(8) {
        let rows = top..height.min(top + 8);
        for (table, blizzard) in [(&mut *left, b'<'), (&mut *right, b'>')] {
            gather(&mut bytes, valley, rows.clone(), blizzard);
            for copy in [0, width] {
                place(&mut table[top / BAND * 2 * pitch + copy..], &bytes, top % BAND, 0);
            }
        }
        for (table, blizzard) in [(&mut *up, b'^'), (&mut *down, b'v')] {
            gather(&mut bytes, valley, rows.clone(), blizzard);
            for row in [top, top + height] {
                place(&mut table[row / BAND * pitch..], &bytes, row % BAND, 0);
                if row % BAND > BAND - 8 {
                    place(&mut table[(row / BAND + 1) * pitch..], &bytes, 0, BAND - row % BAND);
                }
            }
        }
    }
    all
}

/// Gives each byte a bit for each of `rows` that has `blizzard` in its column.
fn gather(bytes: &mut [u8], valley: &Valley, rows: Range<usize>, blizzard: u8) {
    bytes.fill(0);
    for (y, bit) in rows.zip([1, 2, 4, 8, 16, 32, 64, 128]) {
        for (byte, &cell) in bytes.iter_mut().zip(valley.row(y)) {
            *byte |= if cell == blizzard { bit } else { 0 };
        }
    }
}

/// Adds `bytes` to `words` from bit `at` on, without their lowest `skipped` bits.
fn place(words: &mut [u64], bytes: &[u8], at: usize, skipped: usize) {
    for (word, &byte) in words.iter_mut().zip(bytes) {
        *word |= u64::from(byte) >> skipped << at;
    }
}

#[inline(always)]
fn stretch<V>(table: &[V], start: usize, count: usize) -> &[V] {
    &table[start..][..count]
}

/// The 64 rows from `top`, out of the band that holds it and the next.
#[inline(always)]
fn window<S: Simd>(first: S::u64s, second: S::u64s, top: usize) -> S::u64s {
    // A shift by 64 is not allowed, so a mask stands in for it.
    let shift = (top % BAND) as u32;
    first >> shift | (second << ((64 - shift) % 64) & if shift == 0 { 0 } else { u64::MAX })
}

impl<S: Simd> Reach for Tall<S> {
    type Cells = Vec<u64>;

    fn begin(&mut self, first @ (x, y): Cell, last: Cell) {
        self.reached.fill(S::u64s::splat(self.simd, 0));
        self.next.clone_from(&self.reached);
        self.ends = [first, last];
        self.bands = y / BAND..y / BAND + 1;
        self.columns = x / Self::LANES..x / Self::LANES + 1;
    }

    #[inline(always)]
    fn advance(&mut self, Drift { across, down }: Drift, minutes: usize) -> Option<usize> {
        let (x, y) = self.ends[1];
        for later in 0..minutes {
            self.next_minute(Drift { across: across + later, down: down + later });
            if self.word(y / BAND, x) >> (y % BAND) & 1 == 1 {
                return Some(later + 1);
            }
        }
        None
    }

    fn cells(&self) -> Vec<u64> {
        self.reached.iter().flat_map(|words| words.to_array()).collect()
    }
}
