//! Everywhere that a rescuer can be, minute by minute.
//!
//! Each minute, what a tool has reached spreads by one region and gains what any tool had reached
//! seven minutes before, as far as the terrain allows that tool.
//!
//! Rows are handled in *blocks*, which fill a vector. Only a *band* of blocks in each strip
//! is updated: below it nothing has arrived, and above it nothing useful can change. The *window*
//! is the range of blocks that is kept in memory, and it slides down the cave with the bands.

use std::ops::Range;

use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use search::Halt;
use sleigh::slide_in_last;
use sleigh::{Meter, Result, Vectors};

use super::terrain::{STRIP, Terrain};

/// The minutes that a change of tool takes.
const CHANGE: usize = 7;

/// Arrays by tool are in the order neither, torch, climbing gear.
const TORCH: usize = 1;

/// The first minute, up to `deadline`, at which the torch is at `target` without leaving `terrain`.
pub fn arrival(
    terrain: &Terrain,
    target: (usize, usize),
    deadline: usize,
    meter: &mut Meter,
) -> Result<Option<usize>> {
    let level = Vectors::current().level();
    dispatch!(level, simd => Flood::new(simd, terrain, target, deadline)?.run(meter))
}

/// As many rows of a strip as a vector has lanes. Each array of three has an entry for each tool.
#[derive(Clone, Copy)]
struct Block<S: Simd> {
    allowed: [S::u64s; 3],
    reached: [S::u64s; 3],
    /// `reached` a minute earlier, for the strip to the right, whose turn comes later.
    earlier: [S::u64s; 3],
    /// What any tool had reached in each of the last seven minutes, as a ring.
    visited: [S::u64s; CHANGE],
}

struct Strip<S: Simd> {
    /// The blocks of the flood's window; none before the strip is reached or after it is done.
    blocks: Vec<Block<S>>,
    /// The blocks that are updated.
    band: Range<usize>,
    /// The last block in which anything has arrived.
    front: usize,
    /// The last block in which anything has arrived as near to the right edge as a block is high.
    /// The next strip, if there is one, can be entered only from there.
    right_front: usize,
}

impl<S: Simd> Strip<S> {
    /// Finds the last of the blocks `among` in which anything has arrived in these `columns`. If
    /// there is none, it returns the first. The flood's window begins at block `window`.
    #[inline(always)]
    fn last_reached(&self, window: usize, among: Range<usize>, columns: u64) -> usize {
        for index in (self.band.start.max(among.start + 1)..among.end).rev() {
            let [a, b, c] = self.blocks[index - window].reached;
            if ((a | b | c) & columns).simd_eq(0).any_false() {
                return index;
            }
        }
        among.start
    }
}

/// Blocks are numbered from 1. Block 0, and the one after the last, are solid rock.
struct Flood<'a, S: Simd> {
    simd: S,
    terrain: &'a Terrain,
    strips: Vec<Strip<S>>,
    /// The strips that may change.
    live: Range<usize>,
    /// The blocks in memory: those of all bands, and one more above and below. For a usual cave
    /// they fit in the processor's cache.
    window: Range<usize>,
    /// The block after the last.
    bottom: usize,
    target: (usize, usize),
    deadline: usize,
}

impl<'a, S: Simd> Flood<'a, S> {
    /// The rows of a block.
    const BLOCK: usize = S::u64s::LEN;

    #[inline(always)]
    fn new(simd: S, terrain: &'a Terrain, target: (usize, usize), deadline: usize) -> Result<Self> {
        let strips = terrain.strips.iter().map(|_| Strip {
            blocks: Vec::new(),
            band: 1..1,
            front: 0,
            right_front: 0,
        });
        let (strips, bottom) = (strips.collect(), terrain.rows / Self::BLOCK + 1);
        let mut flood =
            Self { simd, terrain, strips, live: 0..1, window: 0..3, bottom, target, deadline };
        flood.fill_window()?;
        let mouth = &mut flood.strips[0].blocks[1];
        (mouth.reached[TORCH][0], mouth.visited[0][0]) = (1, 1);
        Ok(flood)
    }

