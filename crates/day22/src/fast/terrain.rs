//! The cave as bits, in strips of 64 columns.
//!
//! A region depends on those to its left and above, so a row cannot be worked out all at once. But
//! an anti-diagonal can, with a lane of a vector for each column:
//!
//! ```text
//!   step    0 1 2 3
//!           1 2 3 4
//!           2 3 4 5
//! ```
//!
//! Afterwards [`straighten`] turns the diagonals into rows. Erosion levels are kept in Montgomery
//! form, which means multiplied by 2^16. In that form a product modulo 20183 needs no division,
//! only 16-bit multiplications.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i16x32};
use sleigh::{Result, Vectors, check_room};

use crate::parse::Scan;

/// A strip has as many columns as a word has bits.
pub const STRIP: usize = 64;

/// Strips have a multiple of this many rows, the words of the widest vector.
const BLOCK: usize = 8;

const MODULUS: u32 = 20183;
const Q: i16 = MODULUS as i16;
/// `Q` times this is 1 modulo 2^16.
const Q_INVERSE: i16 = (Q as u16).wrapping_pow((1 << 15) - 1) as i16;
/// 3 times this is 1 modulo 2^16.
const THIRD: i16 = 0xaaab_u16 as i16;

/// One strip, a word for each row. What is neither wet nor narrow is rocky.
pub struct Strip {
    pub wet: Vec<u64>,
    pub narrow: Vec<u64>,
}

pub struct Terrain {
    pub rows: usize,
    pub strips: Vec<Strip>,
}

impl Terrain {
    /// The cave up to at least `last_x,last_y`.
    pub fn of(scan: &Scan, last_x: usize, last_y: usize) -> Result<Self> {
        let rows = (last_y + 1).next_multiple_of(BLOCK);
        check_room((last_x / STRIP + 1) * (rows + STRIP) * 2 * size_of::<u64>())?;
        // The first strip is given its own first column, the others the column to their left.
        let mut edge: Vec<i16> = (0..rows + STRIP).map(|y| fixed(scan, 0, y)).collect();
        let strips = (0..=last_x).step_by(STRIP).map(|left| {
            dispatch!(Vectors::current().level(), simd => strip(simd, scan, left, &mut edge))
        });
        Ok(Self { rows, strips: strips.collect() })
    }

    pub fn risk(&self, (x, y): (usize, usize)) -> u64 {
        let risks = self.strips.iter().zip((0..=x).step_by(STRIP)).map(|(strip, left)| {
            let columns = u64::MAX >> (STRIP - 1).saturating_sub(x - left);
            let count =
                |rows: &[u64]| rows[..=y].iter().map(|r| (r & columns).count_ones()).sum::<u32>();
            u64::from(count(&strip.wet) + 2 * count(&strip.narrow))
        });
        risks.sum()
    }
}

/// The erosion level at the target or on an edge, which depends on no other region.
fn fixed(scan: &Scan, x: usize, y: usize) -> i16 {
    let is_target = (x, y) == (scan.target.x as usize, scan.target.y as usize);
    // On an edge, one of the two terms is 0.
    let index = if is_target { 0 } else { x as u32 % MODULUS * 16807 + y as u32 % MODULUS * 48271 };
    let level = (index + scan.depth) % MODULUS;
    ((level << 16) % MODULUS) as i16
}

