//! Fills in the dead ends of a maze.
//!
//! A cell with just one way out is shut. That may leave the cell beside it with just one way out, and
//! so on. All dead ends shrink in turn, a cell at a time, so the processor can work on many at once.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x32};

use crate::maps::ways::Ways;
use crate::{Vectors, each_bit};

impl Ways {
    /// Every step must be one that can be taken back. A cell stays if it has a bit beside its ways.
    pub(crate) fn close_dead_ends(&mut self) {
        let (mut queue, turns) = (Vec::new(), self.turns());
        dispatch!(Vectors::current().level(), simd => self.find_dead_ends(simd, &mut queue));
        // The dead ends that are still growing are moved to the front, without a branch.
        while !queue.is_empty() {
            let mut kept = 0;
            for index in 0..queue.len() {
                let cell = queue[index] as usize;
                let (offset, back) = turns.of(std::mem::take(&mut self.bits[cell]));
                let next = cell.wrapping_add_signed(offset);
                self.bits[next] &= !back;
                queue[kept] = next as u32;
                kept += usize::from(turns.of(self.bits[next]).1 != 0);
            }
            queue.truncate(kept);
        }
    }

    /// The last few cells are not looked at, as a dead end that is left does no harm.
    #[inline(always)]
    fn find_dead_ends<S: Simd>(&self, simd: S, found: &mut Vec<u32>) {
        for (cells, first) in self.bits.as_chunks().0.iter().zip((0..).step_by(32)) {
            let ways = u8x32::load_array_ref(simd, cells);
            let has_one = (ways & (ways - 1)).simd_eq(0) & (ways & 15).simd_ne(0);
            for place in each_bit(has_one.to_bitmask()) {
                found.push(first + place as u32);
            }
        }
    }
}
