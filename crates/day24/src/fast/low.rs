//! Valleys of up to 64 rows: a column is one lane of a vector.
//!
//! Moving values between lanes is slow, so adjacent columns go in the same lane of different vectors.
//! A *group* is four vectors. With eight lanes it holds these columns:
//!
//! ```text
//!   vector 0:   0   4   8  12  16  20  24  28
//!   vector 1:   1   5   9  13  17  21  25  29
//!   vector 2:   2   6  10  14  18  22  26  30
//!   vector 3:   3   7  11  15  19  23  27  31
//! ```
//!
//! A column's neighbours are then in the vectors before and after it, and only vectors 0 and 3 need
//! a shift by one lane. Groups that the expedition has not reached yet are skipped.

use std::ops::{BitOrAssign, Range, Shl};

use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use super::{Cell, Drift, Reach};
use crate::Valley;

/// A bit for each row.
pub trait Column: Copy + PartialEq + From<u8> + Shl<usize, Output = Self> + BitOrAssign {}

impl Column for u32 {}
impl Column for u64 {}

/// Vectors in a group.
const GROUP: usize = 4;

pub struct Low<S, V> {
    simd: S,
    width: usize,
    /// The groups, and an empty one after them.
    reached: Vec<[V; GROUP]>,
    active: Range<usize>,
    /// Cells free of `<` at minute 0. Entry `x` has the columns `x`, `x + 4`, and so on, wrapping
    /// round, so four entries from any `x` are a group.
    free_of_left: Vec<V>,
    free_of_right: Vec<V>,
    /// For each vertical drift, the inside cells free of `^` and `v`.
    free_of_vertical: Vec<[V; GROUP]>,
    /// The leg's first and last cell, each as a group, a vector in it, and the bit there.
    ends: [(usize, usize, V); 2],
}

impl<S: Simd, V: SimdInt<S, Element: Column>> Low<S, V> {
    /// Columns in a group.
    const SPAN: usize = GROUP * V::LEN;

    #[inline(always)]
    pub fn new(simd: S, valley: &Valley) -> Self {
        let Valley { width, height, .. } = *valley;
        let (groups, none) = (width.div_ceil(Self::SPAN), V::splat(simd, 0.into()));
        let entries = width + (groups - 1) * Self::SPAN + GROUP;
        let [left, right, up, down] = blizzard_columns(simd, valley, entries + Self::SPAN);

        let mut free_of_vertical = vec![[none; GROUP]; height * groups];
        let last_row = height as u32 - 1;
        let all_rows = !(!none << last_row << 1);
        for (group, first) in (0..width).step_by(Self::SPAN).enumerate() {
            let (mut ups, mut downs, mut inside) = ([none; GROUP], [none; GROUP], [none; GROUP]);
            for (x, vector) in (first..).zip(0..GROUP) {
                (ups[vector], downs[vector]) =
                    (Self::gather(simd, &up[x..]), Self::gather(simd, &down[x..]));
                let exists = V::from_fn(simd, |lane| u8::from(x + lane * GROUP < width).into());
                inside[vector] = (none - exists) & all_rows;
            }
            for free in free_of_vertical[group..].iter_mut().step_by(groups) {
                for vector in 0..GROUP {
                    let (up, down) = (ups[vector], downs[vector]);
                    free[vector] = inside[vector] & !(up | down);
                    ups[vector] = (up >> 1 | up << last_row) & all_rows;
                    downs[vector] = (down << 1 | down >> last_row) & all_rows;
                }
            }
        }
        Self {
            simd,
            width,
            reached: vec![[none; GROUP]; groups + 1],
            active: 0..0,
            free_of_left: Self::free_of(simd, &left, entries),
            free_of_right: Self::free_of(simd, &right, entries),
            free_of_vertical,
            ends: [(0, 0, none); 2],
        }
    }

    /// Every fourth of `columns`.
    #[inline(always)]
    fn gather(simd: S, columns: &[V::Element]) -> V {
        let columns = &columns[..Self::SPAN];
        V::from_fn(simd, |lane| columns[lane * GROUP])
    }

    #[inline(always)]
    fn free_of(simd: S, blizzards: &[V::Element], entries: usize) -> Vec<V> {
        let mut table = Vec::with_capacity(entries + GROUP);
        let mut group = [V::splat(simd, 0.into()); GROUP];
        for (x, vector) in group.iter_mut().enumerate() {
            *vector = !Self::gather(simd, &blizzards[x..]);
        }
        // Four columns on, each lane holds what its neighbour held.
        for entering in blizzards[Self::SPAN..].as_chunks::<GROUP>().0 {
            table.extend_from_slice(&group);
            for (vector, &column) in group.iter_mut().zip(entering) {
                *vector = vector.slide::<1>(!V::splat(simd, column));
            }
        }
        table.extend_from_slice(&group);
        table
    }
}

