//! The forward and backward sweeps over a grid's diagonals.

use fearless_simd::prelude::*;
use fearless_simd::u16x32;
use grid::Grid;

use super::diagonals::{BARRED, Diagonals, LANES};

/// A usual map relaxes each vector 5 to 15 times. Past this, a plain search is the quicker.
const MAX_REPEATS: u64 = 200;

/// How many more diagonals are taken in at a time. Of the values from 1 to 32, this is the fastest.
const STRIDE: usize = 12;

pub struct Sweeps<'a, const TABLES: usize, const MIN: usize, const MAX: usize> {
    map: Diagonals,
    /// The cost of entering each place.
    costs: &'a [u16],
    /// The best cost so far of each place.
    best: [&'a mut [u16]; TABLES],
    /// A block holds `1 << block_shift` lanes, so that no diagonal has over 64 blocks.
    block_shift: u32,
    /// For each diagonal, a bit for each block that a backward sweep, or a forward one, must relax.
    stale: [Vec<u64>; 2],
    /// How many cells have been relaxed. On a large map that passes the 32 bits of WebAssembly's `usize`.
    work: u64,
}

impl<'a, const TABLES: usize, const MIN: usize, const MAX: usize> Sweeps<'a, TABLES, MIN, MAX> {
    /// All tables share one `memory`. The allocator keeps one large block for the next search,
    /// while it would hand several back to the system.
    pub fn new(grid: &Grid<u8>, memory: &'a mut Vec<u16>) -> Self {
        let map = Diagonals::of(grid, MAX);
        *memory = vec![BARRED; (1 + TABLES) * map.places];
        let mut tables = memory.chunks_mut(map.places);
        let mut table = |()| tables.next().expect("there is memory for each table");
        let (costs, mut best) = (table(()), [(); TABLES].map(table));
        map.copy(grid, costs);
        best.iter_mut().for_each(|table| table[map.starts[MAX]] = 0);
        let mut stale = [(); 2].map(|()| vec![0; map.starts.len()]);
        stale[1][MAX + MIN..=2 * MAX].fill(0b11);
        let block_shift = map.height.div_ceil(64).next_power_of_two().max(LANES).ilog2();
        Self { map, costs, best, block_shift, stale, work: 0 }
    }

    /// The cost of the bottom right cell, or `None` if a plain search must find it.
    #[inline(always)]
    pub fn run<S: Simd>(mut self, simd: S) -> Option<u16> {
        let (on_map, max_work) = (self.map.on_map.clone(), MAX_REPEATS * self.map.places as u64);
        // `load` takes places of 32 bits.
        u32::try_from(self.map.places).ok()?;
        let mut settled = on_map.start;
        while settled < on_map.end {
            let (mut from, horizon) = (settled, on_map.end.min(settled + STRIDE));
            while let Some(changed) = self.forward(simd, from, horizon) {
                let Some(earliest) = self.backward(simd, changed) else { break };
                from = earliest + MIN;
                if self.work > max_work {
                    return None;
                }
            }
            settled = horizon;
        }
        let goal = self.map.starts[on_map.end - 1] + self.map.height - 1;
        self.best.iter().map(|table| table[goal]).min().filter(|&cost| cost != BARRED)
    }

    /// Sweeps forwards up to `horizon`. Gives the first and last diagonals that changed, if any
    /// did.
    #[inline(always)]
    fn forward<S: Simd>(&mut self, simd: S, from: usize, horizon: usize) -> Option<[usize; 2]> {
        let [mut first, mut last] = [usize::MAX, 0];
        for diagonal in from..horizon {
            if self.relax_diagonal::<S, true>(simd, diagonal) {
                (first, last) = (first.min(diagonal), diagonal);
            }
        }
        (first <= last).then_some([first, last])
    }

    /// Sweeps backwards as far as changes lead. Gives the earliest diagonal that changed, if any
    /// did.
    #[inline(always)]
    fn backward<S: Simd>(&mut self, simd: S, [first, last]: [usize; 2]) -> Option<usize> {
        let (mut diagonal, mut earliest) = (last - MIN, usize::MAX);
        while diagonal >= MAX && diagonal + MAX >= first.min(earliest) {
            if self.relax_diagonal::<S, false>(simd, diagonal) {
                earliest = diagonal;
            }
            diagonal -= 1;
        }
        (earliest != usize::MAX).then_some(earliest)
    }

