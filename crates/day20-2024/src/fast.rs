//! The tuned solver: count the cheats in one pass along the track.
//!
//! # The method
//! A usual track runs from `S` to `E` without a fork. Any other is left to the rules.
//!
//! A cheat from the track's tile number `a` to its tile number `b` saves enough if its length is at
//! most the *spare* steps, `b - a - saving`. It must also be within reach. That makes two cases:
//!
//! - The spare is less than the reach. Each tile has only a few such partners, and each is tested.
//! - The spare is at least the reach. The tiles that are so far behind `b` are kept as a map of bits,
//!   and each of them within reach counts. Those lie in a diamond round `b`. Turned by 45 degrees
//!   the diamond is a square. When `b` moves on a step, the square gains a row and a column, and
//!   loses one of each. So counting the bits in those four lines keeps its count up to date.
//!
//! ```text
//! . 1 .         4 . 1
//! 4 b 2    →    . b .       u = x + y  and  v = x - y,  so a distance is the larger of
//! . 3 .         3 . 2       the differences in u and in v.
//! ```
//!
//! # Why it is exact
//! [`Lap::of`] checks that the track has no fork and ends at `E`. So a tile's number is its steps from
//! `S`, the rest of the track is its steps to `E`, and no other tile can be reached from either.

use fearless_simd::dispatch;
use sleigh::Vectors;
use sleigh::prelude::*;

use crate::parse::Track;

/// The longest cheat.
const MAX_REACH: usize = 20;

/// The room that the square needs beyond the outermost tile.
const MARGIN: usize = MAX_REACH + 1;

pub struct Lap {
    /// Each tile's `u`, and each tile's `v`, in the order of the track. Both begin at [`MARGIN`].
    turned: [Vec<i16>; 2],
    /// More than any `u` or `v` with its margin.
    side: usize,
    saving: usize,
}

impl Lap {
    /// It is `None` if the track forks, or does not end at `E`.
    pub fn of(Track { map, start, end }: &Track, saving: u32) -> Option<Self> {
        let ways = maps::Ways::over(map, |tile| tile != b'#');
        let tiles = ways.only_track(*start).filter(|tiles| tiles.last() == Some(end))?;
        let (margin, height) = (MARGIN as i32, map.height() as i32);
        let u = tiles.iter().map(|at| (margin + at.x + at.y) as i16).collect();
        let v = tiles.iter().map(|at| (margin + at.x - at.y + height) as i16).collect();
        let side = map.width() + map.height() + 2 * MARGIN;
        Some(Self { turned: [u, v], side, saving: (saving as usize).min(tiles.len()) })
    }

    /// How many cheats of up to `reach` steps save enough.
    pub fn cheats(&self, reach: usize) -> u64 {
        // There is no vector code here, but the compiler makes some, and counts bits faster.
        dispatch!(Vectors::current().level(), _ => self.tight_cheats(reach) + self.ample_cheats(reach))
    }

    /// The cheats whose spare is less than the reach.
    #[inline(always)]
    fn tight_cheats(&self, reach: usize) -> u64 {
        let ([u, v], mut cheats) = (&self.turned, 0);
        for spare in 0..reach {
            let gap = u.len().min(self.saving + spare);
            let mut count = 0_u32;
            for ((a_u, a_v), (b_u, b_v)) in u.iter().zip(v).zip(u[gap..].iter().zip(&v[gap..])) {
                count += u32::from((a_u - b_u).abs().max((a_v - b_v).abs()) <= spare as i16);
            }
            cheats += u64::from(count);
        }
        cheats
    }

    /// The cheats whose spare is at least the reach.
    #[inline(always)]
    fn ample_cheats(&self, reach: usize) -> u64 {
        let ([u, v], gap) = (&self.turned, self.saving + reach);
        let tile = |number: usize| [u[number] as usize, v[number] as usize];
        // The tiles that are far enough behind, by lines of one `u` and by lines of one `v`.
        let (mut by_u, mut by_v) = (Lines::new(self.side, reach), Lines::new(self.side, reach));
        let (mut in_square, mut cheats) = (0, 0);
        for b in gap..u.len() {
            let ([a_u, a_v], [old_u, old_v], [b_u, b_v]) = (tile(b - gap), tile(b - 1), tile(b));
            in_square += by_u.change(old_u, b_u, old_v) + by_v.change(old_v, b_v, b_u);
            by_u.insert(a_u, a_v);
            by_v.insert(a_v, a_u);
            in_square += i64::from(a_u.abs_diff(b_u).max(a_v.abs_diff(b_v)) <= reach);
            cheats += in_square as u64;
        }
        cheats
    }
}

/// A square of bits, line by line.
struct Lines {
    bytes: Vec<u8>,
    bytes_in_line: usize,
    reach: usize,
}

impl Lines {
    fn new(side: usize, reach: usize) -> Self {
        // A whole word is read at a time, so the last line needs room after it.
        let bytes_in_line = side.div_ceil(8);
        Self { bytes: vec![0; side * bytes_in_line + 8], bytes_in_line, reach }
    }

    #[inline(always)]
    fn insert(&mut self, line: usize, place: usize) {
        self.bytes[line * self.bytes_in_line + place / 8] |= 1 << (place % 8);
    }

    /// What the square gains when its centre moves from the line `old` to the next one, `new`, at `place`.
    #[inline(always)]
    fn change(&self, old: usize, new: usize, place: usize) -> i64 {
        let ahead = (new as isize - old as isize) * self.reach as isize;
        let (gained, lost) = (new.wrapping_add_signed(ahead), old.wrapping_add_signed(-ahead));
        self.count_near(gained, place) - self.count_near(lost, place)
    }

    /// How many bits of `line` are within reach of `place`.
    #[inline(always)]
    fn count_near(&self, line: usize, place: usize) -> i64 {
        let first = place - self.reach;
        let bytes = self.bytes[line * self.bytes_in_line + first / 8..].first_chunk();
        let word = u64::from_le_bytes(*bytes.expect("there is room after the last line"));
        (word >> (first % 8) & ((2 << (2 * self.reach)) - 1)).count_ones().into()
    }
}
