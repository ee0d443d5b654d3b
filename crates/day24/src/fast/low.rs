//! Valleys of up to 64 rows: a column is one lane of a vector.
//!
//! Moving values between lanes is slow, so adjacent columns go in the same lane of different
//! vectors. A *group* is four vectors. With eight lanes it holds these columns:
//!
//! ```text
//!   vector 0:   0   4   8  12  16  20  24  28
//!   vector 1:   1   5   9  13  17  21  25  29
//!   vector 2:   2   6  10  14  18  22  26  30
//!   vector 3:   3   7  11  15  19  23  27  31
//! ```
//!
//! A column's neighbours are then in the vectors before and after it, and only vectors 0 and 3 need
//! a shift by one lane. A group is as wide as the processor's vectors make it. Groups that the
//! expedition has not reached yet are skipped.

use std::ops::{BitOrAssign, Range, Shl};

use fearless_simd::prelude::*;
use fearless_simd::u8x32;
use sleigh::slide_in_last;

use super::reach::{Cell, Drift, Reach};
use crate::parse::Valley;

/// A column of the valley, with a bit for each row.
pub trait Column: Copy + PartialEq + From<u8> + Shl<usize, Output = Self> + BitOrAssign {}

impl Column for u32 {}
impl Column for u64 {}

/// How many vectors a group has.
const GROUP: usize = 4;

pub struct Low<S, V> {
    simd: S,
    width: usize,
    /// The group after the active ones is always empty. A spare one at the end keeps that so.
    reached: Vec<[V; GROUP]>,
    /// The groups that are worked on.
    active: Range<usize>,
    /// Cells free of `<` at minute 0. Entry `x` has the columns `x`, `x + 4`, and so on, wrapping
    /// round, so four entries from any `x` are a group.
    free_of_left: Vec<V>,
    free_of_right: Vec<V>,
    /// For each vertical drift, the inside cells free of `^` and `v`.
    free_of_vertical: Vec<[V; GROUP]>,
    /// The leg's first cell, which the gate fills whenever it is free.
    entry: Vec<[V; GROUP]>,
    /// The leg's last cell, given by its group, its vector in that group, and its bit.
    exit: (usize, usize, V),
}

impl<S: Simd, V: SimdInt<S, Element: Column>> Low<S, V> {
    /// How many columns a group has.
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
                ups[vector] = Self::gather(simd, &up[x..]);
                downs[vector] = Self::gather(simd, &down[x..]);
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
            entry: vec![[none; GROUP]; groups],
            exit: (0, 0, none),
        }
    }

    /// Loads every fourth of `columns`.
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
                let cells = u8x32::load_array(simd, cells_from(valley, x, y));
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

/// The 32 cells from inside column `x` of row `y`. Those past the row's end are arbitrary.
#[inline(always)]
fn cells_from(valley: &Valley, x: usize, y: usize) -> [u8; 32] {
    let rest = &valley.map.cells()[(y + 1) * (valley.width + 2) + 1 + x..];
    match rest.first_chunk() {
        Some(&cells) => cells,
        None => padded(rest),
    }
}

#[cold]
fn padded(cells: &[u8]) -> [u8; 32] {
    let mut all = [b'#'; 32];
    all[..cells.len()].copy_from_slice(cells);
    all
}

/// Repeats the first `width` of `columns` until there are `count`.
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
        let place = |(x, y): Cell| {
            let mut bit = none;
            bit[x % Self::SPAN / GROUP] = <V::Element as Shl<usize>>::shl(1.into(), y);
            (x / Self::SPAN, x % GROUP, bit)
        };
        let (group, vector, bit) = place(first);
        self.reached.fill([none; GROUP]);
        self.entry.fill([none; GROUP]);
        self.entry[group][vector] = bit;
        self.active = group..group + 1;
        self.exit = place(last);
    }

    #[inline(always)]
    fn advance(&mut self, Drift { across, down }: Drift, minutes: usize) -> Option<usize> {
        let mut done = 0;
        while done < minutes {
            let drift = Drift { across: across + done, down: down + done };
            let stretch = self.widen().min(minutes - done);
            // For the usual widths, a loop of a known length is unrolled and needs no checks.
            let arrival = match self.active.len() {
                1 => self.spread_all(1, drift, stretch),
                2 => self.spread_all(2, drift, stretch),
                3 => self.spread_all(3, drift, stretch),
                4 => self.spread_all(4, drift, stretch),
                count => self.spread_all(count, drift, stretch),
            };
            if let Some(taken) = arrival {
                return Some(done + taken);
            }
            done += stretch;
        }
        None
    }

    #[inline(never)]
    fn cells(&self) -> Self::Cells {
        self.reached.as_flattened().iter().flat_map(|columns| columns.to_array()).collect()
    }
}