    /// Relaxes the stale blocks of a diagonal, and marks the blocks that their changes may affect.
    #[inline(always)]
    fn relax_diagonal<S: Simd, const FORWARD: bool>(&mut self, simd: S, diagonal: usize) -> bool {
        let (lanes, shift) = (self.map.lanes(diagonal), self.block_shift);
        let mut blocks = std::mem::take(&mut self.stale[usize::from(FORWARD)][diagonal]);
        blocks &=
            u64::MAX << (lanes.start >> shift) & u64::MAX >> (63 - ((lanes.end - 1) >> shift));
        if blocks == 0 {
            return false;
        }
        let mut near = Near::<FORWARD, MAX> { here: self.map.starts[diagonal], before: [0; MAX] };
        for (start, steps) in near.before.iter_mut().zip(1..) {
            *start = self.map.starts[if FORWARD { diagonal - steps } else { diagonal + steps }];
        }
        let (costs, mut best) =
            (self.costs, self.best.each_mut().map(|table| &mut table[..self.costs.len()]));

        // A change near the edge of a block also affects the block beside it.
        let [mut changed, mut at_low_edge, mut at_high_edge] = [0_u64; 3];
        self.work += u64::from(blocks.count_ones()) << shift;
        while blocks != 0 {
            let (block, bit) = (blocks.trailing_zeros() as usize, blocks & blocks.wrapping_neg());
            let lowered = if 1 << shift == LANES {
                near.relax::<S, TABLES, MIN>(simd, costs, &mut best, block * LANES)
            } else {
                let (first, mut lowered) = ((block << shift).max(lanes.start / LANES * LANES), 0);
                for lane in (first..lanes.end.min((block + 1) << shift)).step_by(LANES) {
                    lowered |= near.relax::<S, TABLES, MIN>(simd, costs, &mut best, lane);
                }
                lowered
            };
            changed |= if lowered != 0 { bit } else { 0 };
            at_low_edge |= if lowered << (LANES - MAX) != 0 { bit } else { 0 };
            at_high_edge |= if lowered >> (LANES - MAX) != 0 { bit } else { 0 };
            blocks ^= bit;
        }
        let [backward, forward] = &mut self.stale;
        for stale in &mut backward[diagonal - MAX..=diagonal - MIN] {
            *stale |= changed | at_low_edge >> 1;
        }
        for stale in &mut forward[diagonal + MIN..=diagonal + MAX] {
            *stale |= changed | at_high_edge << 1;
        }
        changed != 0
    }
}

/// Where a diagonal starts, and those from which a sweep comes to it, nearest first.
struct Near<const FORWARD: bool, const MAX: usize> {
    here: usize,
    before: [usize; MAX],
}

impl<const FORWARD: bool, const MAX: usize> Near<FORWARD, MAX> {
    /// Relaxes one vector of cells from `lane` on. Gives a bit for each cell whose cost fell.
    #[inline(always)]
    fn relax<S: Simd, const TABLES: usize, const MIN: usize>(
        &self,
        simd: S,
        costs: &[u16],
        best: &mut [&mut [u16]; TABLES],
        lane: usize,
    ) -> u32 {
        let along_row = self.offer::<S, MIN, 0>(simd, costs, best[TABLES - 1], lane);
        let along_column = self.offer::<S, MIN, 1>(simd, costs, best[0], lane);
        let offers =
            if TABLES == 1 { [along_row.min(along_column); 2] } else { [along_row, along_column] };
        let (here, mut is_same) = (self.here + lane, fearless_simd::mask16x32::splat(simd, true));
        for (table, offer) in best.iter_mut().zip(offers) {
            let old = load(simd, table, here);
            offer.min(old).store_slice(&mut table[here..here + LANES]);
            is_same &= offer.min(old).simd_eq(old);
        }
        !is_same.to_bitmask() as u32
    }

    /// The least cost of arriving at a vector of cells along a row (`AXIS` 0) or a column (1), by a
    /// run that starts with the cost in `best`.
    #[inline(always)]
    fn offer<S: Simd, const MIN: usize, const AXIS: usize>(
        &self,
        simd: S,
        costs: &[u16],
        best: &[u16],
        lane: usize,
    ) -> u16x32<S> {
        // Where the cells are that lie `steps` back.
        let back = |steps: usize| match steps {
            0 => self.here + lane,
            _ if FORWARD => self.before[steps - 1] + lane - AXIS * steps,
            _ => self.before[steps - 1] + lane + AXIS * steps,
        };
        // From the far end of the longest run, each cell is paid for, and a shorter run may join.
        let mut cost = load(simd, best, back(MAX));
        for steps in (0..MAX).rev() {
            cost = cost.saturating_add(load(simd, costs, back(steps)));
            if steps >= MIN {
                cost = cost.min(load(simd, best, back(steps)));
            }
        }
        cost
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, cells: &[u16], at: usize) -> u16x32<S> {
    // In 32 bits the sum cannot overflow, which spares one of the two tests of the range.
    let at = at as u32 as usize;
    u16x32::from_slice(simd, &cells[at..at + LANES])
}