/// The first `count` columns of `<`, `>`, `^` and `v`, wrapping round.
#[inline(always)]
fn blizzard_columns<S: Simd, C: Column>(simd: S, valley: &Valley, count: usize) -> [Vec<C>; 4] {
    let Valley { width, height, .. } = *valley;
    let mut all = [(); 4].map(|()| vec![C::from(0); count + 32]);
    for x in (0..width).step_by(32) {
        // Eight rows are gathered in bytes first, where a vector holds the most columns.
        for top in (0..height).step_by(8) {
            let mut bytes = [u8x32::splat(simd, 0); 4];
            for y in top..height.min(top + 8) {
                let cells = u8x32::load_array(simd, valley.cells_from(x, y));
                for (byte, blizzard) in bytes.iter_mut().zip(*b"<>^v") {
                    *byte |= cells.simd_eq(blizzard).to_vector().cast_unsigned() & (1 << (y - top));
                }
            }
            for (columns, bytes) in all.iter_mut().zip(bytes) {
                for (column, byte) in columns[x..x + 32].iter_mut().zip(bytes.to_array()) {
                    *column |= C::from(byte) << top;
                }
            }
        }
    }
    all.iter_mut().for_each(|columns| wrap_round(columns, width, count));
    all
}

/// Makes `columns` its first `width`, repeated up to `count`.
#[inline(never)]
fn wrap_round<C: Column>(columns: &mut Vec<C>, width: usize, count: usize) {
    columns.truncate(width);
    while columns.len() < count {
        columns.extend_from_within(..width.min(count - columns.len()));
    }
}

impl<S: Simd, V: SimdInt<S, Element: Column>> Reach for Low<S, V> {
    type Cells = Vec<V::Element>;

    #[inline(always)]
    fn begin(&mut self, first: Cell, last: Cell) {
        let none = V::splat(self.simd, 0.into());
        self.reached.fill([none; GROUP]);
        for (end, (x, y)) in self.ends.iter_mut().zip([first, last]) {
            *end = (x / Self::SPAN, x % GROUP, none);
            end.2[x % Self::SPAN / GROUP] = <V::Element as Shl<usize>>::shl(1.into(), y);
        }
        self.active = self.ends[0].0..self.ends[0].0 + 1;
    }

    #[inline(always)]
    fn advance(&mut self, drift: Drift) -> bool {
        let (reached, none) = (&mut self.reached[..], V::splat(self.simd, 0.into()));
        let groups = reached.len() - 1;
        let columns = (groups - 1) * Self::SPAN + GROUP;
        let left = &self.free_of_left[drift.across..][..columns];
        let right = &self.free_of_right[self.width - drift.across..][..columns];
        let vertical = &self.free_of_vertical[drift.down * groups..][..groups];

        // `cold_path` keeps these as branches. The processor predicts them, and so can begin the
        // next minute before these bits are known.
        let Range { start, end } = &mut self.active;
        if *start > 0 && reached[*start][0][0] != 0.into() {
            std::hint::cold_path();
            *start -= 1;
        }
        if *end < groups && reached[*end - 1][GROUP - 1][V::LEN - 1] != 0.into() {
            std::hint::cold_path();
            *end += 1;
        }
        let (mut previous, end) = (none, groups.min(*end));
        for group in *start..end {
            let [a, b, c, d] = reached[group];
            let (before, after) = (slide_in_last(previous, d), a.slide::<1>(reached[group + 1][0]));
            let spread =
                [spread(before, a, b), spread(a, b, c), spread(b, c, d), spread(c, d, after)];
            let x = group * Self::SPAN;
            let (left, right) = (&left[x..x + GROUP], &right[x..x + GROUP]);
            for vector in 0..GROUP {
                let free = left[vector] & right[vector] & vertical[group][vector];
                reached[group][vector] = spread[vector] & free;
            }
            previous = d;
        }

        let [(group, vector, first), last] = self.ends;
        let (x, vector) = (group * Self::SPAN + vector, vector % GROUP);
        reached[group][vector] |= first & left[x] & right[x] & vertical[group][vector];
        (*start..end).contains(&last.0)
            && (reached[last.0][last.1 % GROUP] & last.2).simd_eq(none).any_false()
    }

    #[inline(never)]
    fn cells(&self) -> Self::Cells {
        self.reached.as_flattened().iter().flat_map(|columns| columns.to_array()).collect()
    }
}

/// `vector` moved up a lane, with the last lane of `previous` as its first.
#[inline(always)]
fn slide_in_last<S: Simd, V: SimdInt<S>>(previous: V, vector: V) -> V {
    if const { V::LEN == 8 } { previous.slide::<7>(vector) } else { previous.slide::<3>(vector) }
}

#[inline(always)]
fn spread<S: Simd, V: SimdInt<S>>(before: V, here: V, after: V) -> V {
    before | after | here | here << 1 | here >> 1
}
