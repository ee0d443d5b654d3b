//! MD5's compression function (RFC 1321) for many messages at once.

use fearless_simd::prelude::*;

/// The hash states of a vector of messages, word by word.
pub type State<S> = [<S as Simd>::u32s; 4];

/// A block from each of those messages, word by word.
pub type Block<S> = [<S as Simd>::u32s; 16];

const INITIAL: [u32; 4] = [0x6745_2301, 0xefcd_ab89, 0x98ba_dcfe, 0x1032_5476];

/// How much of the new state is wanted.
#[derive(Clone, Copy, PartialEq)]
pub enum Want {
    Everything,
    /// The last three steps do not touch the first word, so they are skipped.
    FirstWord,
}

/// The state of one message after these blocks.
pub fn state_after(blocks: &[[u8; 64]]) -> [u32; 4] {
    let mut state = INITIAL;
    ::md5::block_api::compress(&mut state, blocks);
    state
}

/// Compresses this many empty blocks at the kernel's best rate, for the benchmark.
#[inline(always)]
pub fn compress_only<S: Simd>(simd: S, blocks: usize) {
    let zero = S::u32s::splat(simd, 0);
    let (mut states, block) = ([[zero; 4]; 3], [[zero; 16]; 3]);
    for _ in 0..blocks.div_ceil(3 * S::u32s::LEN) {
        compress(simd, &mut states, std::hint::black_box(&block), Want::FirstWord);
    }
    std::hint::black_box(states);
}

/// Advances each state by its block. It is long, so all callers share one copy.
#[inline(never)]
pub fn compress<S: Simd, const N: usize>(
    simd: S,
    states: &mut [State<S>; N],
    blocks: &[Block<S>; N],
    want: Want,
) {
    simd.vectorize(
        #[inline(always)]
        move || {
            let mut work = *states;
            for group in 0..4 {
                four_steps::<S, N, 0>(&mut work, blocks, group, true);
            }
            for group in 0..4 {
                four_steps::<S, N, 1>(&mut work, blocks, group, true);
            }
            for group in 0..4 {
                four_steps::<S, N, 2>(&mut work, blocks, group, true);
            }
            for group in 0..4 {
                let all = group < 3 || want == Want::Everything;
                four_steps::<S, N, 3>(&mut work, blocks, group, all);
            }
            for (state, work) in states.iter_mut().zip(work) {
                for (word, work) in state.iter_mut().zip(work) {
                    *word += work;
                }
            }
        },
    );
}

/// One step for each word of the state, or for the first word only.
#[inline(always)]
fn four_steps<S: Simd, const N: usize, const ROUND: usize>(
    work: &mut [State<S>; N],
    blocks: &[Block<S>; N],
    group: usize,
    all: bool,
) {
    step::<S, N, ROUND, 0>(work, blocks, group);
    if all {
        step::<S, N, ROUND, 1>(work, blocks, group);
        step::<S, N, ROUND, 2>(work, blocks, group);
        step::<S, N, ROUND, 3>(work, blocks, group);
    }
}

#[inline(always)]
fn step<S: Simd, const N: usize, const ROUND: usize, const TURN: usize>(
    work: &mut [State<S>; N],
    blocks: &[Block<S>; N],
    group: usize,
) {
    let (index, rotation) = (16 * ROUND + 4 * group + TURN, ROTATIONS[ROUND][TURN]);
    let word = [index, 5 * index + 1, 3 * index + 5, 7 * index][ROUND] % 16;
    // RFC 1321 rotates the four words after each step. Here they stay, and their roles rotate.
    let a = (4 - TURN) % 4;
    for (words, block) in work.iter_mut().zip(blocks) {
        let (b, c, d) = (words[(a + 1) % 4], words[(a + 2) % 4], words[(a + 3) % 4]);
        let mixed = if const { ROUND == 0 } {
            d ^ (b & (c ^ d))
        } else if const { ROUND == 1 } {
            c ^ (d & (b ^ c))
        } else if const { ROUND == 2 } {
            b ^ c ^ d
        } else {
            c ^ (b | !d)
        };
        let sum = words[a] + block[word] + SINES[index] + mixed;
        words[a] = b + ((sum << rotation) | (sum >> (32 - rotation)));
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
