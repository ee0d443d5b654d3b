//! Counts the cheats on a track of any shape, from a whole vector of tiles at once.
//!
//! A cheat from `a` to `b` saves enough if
//!
//! ```text
//! before[a] + distance(a, b) + after[b]  <=  honest - saving
//! ```
//!
//! Move all that is known of `a` to the right, and call it `slack[a]`:
//!
//! ```text
//! after[b]  <=  slack[a] - distance(a, b)
//! ```
//!
//! Take some tiles that lie side by side, and the same jump from each. Their `b`s lie side by side
//! too, so one load and one comparison test them all. Each lane counts its failures, and the rest
//! save enough.
//!
//! # Why it is exact
//! Every pair is tested by the formula itself, so nothing depends on the shape of the track. Walls,
//! tiles that cannot be reached and the margin round the map have values that fail every test.
//! Lanes are 16 bits wide only if the largest slack fits in them, and 32 bits otherwise.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{SimdInt, dispatch};
use maps::Ways;
use sleigh::prelude::*;
use sleigh::{Threads, Vectors};

use crate::NO_ROUTE;
use crate::parse::Track;

/// The margin that `after` needs on each side.
const MARGIN: usize = super::MAX_REACH;

/// The most lanes in a vector.
const MAX_LANES: usize = 32;

/// Threads are worth starting once the tiles times the square of the reach come to this, which
/// takes about a millisecond.
const WORTH_SHARING: usize = 30_000_000;

pub enum Timings {
    Narrow(Tables<i16>),
    Wide(Tables<i32>),
}

pub struct Tables<T> {
    /// The slack of each tile. The rows are padded to a whole number of vectors.
    slack: Grid<T>,
    /// The steps from each tile to the end. It has the same rows, with a margin all round.
    after: Grid<T>,
}

impl Timings {
    pub fn of(Track { start, end, .. }: &Track, ways: &Ways, saving: u32) -> Result<Self> {
        let (before, after) = (ways.steps_from([*start]), ways.steps_from([*end]));
        let honest = before[*end];
        if honest == maps::UNREACHED {
            return Err(NO_ROUTE);
        }
        // A race of this many steps is the first that is too slow.
        let too_slow = (honest + 1).saturating_sub(saving);
        Ok(match i16::try_from(too_slow) {
            Ok(_) => Self::Narrow(Tables::of(&before, &after, too_slow, |steps| steps as i16)),
            Err(_) => Self::Wide(Tables::of(&before, &after, too_slow, |steps| steps)),
        })
    }

    /// How many cheats of up to `REACH` steps save enough.
    pub fn cheats<const REACH: usize>(&self) -> u64 {
        let (width, height) = match self {
            Self::Narrow(tables) => (tables.slack.width(), tables.slack.height()),
            Self::Wide(tables) => (tables.slack.width(), tables.slack.height()),
        };
        let threads = Threads::only_if(width * height * REACH * REACH >= WORTH_SHARING);
        let share = height.div_ceil(threads.count());
        let shares =
            (0..height).step_by(share).map(|top| top..height.min(top + share)).collect_vec();
        let level = Vectors::current().level();
        let count = |rows: &Range<_>| dispatch!(level, simd => self.count::<_, REACH>(simd, rows));
        threads.map(&shares, count).into_iter().sum()
    }

    #[inline(always)]
    fn count<S: Simd, const REACH: usize>(&self, simd: S, rows: &Range<usize>) -> u64 {
        match self {
            Self::Narrow(tables) => count::<S, S::i16s, REACH>(simd, tables, rows),
            Self::Wide(tables) => count::<S, S::i32s, REACH>(simd, tables, rows),
        }
    }
}

impl<T: Copy> Tables<T> {
    fn of(before: &Grid<u32>, after: &Grid<u32>, too_slow: u32, narrow: impl Fn(i32) -> T) -> Self {
        let capped = |steps: u32| steps.min(too_slow) as i32;
        let width = before.width().next_multiple_of(MAX_LANES);
        Self {
            slack: padded(before, width, 0, |steps| narrow(too_slow as i32 - 1 - capped(steps))),
            after: padded(after, width, MARGIN, |steps| narrow(capped(steps))),
        }
    }
}

/// The `value` of each of `steps`, in rows of `width` with a `margin`. The rest counts as
/// unreached.
fn padded<T: Copy>(
    steps: &Grid<u32>,
    width: usize,
    margin: usize,
    value: impl Fn(u32) -> T,
) -> Grid<T> {
    let width = width + 2 * margin;
    let mut cells = vec![value(maps::UNREACHED); width * (steps.height() + 2 * margin)];
    for (cells, row) in cells.chunks_mut(width).skip(margin).zip(steps.rows()) {
        cells[margin..].iter_mut().zip(row).for_each(|(cell, &steps)| *cell = value(steps));
    }
    Grid::from_cells(width, cells)
}

#[inline(always)]
fn count<S: Simd, V, const REACH: usize>(
    simd: S,
    Tables { slack, after }: &Tables<V::Element>,
    rows: &Range<usize>,
) -> u64
where
    V: SimdInt<S, Element: From<i8> + Into<i64>>,
{
    let [zero, one] = [V::splat(simd, 0.into()), V::splat(simd, 1.into())];
    let mut cheats = 0;
    for (y, row) in slack.rows().enumerate().take(rows.end).skip(rows.start) {
        for (x, tiles) in (0..).step_by(V::LEN).zip(row.chunks_exact(V::LEN)) {
            let mut slack = V::from_slice(simd, tiles);
            if !zero.simd_le(slack).any_true() {
                continue;
            }
            // No lane counts past 841, so even the sum of 32 lanes fits in 16 bits.
            let mut too_slow = [zero; 2];
            for rows in 0..=REACH {
                let sides = if rows == 0 { 1 } else { 2 };
                for y in [MARGIN + y - rows, MARGIN + y + rows].into_iter().take(sides) {
                    let ends = &after.cells()[y * after.width() + x..][..2 * MARGIN + V::LEN];
                    tally(simd, &mut too_slow, ends, slack, REACH - rows);
                }
                slack -= one;
            }
            let jumps = 2 * REACH * (REACH + 1) + 1;
            cheats += (jumps * V::LEN) as i64 - (too_slow[0] + too_slow[1]).reduce_sum().into();
        }
    }
    cheats as u64
}

/// Counts the cheats that are too slow, of those that end in one row up to `reach` columns aside.
#[inline(always)]
fn tally<S: Simd, V>(
    simd: S,
    [left, right]: &mut [V; 2],
    ends: &[V::Element],
    mut slack: V,
    reach: usize,
) where
    V: SimdInt<S, Element: From<i8>>,
{
    let [zero, one, minus_one] =
        [V::splat(simd, 0.into()), V::splat(simd, 1.into()), V::splat(simd, (-1).into())];
    let load = |x: usize| V::from_slice(simd, &ends[x..x + V::LEN]);
    // A comparison gives all ones, which is -1, so subtracting it needs no further instruction.
    *left -= load(MARGIN).simd_gt(slack).select(minus_one, zero);
    for columns in 1..reach.min(MARGIN) + 1 {
        slack -= one;
        *left -= load(MARGIN - columns).simd_gt(slack).select(minus_one, zero);
        *right -= load(MARGIN + columns).simd_gt(slack).select(minus_one, zero);
    }
}
