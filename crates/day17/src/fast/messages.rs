//! Many messages of one length that grow a byte at a time, kept ready to hash.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use super::md5::{Block, INITIAL, LANES, State, Want, compress};

/// The byte that follows every message.
const END_MARK: u32 = 0x80;

/// The word of the last block that holds the length. A message that reaches it needs another block.
const LENGTH_WORD: usize = 14;

pub struct Messages<S: Simd> {
    length: usize,
    /// The hash state after each message's full blocks.
    states: Vec<State<S>>,
    /// The rest of each message, then the end mark and zeros.
    blocks: Vec<Block<S>>,
    hashes: Vec<State<S>>,
    /// Blocks with only a length, for when it does not fit after the message.
    spill: Vec<Block<S>>,
}

impl<S: Simd> Messages<S> {
    /// Eight messages that read `prefix`.
    #[inline(always)]
    pub fn new(simd: S, prefix: &[u8]) -> Self {
        let zero = u32x8::splat(simd, 0);
        let mut messages = Self {
            length: 0,
            states: vec![[
                zero + INITIAL[0],
                zero + INITIAL[1],
                zero + INITIAL[2],
                zero + INITIAL[3],
            ]],
            blocks: vec![[zero; 16]],
            hashes: Vec::new(),
            spill: Vec::new(),
        };
        messages.blocks[0][0] = zero + END_MARK;
        for &byte in prefix {
            messages.push(simd, std::iter::once(u32x8::splat(simd, byte.into())));
        }
        messages
    }

    /// Keeps this many vectors of messages. New ones are copies.
    #[inline(always)]
    pub fn resize(&mut self, vectors: usize) {
        self.states.truncate(vectors);
        self.blocks.truncate(vectors);
        while self.states.len() < vectors {
            self.states.extend_from_within(..1);
            self.blocks.extend_from_within(..1);
        }
    }

    /// For each pair in turn, copies the first lane's message over the second's.
    #[inline(always)]
    pub fn copy(&mut self, pairs: &[(u32, u32)]) {
        // A fixed number of words lets the compiler unroll the loop. That saves more time than
        // copying a few unused words costs.
        match self.length % 64 {
            ..=16 => copy_lanes::<S, 4>(&mut self.states, &mut self.blocks, pairs),
            17..=32 => copy_lanes::<S, 8>(&mut self.states, &mut self.blocks, pairs),
            33..=48 => copy_lanes::<S, 12>(&mut self.states, &mut self.blocks, pairs),
            _ => copy_lanes::<S, 16>(&mut self.states, &mut self.blocks, pairs),
        }
    }

    /// Adds a byte to each message.
    #[inline(always)]
    pub fn push(&mut self, simd: S, bytes: impl Iterator<Item = u32x8<S>>) {
        let (word, shift) = (self.length % 64 / 4, (self.length % 4 * 8) as u32);
        self.length += 1;
        let (next_word, next_shift) = (self.length % 64 / 4, (self.length % 4 * 8) as u32);
        let full = self.length.is_multiple_of(64);
        let zero = u32x8::splat(simd, 0);
        for (block, byte) in self.blocks.iter_mut().zip(bytes) {
            block[word] ^= (byte ^ END_MARK) << shift;
            if !full {
                let kept = if next_shift == 0 { zero } else { block[next_word] };
                block[next_word] = kept | (END_MARK << next_shift);
            }
        }
        if full {
            compress(simd, &mut self.states, &self.blocks, Want::Everything);
            self.blocks.fill([zero; 16]);
            self.blocks.iter_mut().for_each(|block| block[0] = zero + END_MARK);
        }
    }

    /// How many blocks a hash takes at this length, counting one that `push` has just finished.
    pub fn blocks_needed(&self) -> u64 {
        1 + u64::from(self.spills() || self.length.is_multiple_of(64))
    }

    /// The messages' hashes. Only the first word of each is right.
    #[inline(always)]
    pub fn hash(&mut self, simd: S) -> &[State<S>] {
        self.hashes.clone_from(&self.states);
        let last = if self.spills() {
            compress(simd, &mut self.hashes, &self.blocks, Want::Everything);
            self.spill.resize(self.blocks.len(), [u32x8::splat(simd, 0); 16]);
            &mut self.spill
        } else {
            &mut self.blocks
        };
        for block in last.iter_mut() {
            block[LENGTH_WORD] = u32x8::splat(simd, self.length as u32 * 8);
        }
        compress(simd, &mut self.hashes, last, Want::FirstWord);
        &self.hashes
    }

    fn spills(&self) -> bool {
        self.length % 64 >= 4 * LENGTH_WORD
    }
}

#[inline(always)]
#[allow(clippy::needless_range_loop, reason = "both lanes may be in one vector")]
fn copy_lanes<S: Simd, const WORDS: usize>(
    states: &mut [State<S>],
    blocks: &mut [Block<S>],
    pairs: &[(u32, u32)],
) {
    let blocks = &mut blocks[..states.len()];
    for &(from, to) in pairs {
        let (from, to) = (from as usize, to as usize);
        for word in 0..4 {
            states[to / LANES][word][to % LANES] = states[from / LANES][word][from % LANES];
        }
        for word in 0..WORDS {
            blocks[to / LANES][word][to % LANES] = blocks[from / LANES][word][from % LANES];
        }
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;
    use md5::{Digest, Md5};
    use sleigh::{Random, Vectors};

    use super::*;

    fn check<S: Simd>(simd: S, vectors: usize) {
        let mut random = Random::new(vectors as u64);
        let mut plain = vec![b"key".to_vec(); vectors * LANES];
        let mut messages = Messages::new(simd, b"key");
        messages.resize(vectors);
        for _ in 0..200 {
            let hashes = messages.hash(simd);
            for (lane, text) in plain.iter().enumerate() {
                let word = hashes[lane / LANES][0][lane % LANES];
                assert_eq!(word.to_le_bytes(), Md5::digest(text)[..4], "length {}", text.len());
            }
            let (from, to) = (random.within(0..plain.len()), random.within(0..plain.len()));
            messages.copy(&[(from as u32, to as u32)]);
            plain[to] = plain[from].clone();
            plain.iter_mut().for_each(|text| text.push(random.within(0..256) as u8));
            let last = |text: &Vec<u8>| u32::from(text[text.len() - 1]);
            let bytes = plain.chunks(LANES).map(|texts| u32x8::from_fn(simd, |i| last(&texts[i])));
            messages.push(simd, bytes);
        }
    }

    #[test]
    fn hashes_match_md5_across_block_boundaries() {
        for level in Vectors::available() {
            (1..=5).for_each(|vectors| dispatch!(level.level(), simd => check(simd, vectors)));
        }
    }
}