/// The strip that begins at column `left`. It replaces `edge` with its own last column.
#[inline(always)]
fn strip<S: Simd>(simd: S, scan: &Scan, left: usize, edge: &mut [i16]) -> Strip {
    let (target_x, target_y) = (scan.target.x as usize, scan.target.y as usize);
    let target_lane = target_x.checked_sub(left).filter(|&lane| lane < STRIP);
    let target_step = target_lane.map(|lane| lane + target_y);
    // The mouth has the index 0, so its level is the depth.
    let depth = i16x32::splat(simd, fixed(scan, 0, 0));
    let is_left_edge = i16x32::from_fn(simd, |lane| (left + lane).min(1) as i16).simd_eq(0);

    let (mut wet, mut narrow) = (vec![0; edge.len()], vec![0; edge.len()]);
    // At each step, lane `i` holds the region in column `left + i` and row `step - i`.
    let mut levels = [depth; 2];
    for step in 0..edge.len() {
        let outside = i16x32::splat(simd, edge[step]);
        let mut before = outside;
        for above in &mut levels {
            let beside = before.slide::<31>(*above);
            before = *above;
            *above = erode(simd, beside, *above, depth);
        }
        levels[0] = is_left_edge.select(outside, levels[0]);
        if step < STRIP {
            set_lane(simd, &mut levels, step, fixed(scan, left + step, 0));
        }
        if target_step == Some(step) {
            set_lane(simd, &mut levels, step - target_y, fixed(scan, target_x, target_y));
        }
        if let Some(row) = step.checked_sub(STRIP - 1) {
            edge[row] = levels[1][31];
        }
        (wet[step], narrow[step]) = kinds(simd, levels[0], levels[1]);
    }
    straighten(&mut wet);
    straighten(&mut narrow);
    Strip { wet, narrow }
}

#[inline(always)]
fn set_lane<S: Simd>(simd: S, levels: &mut [i16x32<S>; 2], lane: usize, level: i16) {
    let lanes = i16x32::from_fn(simd, |lane| lane as i16);
    for (vector, first) in levels.iter_mut().zip([0, 32]) {
        *vector = lanes.simd_eq(lane as i16 - first).select(i16x32::splat(simd, level), *vector);
    }
}

/// The high halves of the 32-bit products. The compiler makes one instruction of this.
#[inline(always)]
fn high_product<S: Simd>(simd: S, a: i16x32<S>, b: i16x32<S>) -> i16x32<S> {
    let mut product = [0; 32];
    for lane in 0..32 {
        product[lane] = ((i32::from(a[lane]) * i32::from(b[lane])) >> 16) as i16;
    }
    i16x32::load_array(simd, product)
}

/// `a * b + depth`. Levels stay between `-Q` and `Q`, and are not reduced further.
#[inline(always)]
fn erode<S: Simd>(simd: S, a: i16x32<S>, b: i16x32<S>, depth: i16x32<S>) -> i16x32<S> {
    let multiple = high_product(simd, a * (b * Q_INVERSE), i16x32::splat(simd, Q));
    let product = high_product(simd, a, b) - multiple;
    product + (depth - Q) + ((product >> 15) & Q)
}

/// A bit for each wet region among 64, and for each narrow one.
#[inline(always)]
fn kinds<S: Simd>(simd: S, low: i16x32<S>, high: i16x32<S>) -> (u64, u64) {
    let (low, high) = (thirds(simd, low), thirds(simd, high));
    let thirds = (low >> 8).saturating_narrow(high >> 8);
    (thirds.simd_lt(0).to_bitmask(), thirds.simd_gt(0x40).to_bitmask())
}

/// The plain levels divided by 3 modulo 2^16. That is a little over 0 for remainder 0, over
/// 0xaaaa for remainder 1, and over 0x5555 for remainder 2.
#[inline(always)]
fn thirds<S: Simd>(simd: S, levels: i16x32<S>) -> i16x32<S> {
    let plain = (levels >> 15) - high_product(simd, levels * Q_INVERSE, i16x32::splat(simd, Q));
    (plain + ((plain >> 15) & Q)) * THIRD
}

/// Turns anti-diagonals into rows: bit `i` moves up by `i` words, one binary digit of `i` a pass.
#[inline(always)]
fn straighten(words: &mut Vec<u64>) {
    lift::<32>(words);
    lift::<16>(words);
    lift::<8>(words);
    lift::<4>(words);
    lift::<2>(words);
    lift::<1>(words);
    words.truncate(words.len() - STRIP);
}

#[inline(always)]
fn lift<const BY: usize>(words: &mut [u64]) {
    let staying = u64::MAX / ((1 << BY) + 1);
    for row in 0..words.len() - BY {
        words[row] = words[row] & staying | words[row + BY] & !staying;
    }
}