    #[inline(always)]
    fn run(mut self, meter: &mut Meter) -> Result<Option<usize>> {
        let (x, y) = self.target;
        for minute in 0..=self.deadline {
            let index = (1 + y / Self::BLOCK).wrapping_sub(self.window.start);
            if let Some(block) = self.strips[x / STRIP].blocks.get(index)
                && block.reached[TORCH][y % Self::BLOCK] >> (x % STRIP) & 1 == 1
            {
                return Ok(Some(minute));
            }
            // Nothing moves faster than a region a minute, so a margin of one block lasts this
            // long.
            if minute % Self::BLOCK == 0 {
                let blocks = self.move_bands(minute);
                meter.spend((blocks * STRIP * Self::BLOCK * Self::BLOCK) as u64)?;
                self.move_window()?;
            }
            let slot = (minute + 1) % CHANGE;
            for strip in self.live.clone() {
                self.spread(strip, slot);
            }
        }
        Ok(None)
    }

    /// Advances one strip's band by a minute.
    #[inline(always)]
    fn spread(&mut self, strip: usize, slot: usize) {
        let (before, [own, after @ ..]) = self.strips.split_at_mut(strip) else { return };
        if own.band.is_empty() {
            return;
        }
        let (start, end) = (own.band.start - self.window.start, own.band.end - self.window.start);
        let [left, right] = [before.last(), after.first()].map(|side| side?.blocks.get(start..end));
        let own = &mut own.blocks[start - 1..=end];
        // Each case gets its own copy of the loop, which then need not test for neighbouring
        // strips.
        match (left, right) {
            (None, None) => spread_band(own, None, None, slot),
            (None, Some(right)) => spread_band(own, None, Some(right), slot),
            (Some(left), None) => spread_band(own, Some(left), None, slot),
            (Some(left), Some(right)) => spread_band(own, Some(left), Some(right), slot),
        }
    }

    /// Fits the bands to the next `BLOCK` minutes, and returns how many blocks they hold.
    #[inline(always)]
    fn move_bands(&mut self, minute: usize) -> usize {
        self.live.end = self.strips.len().min((minute + Self::BLOCK) / STRIP + 1);
        let (count, window) = (self.strips.len(), self.window.start);
        for index in self.live.clone() {
            let strip = &mut self.strips[index];
            strip.front = strip.last_reached(window, strip.front..strip.band.end, u64::MAX);
            if index + 1 < count {
                let blocks = strip.right_front..strip.band.end.min(strip.front + 1);
                let edge = u64::MAX << (STRIP - Self::BLOCK);
                strip.right_front = strip.last_reached(window, blocks, edge);
            }
        }
        // Rows further than this past the target cannot lead back to it in time.
        let last_useful = 1 + (self.target.1 + self.deadline - minute) / Self::BLOCK;
        let mut total = 0;
        for strip in self.live.clone() {
            let from_left = strip.checked_sub(1).map_or(1, |left| self.strips[left].right_front);
            let from_right = self.strips.get(strip + 1).map_or(0, |right| right.front);
            let front = self.strips[strip].front.max(from_left).max(from_right);
            let mut start = self.strips[strip].band.start;
            while start < self.bottom && self.is_done(strip, start, minute) {
                start += 1;
            }
            self.strips[strip].band = start..self.bottom.min((front + 1).min(last_useful) + 1);
            total += self.strips[strip].band.len();
        }
        total
    }

