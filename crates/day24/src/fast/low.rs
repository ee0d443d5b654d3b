//! Valleys of up to 64 rows: a column is one lane of a vector.
//!
//! Each lane holds a stretch of adjacent columns, one in each vector. So a column's neighbours are
//! the same lane of the vectors before and after it, and only the two ends need a shuffle.

use std::ops::{BitOrAssign, Shl};

use fearless_simd::prelude::*;

use super::{Cell, Drift, Reach};
use crate::Valley;

/// A bit for each row.
pub trait Column: Copy + PartialEq + From<u8> + Shl<usize, Output = Self> + BitOrAssign {}

impl Column for u32 {}
impl Column for u64 {}

pub struct Low<S, V> {
    simd: S,
    width: usize,
    /// Vector `i` holds the columns `i`, `i + reached.len()`, and so on.
    reached: Vec<V>,
    /// Cells free of `<` at minute 0, in that layout but beginning at any column and wrapping round.
    free_of_left: Vec<V>,
    free_of_right: Vec<V>,
    /// For each vertical drift, the inside cells free of `^` and `v`.
    free_of_vertical: Vec<V>,
    /// The leg's first and last cell, each as a vector's index and its bit there.
    ends: [(usize, V); 2],
}

impl<S: Simd, V: SimdInt<S, Element: Column>> Low<S, V> {
    #[inline(always)]
    pub fn new(simd: S, valley: &Valley) -> Self {
        let Valley { width, height, .. } = *valley;
        let (count, none) = (width.div_ceil(V::LEN), V::splat(simd, 0.into()));
        let [left, right, up, down] = blizzard_columns::<V::Element>(valley, count * (V::LEN + 1));

        let (mut free_of_left, mut free_of_right) =
            (vec![none; width + count], vec![none; width + count]);
        for (table, columns) in [(&mut free_of_left, left), (&mut free_of_right, right)] {
            for first in 0..count {
                table[first] = !V::from_fn(simd, |lane| columns[first + lane * count]);
            }
            // One stretch further on, each lane holds what its neighbour held.
            for first in count..table.len() {
                let last = V::splat(simd, columns[first + (V::LEN - 1) * count]);
                table[first] = table[first - count].slide::<1>(!last);
            }
        }

        let mut free_of_vertical = vec![none; height * count];
        let all_rows = !(!none << (height as u32 - 1) << 1);
        for first in 0..count {
            let column = |lane: usize| first + lane * count;
            let exists = V::from_fn(simd, |lane| u8::from(column(lane) < width).into());
            let inside = (none - exists) & all_rows;
            let mut up = V::from_fn(simd, |lane| up[column(lane)]);
            let mut down = V::from_fn(simd, |lane| down[column(lane)]);
            for drift in 0..height {
                free_of_vertical[drift * count + first] = inside & !(up | down);
                up = (up >> 1 | up << (height as u32 - 1)) & all_rows;
                down = (down << 1 | down >> (height as u32 - 1)) & all_rows;
            }
        }
        let (reached, ends) = (vec![none; count], [(0, none); 2]);
        Self { simd, width, reached, free_of_left, free_of_right, free_of_vertical, ends }
    }
}

/// The columns of `<`, `>`, `^` and `v`, each continued by `extra` more that wrap round.
#[inline(always)]
fn blizzard_columns<C: Column>(valley: &Valley, extra: usize) -> [Vec<C>; 4] {
    let width = valley.width;
    let mut all = [(); 4].map(|()| vec![C::from(0); width + extra]);
    // Eight rows are gathered in bytes first, where a vector holds the most columns.
    let mut bytes = vec![0; width];
    for (columns, blizzard) in all.iter_mut().zip(*b"<>^v") {
        for top in (0..valley.height).step_by(8) {
            bytes.fill(0);
            for y in top..valley.height.min(top + 8) {
                for (byte, &cell) in bytes.iter_mut().zip(valley.row(y)) {
                    *byte |= if cell == blizzard { 1 << (y - top) } else { 0 };
                }
            }
            for (column, &byte) in columns.iter_mut().zip(&bytes) {
                *column |= C::from(byte) << top;
            }
        }
        for x in (width..columns.len()).step_by(width) {
            let count = width.min(columns.len() - x);
            columns.copy_within(..count, x);
        }
    }
    all
}

impl<S: Simd, V: SimdInt<S, Element: Column>> Reach for Low<S, V> {
    type Cells = Vec<V::Element>;

    #[inline(always)]
    fn begin(&mut self, first: Cell, last: Cell) {
        let (count, none) = (self.reached.len(), V::splat(self.simd, 0.into()));
        self.reached.fill(none);
        for (end, (x, y)) in self.ends.iter_mut().zip([first, last]) {
            *end = (x % count, none);
            end.1[x / count] = <V::Element as Shl<usize>>::shl(1.into(), y);
        }
    }

    #[inline(always)]
    fn advance(&mut self, drift: Drift) -> bool {
        let (reached, none) = (&mut self.reached[..], V::splat(self.simd, 0.into()));
        let count = reached.len();
        let left = &self.free_of_left[drift.across..][..count];
        let right = &self.free_of_right[self.width - drift.across..][..count];
        let vertical = &self.free_of_vertical[drift.down * count..][..count];

        let mut before = reached[count - 1].shift_elements_right::<1>(0.into());
        let past_the_end = reached[0].slide::<1>(none);
        let mut here = reached[0];
        for index in 0..count - 1 {
            let after = reached[index + 1];
            reached[index] =
                spread(before, here, after) & left[index] & right[index] & vertical[index];
            (before, here) = (here, after);
        }
        let index = count - 1;
        reached[index] =
            spread(before, here, past_the_end) & left[index] & right[index] & vertical[index];

        let [(index, first), (goal, last)] = self.ends;
        reached[index] |= first & left[index] & right[index] & vertical[index];
        (reached[goal] & last).simd_eq(none).any_false()
    }

    fn cells(&self) -> Self::Cells {
        self.reached.iter().flat_map(|columns| columns.to_array()).collect()
    }
}

#[inline(always)]
fn spread<S: Simd, V: SimdInt<S>>(before: V, here: V, after: V) -> V {
    before | after | here | here << 1 | here >> 1
}