impl<S: Simd, V: SimdInt<S, Element: Column>> Low<S, V> {
    /// Makes the groups active that the expedition is about to enter. Returns for how many minutes
    /// it cannot leave them, as it gains at most a column a minute.
    #[inline(always)]
    fn widen(&mut self) -> usize {
        let mut safe = usize::MAX;
        if self.active.start > 0 {
            let lanes = self.lanes_used(self.active.start).trailing_zeros() as usize;
            let is_near = lanes < 2;
            self.active.start -= usize::from(is_near);
            safe = if is_near { Self::SPAN } else { GROUP * lanes.min(V::LEN) };
        }
        if self.active.end < self.entry.len() {
            let lanes = self.lanes_used(self.active.end - 1).leading_zeros() as usize + V::LEN - 64;
            let is_near = lanes < 2;
            self.active.end += usize::from(is_near);
            safe = safe.min(if is_near { Self::SPAN } else { GROUP * lanes });
        }
        safe
    }

    /// A bit for each lane of a group in which the expedition is, or can enter from the gate.
    #[inline(always)]
    fn lanes_used(&self, group: usize) -> u64 {
        let ([a, b, c, d], [e, f, g, h]) = (self.reached[group], self.entry[group]);
        (a | b | c | d | e | f | g | h).simd_ne(V::splat(self.simd, 0.into())).to_bitmask()
    }

    /// Moves the `count` active groups through `minutes`, as [`Reach::advance`] does.
    #[inline(always)]
    fn spread_all(&mut self, count: usize, drift: Drift, minutes: usize) -> Option<usize> {
        let (none, groups) = (V::splat(self.simd, 0.into()), self.entry.len());
        let (first, columns) = (self.active.start, (count - 1) * Self::SPAN + GROUP);
        let reached = &mut self.reached[first..][..count + 1];
        let entry = &self.entry[first..][..count];
        let lefts = self.free_of_left[first * Self::SPAN + drift.across..].windows(columns);
        let rights =
            &self.free_of_right[..first * Self::SPAN + self.width - drift.across + columns];
        let verticals = self.free_of_vertical[drift.down * groups + first..].windows(count);
        let weather = lefts.zip(rights.windows(columns).rev()).zip(verticals.step_by(groups));
        let (last_group, last_vector, last) = self.exit;

        for (((left, right), vertical), taken) in weather.zip(1..minutes + 1) {
            let mut previous = none;
            for group in 0..count {
                let ([a, b, c, d], next) = (reached[group], reached[group + 1][0]);
                let before = slide_in_last(previous, d);
                let after = a.slide::<1>(next);
                let spread =
                    [spread(before, a, b), spread(a, b, c), spread(b, c, d), spread(c, d, after)];
                let x = group * Self::SPAN;
                let (left, right) = (&left[x..x + GROUP], &right[x..x + GROUP]);
                for vector in 0..GROUP {
                    let free = left[vector] & right[vector] & vertical[group][vector];
                    reached[group][vector] = (spread[vector] | entry[group][vector]) & free;
                }
                previous = d;
            }
            if let Some(group) = reached.get(last_group.wrapping_sub(first))
                && (group[last_vector % GROUP] & last).simd_eq(none).any_false()
            {
                return Some(taken);
            }
        }
        None
    }
}

#[inline(always)]
fn spread<S: Simd, V: SimdInt<S>>(before: V, here: V, after: V) -> V {
    before | after | here | here << 1 | here >> 1
}
