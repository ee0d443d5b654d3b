//! Everywhere that a rescuer can be, minute by minute.
//!
//! Each minute, what a tool has reached spreads by one region and gains what any tool had reached
//! seven minutes before, as far as the terrain allows that tool. Only a band of rows in each strip
//! is touched: below it nothing has arrived, and above it nothing useful can change.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u64x4};
use puzzle::{Meter, Result, Vectors};

use super::terrain::{BLOCK, STRIP, Terrain};
use crate::rules::{CHANGE, Tool};

const TORCH: usize = Tool::Torch as usize;

/// The first minute, up to `deadline`, at which the torch is at `target` without leaving `terrain`.
pub fn arrival(
    terrain: &Terrain,
    target: (usize, usize),
    deadline: usize,
    meter: &mut Meter,
) -> Result<Option<usize>> {
    dispatch!(Vectors::current().level(), simd => Flood::new(simd, terrain, target, deadline).run(meter))
}

/// Four rows of a strip. Each array of three is by tool.
#[derive(Clone, Copy)]
struct Block<S: Simd> {
    allowed: [u64x4<S>; 3],
    reached: [u64x4<S>; 3],
    /// `reached` a minute earlier, for the strip to the right, whose turn comes later.
    earlier: [u64x4<S>; 3],
    /// What any tool had reached in each of the last seven minutes, as a ring.
    visited: [u64x4<S>; CHANGE as usize],
}

struct Flood<S: Simd> {
    simd: S,
    /// Strip after strip, each between two blocks of solid rock, so the first rows are in block 1.
    blocks: Vec<Block<S>>,
    strip_length: usize,
    /// For each strip, the blocks to touch.
    bands: Vec<Range<usize>>,
    /// For each strip, the last block in which anything has arrived.
    fronts: Vec<usize>,
    target: (usize, usize),
    deadline: usize,
}

impl<S: Simd> Flood<S> {
    #[inline(always)]
    fn new(simd: S, terrain: &Terrain, target: (usize, usize), deadline: usize) -> Self {
        let none = u64x4::splat(simd, 0);
        let rock = Block {
            allowed: [none; 3],
            reached: [none; 3],
            earlier: [none; 3],
            visited: [none; 7],
        };
        let (strips, strip_length) = (terrain.strips.len(), terrain.rows / BLOCK + 2);
        let mut blocks = Vec::with_capacity(strips * strip_length);
        for strip in &terrain.strips {
            blocks.push(rock);
            for (wet, narrow) in strip.wet.chunks_exact(BLOCK).zip(strip.narrow.chunks_exact(BLOCK))
            {
                let (wet, narrow) = (u64x4::from_slice(simd, wet), u64x4::from_slice(simd, narrow));
                blocks.push(Block { allowed: [wet | narrow, !wet, !narrow], ..rock });
            }
            blocks.push(rock);
        }
        (blocks[1].reached[TORCH][0], blocks[1].visited[0][0]) = (1, 1);
        let (bands, fronts) = (vec![1..1; strips], vec![0; strips]);
        Self { simd, blocks, strip_length, bands, fronts, target, deadline }
    }

    #[inline(always)]
    fn run(mut self, meter: &mut Meter) -> Result<Option<usize>> {
        let (x, y) = self.target;
        let goal = x / STRIP * self.strip_length + 1 + y / BLOCK;
        let mut strips = 0..0;
        for minute in 0..=self.deadline {
            if self.blocks[goal].reached[TORCH][y % BLOCK] >> (x % STRIP) & 1 == 1 {
                return Ok(Some(minute));
            }
            // Nothing moves faster than a row a minute, so a margin of one block lasts this long.
            if minute % BLOCK == 0 {
                strips.end = self.bands.len().min((minute + BLOCK) / STRIP + 1);
                let blocks = self.move_bands(strips.clone(), minute);
                meter.spend((blocks * STRIP * BLOCK * BLOCK) as u64)?;
                while strips.len() > 1 && self.bands[strips.start].start == self.strip_length - 1 {
                    strips.start += 1;
                }
            }
            for strip in strips.clone() {
                self.spread(strip, minute + 1);
            }
        }
        Ok(None)
    }

