//! Valleys of more than 64 rows: bands of 64 rows, each with a word for every column.
//!
//! A table of the vertical blizzards for every minute would be too large, so a band's are cut from
//! the doubled columns as they are needed. The compiler vectorises the loop over the columns.

use super::{Cell, Drift, Reach};
use crate::Valley;

const BAND: usize = 64;

pub struct Tall {
    width: usize,
    height: usize,
    /// Band after band, in a frame of empty words.
    reached: Vec<u64>,
    next: Vec<u64>,
    /// The bands where anything has been reached, and one more either way.
    active: std::ops::Range<usize>,
    /// The sideways blizzards, each band twice over, so that any drift is one slice.
    left: Vec<u64>,
    right: Vec<u64>,
    /// The vertical blizzards, as bands of the valley stacked on itself.
    up: Vec<u64>,
    down: Vec<u64>,
    ends: [Cell; 2],
}

impl Tall {
    #[inline(always)]
    pub fn new(valley: &Valley) -> Self {
        let Valley { width, height, .. } = *valley;
        let bands = height.div_ceil(BAND);
        let (mut left, mut right) = (vec![0; bands * 2 * width], vec![0; bands * 2 * width]);
        let (mut up, mut down) =
            (vec![0; (2 * bands + 2) * width], vec![0; (2 * bands + 2) * width]);
        for y in 0..height {
            let mark = |words: &mut [u64], blizzard: u8, bit: usize| {
                for (word, &cell) in words.iter_mut().zip(valley.row(y)) {
                    *word |= u64::from(cell == blizzard) << (bit % BAND);
                }
            };
            for copy in 0..2 {
                let (sideways, stacked) = ((y / BAND * 2 + copy) * width, y + copy * height);
                mark(&mut left[sideways..], b'<', y);
                mark(&mut right[sideways..], b'>', y);
                mark(&mut up[stacked / BAND * width..], b'^', stacked);
                mark(&mut down[stacked / BAND * width..], b'v', stacked);
            }
        }
        let reached = vec![0; (bands + 2) * (width + 2)];
        let (next, ends) = (reached.clone(), [(0, 0); 2]);
        Self { width, height, reached, next, active: 0..0, left, right, up, down, ends }
    }

    /// Where column 0 of `band` is in `reached`.
    fn start_of(&self, band: usize) -> usize {
        (band + 1) * (self.width + 2) + 1
    }

    /// Works out one band of `next`, and returns whether it holds anything.
    #[inline(always)]
    fn spread(&mut self, band: usize, drift: Drift) -> bool {
        let (width, start) = (self.width, self.start_of(band));
        let left = &self.left[band * 2 * width + drift.across..][..width];
        let right = &self.right[band * 2 * width + width - drift.across..][..width];
        let up = Window::new(&self.up, width, band * BAND + drift.down);
        let down = Window::new(&self.down, width, band * BAND + self.height - drift.down);
        let rows = u64::MAX >> ((band + 1) * BAND).saturating_sub(self.height);
        let free = |x: usize| rows & !(left[x] | right[x] | up.at(x) | down.at(x));

        let at = |start: usize| &self.reached[start..][..width];
        let (before, here, after) = (at(start - 1), at(start), at(start + 1));
        let (above, below) = (at(start - (width + 2)), at(start + (width + 2)));
        let next = &mut self.next[start..][..width];
        let mut any = 0;
        for x in 0..width {
            let vertical = here[x] << 1 | above[x] >> 63 | here[x] >> 1 | below[x] << 63;
            next[x] = (before[x] | here[x] | after[x] | vertical) & free(x);
            any |= next[x];
        }
        let (x, y) = self.ends[0];
        if y / BAND == band {
            next[x] |= 1 << (y % BAND) & free(x);
            any |= next[x];
        }
        any != 0
    }
}

/// 64 rows of stacked columns, beginning at any row.
struct Window<'a> {
    first: &'a [u64],
    second: &'a [u64],
    shift: usize,
}

impl<'a> Window<'a> {
    #[inline(always)]
    fn new(stacked: &'a [u64], width: usize, top: usize) -> Self {
        let (first, second) = stacked[top / BAND * width..].split_at(width);
        Self { first, second: &second[..width], shift: top % BAND }
    }

    #[inline(always)]
    fn at(&self, x: usize) -> u64 {
        self.first[x] >> self.shift | self.second[x] << 1 << (63 - self.shift)
    }
}

impl Reach for Tall {
    type Cells = Vec<u64>;

    fn begin(&mut self, first: Cell, last: Cell) {
        self.reached.fill(0);
        self.next.fill(0);
        self.ends = [first, last];
        self.active = first.1 / BAND..first.1 / BAND + 1;
    }

    #[inline(always)]
    fn advance(&mut self, drift: Drift) -> bool {
        for band in self.active.clone() {
            if self.spread(band, drift) {
                let end = self.active.end.max(band + 2).min(self.height.div_ceil(BAND));
                self.active = self.active.start.min(band.saturating_sub(1))..end;
            }
        }
        std::mem::swap(&mut self.reached, &mut self.next);
        let (x, y) = self.ends[1];
        self.reached[self.start_of(y / BAND) + x] >> (y % BAND) & 1 == 1
    }

    fn cells(&self) -> Vec<u64> {
        self.reached.clone()
    }
}
