//! A breadth-first search on columns of bits.
//!
//! The cells that are the same number of steps from the start form a *front*. With a bit for each
//! cell, the next front is the last one shifted in all four directions, less the cells that cannot
//! be entered that way and those that have been reached:
//!
//! ```text
//! front     shifted    unvisited    next front
//! 00000     00100      11011        00000
//! 00100  →  01010   &  11001     =  01000
//! 00000     00100      11111        00100
//! ```
//!
//! The map is cut into *strips* of 64 rows, in which a column is one word. A *block* of a few
//! columns is then one vector. Each step looks only at the blocks that hold the front, and at those
//! beside them. The set of those blocks is one word too, so a large map is left to the queue in
//! `ways.rs`.
//!
//! # Why it is exact
//! The blocks to look at are chosen anew every four steps. In that time the front moves by four
//! cells at most, so it stays within them. The other blocks are not rewritten, and may still hold a
//! front from some steps ago. That adds nothing, as every cell which it can enter has been visited.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x32, u64x4};
use grid::{Direction, Point};

use crate::maps::ways::{Ways, bit};
use crate::{Vectors, each_bit};

const COLUMNS: usize = 4;
const MAX_BLOCKS: usize = 64;

/// Vectors are much quicker to load and store if they lie within one cache line.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Block([u64; COLUMNS]);

/// A bit for each cell. An empty block stands before and after each strip.
type Plane = [Block; MAX_BLOCKS];

const EMPTY: Plane = [Block([0; COLUMNS]); MAX_BLOCKS];

pub struct Flood {
    /// For each of [`Direction::ALL`], the cells that a step that way may enter.
    entered: Box<[Plane; 4]>,
    /// The blocks from the start of one strip to that of the next.
    stride: usize,
    /// The set of the blocks that are part of the map.
    inside: u64,
}

impl Flood {
    /// A flood over `ways`, unless their map is too large.
    pub fn of(ways: &Ways) -> Option<Self> {
        let stride = ways.width.div_ceil(COLUMNS) + 1;
        let strips = (ways.bits.len() / ways.width).div_ceil(64);
        if strips * stride >= MAX_BLOCKS {
            return None;
        }
        let inside = (0..strips * stride).filter(|block| block % stride != 0);
        let inside = inside.map(|block| 1 << block).sum();
        let mut flood = Self { entered: Box::new([EMPTY; 4]), stride, inside };
        dispatch!(Vectors::current().level(), simd => flood.fill(simd, ways));
        Some(flood)
    }

    /// Turns the rows of `ways` into columns, eight rows and 32 columns at a time.
    #[inline(always)]
    fn fill<S: Simd>(&mut self, simd: S, ways: &Ways) {
        let (width, height) = (ways.width, ways.bits.len() / ways.width);
        let margin = vec![0; 8 * width + 32];
        let padded = [&margin[..width], &ways.bits, &margin].concat();
        for (plane, (way, offset)) in
            self.entered.iter_mut().zip(Direction::ALL.into_iter().zip(ways.offsets()))
        {
            // A cell may be entered if the one behind it may be left.
            let behind = &padded[width.wrapping_add_signed(-offset)..];
            for top in (0..height).step_by(8) {
                for left in (0..width).step_by(32) {
                    let mut bytes = u8x32::splat(simd, 0);
                    for row in 0..8 {
                        let cells = &behind[(top + row) * width + left..][..32];
                        let is_shut = (u8x32::from_slice(simd, cells) & bit(way)).simd_eq(0);
                        bytes = is_shut.select(bytes, bytes | 1 << row);
                    }
                    let mut bytes: [u8; 32] = bytes.into();
                    if let Some(next_row) = bytes.get_mut(width - left..) {
                        next_row.fill(0);
                    }
                    let first = top / 64 * self.stride + left / COLUMNS + 1;
                    let parts = bytes.as_chunks::<COLUMNS>().0;
                    for (block, bytes) in plane[first..].iter_mut().zip(parts) {
                        let words = u64x4::from_fn(simd, |column| bytes[column].into());
                        block.store(block.load(simd) | words << (top % 64) as u32);
                    }
                }
            }
        }
    }

    /// Those of `targets` that can be reached from `start`, nearest first and with the steps.
    pub fn reach(&self, start: Point, targets: &[Point]) -> Vec<(Point, u64)> {
        dispatch!(Vectors::current().level(), simd => self.reach_with(simd, start, targets))
    }