    /// Brings one strip's band to `minute`.
    #[inline(always)]
    fn spread(&mut self, strip: usize, minute: usize) {
        let Range { start, end } = self.bands[strip];
        if start >= end {
            return;
        }
        let length = self.strip_length;
        let (left, rest) = self.blocks.split_at_mut(strip * length);
        let (own, right) = rest.split_at_mut(length);
        let left = left.len().checked_sub(length).map(|first| &left[first..][start..end]);
        let right = right.get(start..end);
        let mut above = own[start - 1].reached;
        let own = &mut own[start..=end];
        let slot = minute % CHANGE as usize;

        for index in 0..end - start {
            let below = own[index + 1].reached;
            let block = &mut own[index];
            let changed = block.visited[slot];
            let mut visited = u64x4::splat(self.simd, 0);
            for tool in 0..3 {
                let here = block.reached[tool];
                let mut next = changed | here | here << 1 | here >> 1;
                next |= above[tool].slide::<3>(here) | here.slide::<1>(below[tool]);
                if let Some(left) = left {
                    next |= left[index].earlier[tool] >> 63;
                }
                if let Some(right) = right {
                    next |= right[index].reached[tool] << 63;
                }
                next &= block.allowed[tool];
                (above[tool], block.earlier[tool], block.reached[tool]) = (here, here, next);
                visited |= next;
            }
            block.visited[slot] = visited;
        }
    }

    /// Fits the bands of `strips` to the next four minutes, and returns how many blocks they hold.
    #[inline(always)]
    fn move_bands(&mut self, strips: Range<usize>, minute: usize) -> usize {
        for strip in strips.clone() {
            let blocks = &self.blocks[strip * self.strip_length..];
            let unknown =
                self.fronts[strip].max(self.bands[strip].start - 1) + 1..self.bands[strip].end;
            for index in unknown.rev() {
                let [a, b, c] = blocks[index].reached;
                if (a | b | c).simd_eq(0).any_false() {
                    self.fronts[strip] = index;
                    break;
                }
            }
        }
        let mut total = 0;
        for strip in strips {
            let around = &self.fronts[strip.saturating_sub(1)..self.fronts.len().min(strip + 2)];
            let front = around.iter().fold(1, |front, &other| other.max(front));
            // Rows further than this past the target cannot lead back to it in time.
            let last_useful = 1 + (self.target.1 + self.deadline - minute) / BLOCK;
            let mut start = self.bands[strip].start;
            while start < self.strip_length - 1 && self.is_done(strip, start, minute) {
                start += 1;
            }
            let end = ((front + 1).min(last_useful) + 1).min(self.strip_length - 1);
            self.bands[strip] = start..end;
            total += self.bands[strip].len();
        }
        total
    }

    /// Whether all in a block that could still lead to the target in time was reached a minute ago.
    #[inline(always)]
    fn is_done(&self, strip: usize, index: usize, minute: usize) -> bool {
        let (x, y) = (self.target.0 as isize, self.target.1 as isize);
        let (left, top) = ((strip * STRIP) as isize, ((index - 1) * BLOCK) as isize);
        let rows_away = (top - y).max(y - (top + BLOCK as isize - 1)).max(0);
        let reach = (self.deadline - minute) as isize - rows_away;
        let from = |column: isize| u64::MAX.unbounded_shl((column - left).max(0) as u32);
        let useful = from(x - reach) & !from(x + reach + 1);

        let Block { allowed, earlier, .. } = &self.blocks[strip * self.strip_length + index];
        let missing =
            (allowed[0] ^ earlier[0]) | (allowed[1] ^ earlier[1]) | (allowed[2] ^ earlier[2]);
        (missing & useful).simd_eq(0).all_true()
    }
}