    /// True if the flood can skip this block: every useful cell in it was reached a minute ago, so
    /// its neighbours have nothing more to gain from it. A cell is useful if the target is still
    /// near enough to be reached from it in time.
    #[inline(always)]
    fn is_done(&self, strip: usize, index: usize, minute: usize) -> bool {
        let (x, y) = (self.target.0 as isize, self.target.1 as isize);
        let (left, top) = ((strip * STRIP) as isize, ((index - 1) * Self::BLOCK) as isize);
        let rows_away = (top - y).max(y - (top + Self::BLOCK as isize - 1)).max(0);
        let reach = (self.deadline - minute) as isize - rows_away;
        let from = |column: isize| u64::MAX.unbounded_shl((column - left).max(0) as u32);
        let useful = from(x - reach) & !from(x + reach + 1);

        let Some(Block { allowed, earlier, .. }) =
            self.strips[strip].blocks.get(index - self.window.start)
        else {
            return useful == 0;
        };
        let missing =
            (allowed[0] ^ earlier[0]) | (allowed[1] ^ earlier[1]) | (allowed[2] ^ earlier[2]);
        (missing & useful).simd_eq(0).all_true()
    }

    /// Frees the blocks that every band has passed, and adds those that a band is about to enter.
    #[inline(always)]
    fn move_window(&mut self) -> Result<()> {
        while self.live.len() > 1 && self.strips[self.live.start].band.start == self.bottom {
            self.strips[self.live.start].blocks = Vec::new();
            self.live.start += 1;
        }
        // A strip that is yet to be reached will begin at the top.
        let top = self.strips[self.live.start..].iter().take(self.live.len() + 1);
        let top = top.fold(self.window.end, |top, strip| top.min(strip.band.start)) - 1;
        let live = &mut self.strips[self.live.clone()];
        let behind = top - self.window.start;
        if behind > self.window.len() / 2 {
            for strip in live.iter_mut() {
                strip.blocks.drain(..behind);
            }
            self.window.start = top;
        }
        self.window.end =
            live.iter().fold(self.window.end, |end, strip| end.max(strip.band.end + 1));
        self.fill_window()
    }

    #[inline(always)]
    fn fill_window(&mut self) -> Result<()> {
        let none = S::u64s::splat(self.simd, 0);
        for strip in self.live.clone() {
            let (blocks, terrain) = (&mut self.strips[strip].blocks, &self.terrain.strips[strip]);
            blocks.try_reserve(self.window.len() - blocks.len()).map_err(Halt::from)?;
            for index in self.window.start + blocks.len()..self.window.end {
                let mut allowed = [none; 3];
                if (1..self.bottom).contains(&index) {
                    let rows = (index - 1) * Self::BLOCK..index * Self::BLOCK;
                    let wet = S::u64s::from_slice(self.simd, &terrain.wet[rows.clone()]);
                    let narrow = S::u64s::from_slice(self.simd, &terrain.narrow[rows]);
                    allowed = [wet | narrow, !wet, !narrow];
                }
                let (reached, earlier) = ([none; 3], [none; 3]);
                blocks.push(Block { allowed, reached, earlier, visited: [none; CHANGE] });
            }
        }
        Ok(())
    }
}

/// Advances the blocks of `own` by a minute, except the first and last, which are only read. `left`
/// and `right` are the blocks beside the advanced ones.
#[inline(always)]
fn spread_band<S: Simd>(
    own: &mut [Block<S>],
    left: Option<&[Block<S>]>,
    right: Option<&[Block<S>]>,
    slot: usize,
) {
    let [first, own @ .., last] = own else { return };
    let count = own.len();
    let mut above = first.reached;
    let (left, right) = (left.map(|left| &left[..count]), right.map(|right| &right[..count]));
    for index in 0..count {
        let below = own.get(index + 1).unwrap_or(last).reached;
        let block = &mut own[index];
        let changed = block.visited[slot];
        for tool in 0..3 {
            let here = block.reached[tool];
            let mut next = changed | here | here << 1 | here >> 1;
            next |= slide_in_last(above[tool], here) | here.slide::<1>(below[tool]);
            above[tool] = here;
            if let Some(left) = left {
                next |= left[index].earlier[tool] >> 63;
            }
            if let Some(right) = right {
                next |= right[index].reached[tool] << 63;
            }
            block.earlier[tool] = here;
            block.reached[tool] = next & block.allowed[tool];
        }
        block.visited[slot] = block.reached[0] | block.reached[1] | block.reached[2];
    }
}