    #[inline(always)]
    fn reach_with<S: Simd>(&self, simd: S, start: Point, targets: &[Point]) -> Vec<(Point, u64)> {
        let [mut visited, mut wanted, mut front, mut next] = [EMPTY; 4];
        let (mut front, mut next) = (&mut front, &mut next);
        let count = targets.iter().filter(|&&at| self.insert(&mut wanted, at)).count();
        self.insert(&mut visited, start);
        self.insert(front, start);

        let mut found = Vec::with_capacity(count);
        found.extend(targets.contains(&start).then_some((start, 0)));
        let (mut active, mut steps) = (self.active(simd, front, 1 << self.block_of(start)), 0);
        while active != 0 && found.len() < count {
            let near = (active << 1 | active | active >> 1) & self.inside;
            for _ in 0..COLUMNS {
                let mut met = u64x4::splat(simd, 0);
                for block in each_bit(near) {
                    let reached =
                        self.entered_from(simd, front, block) & !visited[block].load(simd);
                    visited[block].store(visited[block].load(simd) | reached);
                    next[block].store(reached);
                    met |= reached & wanted[block].load(simd);
                }
                std::mem::swap(&mut front, &mut next);
                steps += 1;
                if met.simd_ne(0).any_true() {
                    for block in each_bit(near) {
                        let met = front[block].load(simd) & wanted[block].load(simd);
                        for column in each_bit(met.simd_ne(0).to_bitmask()) {
                            let rows = each_bit(met.as_slice()[column]);
                            found.extend(rows.map(|row| (self.point(block, column, row), steps)));
                        }
                    }
                }
            }
            active = self.active(simd, front, near);
        }
        found
    }

    /// Those of `blocks` that hold the front, and those in the next strips that it is close to.
    #[inline(always)]
    fn active<S: Simd>(&self, simd: S, front: &Plane, blocks: u64) -> u64 {
        let mut active = 0;
        for block in each_bit(blocks) {
            let cells = front[block].load(simd);
            let holding = |rows: u64| u64::from((cells & rows).simd_ne(0).any_true()) << block;
            active |= holding(u64::MAX);
            if self.has_strips() {
                active |= holding(!(u64::MAX << COLUMNS)) >> self.stride;
                active |= holding(!(u64::MAX >> COLUMNS)) << self.stride;
            }
        }
        active
    }

    #[inline(always)]
    fn has_strips(&self) -> bool {
        self.inside >> self.stride != 0
    }

    /// The cells of `block` that are one step from `front`.
    #[inline(always)]
    fn entered_from<S: Simd>(&self, simd: S, front: &Plane, block: usize) -> u64x4<S> {
        // An index wraps round only at the map's edge, where `entered` lets no step in.
        let [left, right] = [block.wrapping_sub(1) % MAX_BLOCKS, (block + 1) % MAX_BLOCKS];
        let here = front[block].load(simd);
        let (mut up, mut down) = (here >> 1, here << 1);
        if self.has_strips() {
            up |= front[(block + self.stride) % MAX_BLOCKS].load(simd) << 63;
            down |= front[block.wrapping_sub(self.stride) % MAX_BLOCKS].load(simd) >> 63;
        }
        let leftwards = here.slide::<1>(front[right].load(simd));
        let rightwards = front[left].load(simd).slide::<{ COLUMNS - 1 }>(here);
        up & self.entered[0][block].load(simd)
            | down & self.entered[1][block].load(simd)
            | leftwards & self.entered[2][block].load(simd)
            | rightwards & self.entered[3][block].load(simd)
    }

    fn block_of(&self, at: Point) -> usize {
        at.y as usize / 64 * self.stride + at.x as usize / COLUMNS + 1
    }

    fn point(&self, block: usize, column: usize, row: usize) -> Point {
        let (x, y) = ((block % self.stride - 1) * COLUMNS + column, block / self.stride * 64 + row);
        Point::new(x as i32, y as i32)
    }

    /// Adds `at` to `plane`, and returns whether it is new.
    fn insert(&self, plane: &mut Plane, at: Point) -> bool {
        let (word, bit) =
            (&mut plane[self.block_of(at)].0[at.x as usize % COLUMNS], 1 << (at.y % 64));
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }
}

impl Block {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> u64x4<S> {
        u64x4::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    fn store<S: Simd>(&mut self, words: u64x4<S>) {
        self.0 = words.into();
    }
}
