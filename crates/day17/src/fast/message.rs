//! A route's message in a few words.
//!
//! All routes of one length share most of their message: its length, its padding, and at first the
//! passcode. So a route keeps only two bits for each move since its last full block. They say how
//! that byte differs from the *common* message, which is that of a route that always goes up.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use super::doors::LETTERS;
use super::md5::Block;

/// The byte that follows every message.
const END_MARK: u8 = 0x80;

/// Each door's letter as it differs from that of the door up.
const DIFFERENCES: [u8; 16] = {
    let [up, down, left, right] = LETTERS;
    [0, down ^ up, left ^ up, right ^ up, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
};

/// The end of the common message.
#[derive(Clone)]
pub struct Common {
    /// The length of the whole message, in bytes.
    length: usize,
    /// How many of them come after the blocks that the routes' states include; at most 64.
    tail: usize,
    /// Those bytes, with their padding. That takes one block, or two if it does not fit.
    padded: [[[u8; 4]; 16]; 2],
}

impl Common {
    pub fn new(tail: &[u8], length: usize) -> Self {
        let mut common = Self { length, tail: tail.len(), padded: [[[0; 4]; 16]; 2] };
        common.bytes()[..tail.len()].copy_from_slice(tail);
        common.pad();
        common
    }

    /// Adds a move.
    pub fn push(&mut self) {
        if self.is_full() {
            self.tail = 0;
            self.padded = [[[0; 4]; 16]; 2];
        }
        let tail = self.tail;
        self.bytes()[tail] = LETTERS[0];
        self.tail += 1;
        self.length += 1;
        self.pad();
    }

    fn bytes(&mut self) -> &mut [u8] {
        self.padded.as_flattened_mut().as_flattened_mut()
    }

    fn pad(&mut self) {
        let (tail, bits) = (self.tail, 8 * self.length as u64);
        let place = 64 * self.blocks() - 8;
        let bytes = self.bytes();
        // The length is moving to the second block, and must leave nothing behind in the first.
        if tail == 56 {
            bytes[56..64].fill(0);
        }
        bytes[tail] = END_MARK;
        bytes[place..place + 8].copy_from_slice(&bits.to_le_bytes());
    }

    /// How many blocks a hash takes.
    pub fn blocks(&self) -> usize {
        if self.tail < 56 { 1 } else { 2 }
    }

    /// Whether the tail is a whole block, so that the next move begins another.
    pub fn is_full(&self) -> bool {
        self.tail == 64
    }

    /// Which of a route's four words of moves takes the next, and at which bit. Each byte of such a
    /// word serves that byte of four words of the block.
    pub fn next_place(&self) -> (usize, u32) {
        let byte = self.tail % 64;
        (byte / 16, (8 * (byte % 4) + 2 * (byte / 4 % 4)) as u32)
    }

    /// Writes the first block of a vector of routes, given each of their words of `moves`.
    #[inline(always)]
    pub fn first_block<S: Simd>(
        &self,
        simd: S,
        moves: impl Fn(usize) -> S::u32s,
        block: &mut Block<S>,
    ) {
        let differences = S::u8s::block_splat(u8x16::load_array(simd, DIFFERENCES));
        for (quarter, words) in block.as_chunks_mut::<4>().0.iter_mut().enumerate() {
            let common = |index: usize| u32::from_le_bytes(self.padded[0][4 * quarter + index]);
            if 16 * quarter < self.tail {
                for (index, word) in words.iter_mut().enumerate() {
                    let doors = (moves(quarter) >> (2 * index as u32) & 0x0303_0303).to_bytes();
                    let differing = differences.swizzle_dyn_within_blocks(doors);
                    *word = S::u32s::from_bytes(differing) ^ common(index);
                }
            } else {
                for (index, word) in words.iter_mut().enumerate() {
                    *word = S::u32s::splat(simd, common(index));
                }
            }
        }
    }

    /// Writes the second block, which is only padding.
    #[inline(always)]
    pub fn second_block<S: Simd>(&self, simd: S, block: &mut Block<S>) {
        for (word, bytes) in block.iter_mut().zip(self.padded[1]) {
            *word = S::u32s::splat(simd, u32::from_le_bytes(bytes));
        }
    }
}
