//! Valleys of more than 64 rows: bands of 64 rows, each with a word for every column.
//!
//! A table of the vertical blizzards for every minute would be too large, so a band's are cut from
//! the doubled columns as they are needed. Only the bands and columns reached so far are touched.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::u64x4;

use super::{Cell, Drift, Reach};
use crate::Valley;

const BAND: usize = 64;
const LANES: usize = 4;

pub struct Tall<S> {
    simd: S,
    width: usize,
    height: usize,
    /// Words from one band to the next: the width, and room for a last vector and an empty word.
    pitch: usize,
    /// Band after band, between two empty ones.
    reached: Vec<u64>,
    next: Vec<u64>,
    /// Where anything has been reached, and a little more either way. Columns count in vectors.
    bands: Range<usize>,
    columns: Range<usize>,
    /// The sideways blizzards, each band twice over, so that any drift is one slice.
    left: Vec<u64>,
    right: Vec<u64>,
    /// The vertical blizzards, as bands of the valley stacked on itself. Past the width it is all
    /// blizzard, which keeps the expedition inside.
    up: Vec<u64>,
    down: Vec<u64>,
    ends: [Cell; 2],
}

impl<S: Simd> Tall<S> {
    #[inline(always)]
    pub fn new(simd: S, valley: &Valley) -> Self {
        let Valley { width, height, .. } = *valley;
        let (bands, pitch) = (height.div_ceil(BAND), width.next_multiple_of(LANES) + LANES);
        let [left, right, up, down] = blizzards(valley, bands, pitch);
        let reached = vec![0; (bands + 2) * pitch];
        let (next, ends) = (reached.clone(), [(0, 0); 2]);
        Self {
            simd,
            width,
            height,
            pitch,
            reached,
            next,
            bands: 0..0,
            columns: 0..0,
            left,
            right,
            up,
            down,
            ends,
        }
    }

    /// Works out `columns` of one band of `next`, and returns whether they hold anything.
    #[inline(always)]
    fn spread(&mut self, band: usize, columns: Range<usize>, drift: Drift) -> bool {
        let Self { simd, width, height, pitch, .. } = *self;
        let (first, count) = (columns.start * LANES, columns.len());
        let vectors = |words, start: usize| vectors(words, start + first, count);
        let left = vectors(&self.left, band * 2 * pitch + drift.across);
        let right = vectors(&self.right, band * 2 * pitch + width - drift.across);
        let (up_top, down_top) = (band * BAND + drift.down, band * BAND + height - drift.down);
        let (up_start, down_start) = (up_top / BAND * pitch, down_top / BAND * pitch);
        let up = [vectors(&self.up, up_start), vectors(&self.up, up_start + pitch)];
        let down = [vectors(&self.down, down_start), vectors(&self.down, down_start + pitch)];
        let rows = u64::MAX >> ((band + 1) * BAND).saturating_sub(height);

        let start = (band + 1) * pitch;
        let (before, here, after) = (
            vectors(&self.reached, start - 1),
            vectors(&self.reached, start),
            vectors(&self.reached, start + 1),
        );
        let (above, below) =
            (vectors(&self.reached, start - pitch), vectors(&self.reached, start + pitch));
        let next = &mut self.next[start + first..].as_chunks_mut::<LANES>().0[..count];

        let (x, y) = self.ends[0];
        let entry = if y / BAND == band { x / LANES - columns.start } else { usize::MAX };
        let entering = u64x4::from_fn(simd, |lane| u64::from(lane == x % LANES) << (y % BAND));
        let mut any = u64x4::splat(simd, 0);
        for index in 0..count {
            let load = |vectors: &[[u64; LANES]]| u64x4::load_array(simd, vectors[index]);
            let here = load(here);
            let mut near = load(before) | here | load(after);
            near |= here << 1 | load(above) >> 63 | here >> 1 | load(below) << 63;
            if index == entry {
                near |= entering;
            }
            let up = window(load(up[0]), load(up[1]), up_top);
            let down = window(load(down[0]), load(down[1]), down_top);
            let free = near & rows & !(load(left) | load(right) | up | down);
            next[index] = free.to_array();
            any |= free;
        }
        any.simd_eq(0).any_false()
    }

    /// Whether anything is reached in column `x`.
    #[inline(always)]
    fn holds(&self, x: usize) -> bool {
        self.bands.clone().any(|band| self.reached[(band + 1) * self.pitch + x] != 0)
    }
}

/// Builds the fields `left`, `right`, `up` and `down`. This runs once, so it is not inlined, and one
/// copy of its code serves all instruction sets.
#[inline(never)]
fn blizzards(valley: &Valley, bands: usize, pitch: usize) -> [Vec<u64>; 4] {
    let Valley { width, height, .. } = *valley;
    let [mut left, mut right, mut up, mut down] =
        [(); 4].map(|()| vec![0; (2 * bands + 2) * pitch]);
    up.chunks_mut(pitch).for_each(|band| band[width..].fill(u64::MAX));
    for y in 0..height {
        for copy in 0..2 {
            let (sideways, stacked) = (y / BAND * 2 * pitch + copy * width, y + copy * height);
            mark(&mut left[sideways..], valley.row(y), b'<', y);
            mark(&mut right[sideways..], valley.row(y), b'>', y);
            mark(&mut up[stacked / BAND * pitch..], valley.row(y), b'^', stacked);
            mark(&mut down[stacked / BAND * pitch..], valley.row(y), b'v', stacked);
        }
    }
    [left, right, up, down]
}

fn mark(words: &mut [u64], row: &[u8], blizzard: u8, y: usize) {
    for (word, &cell) in words.iter_mut().zip(row) {
        *word |= u64::from(cell == blizzard) << (y % BAND);
    }
}

#[inline(always)]
fn vectors(words: &[u64], start: usize, count: usize) -> &[[u64; LANES]] {
    &words[start..].as_chunks().0[..count]
}

/// The 64 rows from `top`, out of the band that holds it and the next.
#[inline(always)]
fn window<S: Simd>(first: u64x4<S>, second: u64x4<S>, top: usize) -> u64x4<S> {
    let shift = (top % BAND) as u32;
    first >> shift | second << 1 << (63 - shift)
}

impl<S: Simd> Reach for Tall<S> {
    type Cells = Vec<u64>;

    fn begin(&mut self, first @ (x, y): Cell, last: Cell) {
        self.reached.fill(0);
        self.next.fill(0);
        self.ends = [first, last];
        (self.bands, self.columns) = (y / BAND..y / BAND + 1, x / LANES..x / LANES + 1);
    }

    #[inline(always)]
    fn advance(&mut self, drift: Drift) -> bool {
        let Range { start, end } = self.columns;
        self.columns.start -= usize::from(start > 0 && self.holds(start * LANES));
        self.columns.end += usize::from(end * LANES < self.width && self.holds(end * LANES - 1));
        for band in self.bands.clone() {
            if self.spread(band, self.columns.clone(), drift) {
                let end = self.bands.end.max(band + 2).min(self.height.div_ceil(BAND));
                self.bands = self.bands.start.min(band.saturating_sub(1))..end;
            }
        }
        std::mem::swap(&mut self.reached, &mut self.next);
        let (x, y) = self.ends[1];
        self.reached[(y / BAND + 1) * self.pitch + x] >> (y % BAND) & 1 == 1
    }

    fn cells(&self) -> Vec<u64> {
        self.reached.clone()
    }
}
