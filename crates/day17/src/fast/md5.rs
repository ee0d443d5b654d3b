//! MD5's compression function (RFC 1321) for many messages at once.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

pub const LANES: usize = 8;

/// The hash states of eight messages, word by word.
pub type State<S> = [u32x8<S>; 4];

/// A block from each of eight messages, word by word.
pub type Block<S> = [u32x8<S>; 16];

pub const INITIAL: [u32; 4] = [0x6745_2301, 0xefcd_ab89, 0x98ba_dcfe, 0x1032_5476];

/// How much of the new state is wanted.
#[derive(Clone, Copy, PartialEq)]
pub enum Want {
    Everything,
    /// The last three steps do not touch the first word, so they are skipped.
    FirstWord,
}

/// Advances each state by its block.
#[inline(always)]
pub fn compress<S: Simd>(
    simd: S,
    mut states: &mut [State<S>],
    mut blocks: &[Block<S>],
    want: Want,
) {
    // Each step waits for the one before. Three vectors at a time fill those waits, and still fit
    // in sixteen registers. Four are done two and two, so that none is left alone.
    while !states.is_empty() {
        let count = match states.len() {
            1 => interleaved::<S, 1>(simd, states, blocks, want),
            2 | 4 => interleaved::<S, 2>(simd, states, blocks, want),
            _ => interleaved::<S, 3>(simd, states, blocks, want),
        };
        (states, blocks) = (&mut states[count..], &blocks[count..]);
    }
}

/// Compresses `blocks` blocks of nothing in particular, at the best rate that the kernel has.
#[inline(always)]
pub fn churn<S: Simd>(simd: S, blocks: usize) {
    let zero = u32x8::splat(simd, 0);
    let (mut states, block) = ([[zero; 4]; 3], [[zero; 16]; 3]);
    for _ in 0..blocks.div_ceil(3 * LANES) {
        compress(simd, &mut states, std::hint::black_box(&block), Want::FirstWord);
    }
    std::hint::black_box(states);
}

/// Compresses the first `N`, and returns `N`. Unrolled it is long, so all callers share one copy.
#[inline(never)]
fn interleaved<S: Simd, const N: usize>(
    simd: S,
    states: &mut [State<S>],
    blocks: &[Block<S>],
    want: Want,
) -> usize {
    simd.vectorize(
        #[inline(always)]
        move || {
            let states: &mut [State<S>; N] = states.first_chunk_mut().expect("N states");
            let blocks: &[Block<S>; N] = blocks.first_chunk().expect("a block for each state");
            let mut work = *states;
            macro_rules! steps {
                ($($index:literal)*) => { $(step::<S, N, $index>(&mut work, blocks);)* };
            }
            steps!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
            steps!(16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31);
            steps!(32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47);
            steps!(48 49 50 51 52 53 54 55 56 57 58 59 60);
            if want == Want::Everything {
                steps!(61 62 63);
            }
            for (state, work) in states.iter_mut().zip(work) {
                for (word, work) in state.iter_mut().zip(work) {
                    *word += work;
                }
            }
        },
    );
    N
}

#[inline(always)]
fn step<S: Simd, const N: usize, const I: usize>(work: &mut [State<S>; N], blocks: &[Block<S>; N]) {
    let rotation = ROTATIONS[I / 16][I % 4];
    // The words take turns at being `a`, rather than move.
    let first = (64 - I) % 4;
    for (words, block) in work.iter_mut().zip(blocks) {
        let (b, c, d) = (words[(first + 1) % 4], words[(first + 2) % 4], words[(first + 3) % 4]);
        let (mixed, word) = match I / 16 {
            0 => (d ^ (b & (c ^ d)), I),
            1 => (c ^ (d & (b ^ c)), 5 * I + 1),
            2 => (b ^ c ^ d, 3 * I + 5),
            _ => (c ^ (b | !d), 7 * I),
        };
        let sum = words[first] + block[word % 16] + SINES[I] + mixed;
        words[first] = b + ((sum << rotation) | (sum >> (32 - rotation)));
    }
}

const ROTATIONS: [[u32; 4]; 4] =
    [[7, 12, 17, 22], [5, 9, 14, 20], [4, 11, 16, 23], [6, 10, 15, 21]];

/// The whole part of 2^32 |sin(i + 1)|.
#[rustfmt::skip]
const SINES: [u32; 64] = [
    0xd76a_a478, 0xe8c7_b756, 0x2420_70db, 0xc1bd_ceee,
    0xf57c_0faf, 0x4787_c62a, 0xa830_4613, 0xfd46_9501,
    0x6980_98d8, 0x8b44_f7af, 0xffff_5bb1, 0x895c_d7be,
    0x6b90_1122, 0xfd98_7193, 0xa679_438e, 0x49b4_0821,
    0xf61e_2562, 0xc040_b340, 0x265e_5a51, 0xe9b6_c7aa,
    0xd62f_105d, 0x0244_1453, 0xd8a1_e681, 0xe7d3_fbc8,
    0x21e1_cde6, 0xc337_07d6, 0xf4d5_0d87, 0x455a_14ed,
    0xa9e3_e905, 0xfcef_a3f8, 0x676f_02d9, 0x8d2a_4c8a,
    0xfffa_3942, 0x8771_f681, 0x6d9d_6122, 0xfde5_380c,
    0xa4be_ea44, 0x4bde_cfa9, 0xf6bb_4b60, 0xbebf_bc70,
    0x289b_7ec6, 0xeaa1_27fa, 0xd4ef_3085, 0x0488_1d05,
    0xd9d4_d039, 0xe6db_99e5, 0x1fa2_7cf8, 0xc4ac_5665,
    0xf429_2244, 0x432a_ff97, 0xab94_23a7, 0xfc93_a039,
    0x655b_59c3, 0x8f0c_cc92, 0xffef_f47d, 0x8584_5dd1,
    0x6fa8_7e4f, 0xfe2c_e6e0, 0xa301_4314, 0x4e08_11a1,
    0xf753_7e82, 0xbd3a_f235, 0x2ad7_d2bb, 0xeb86_d391,
];
