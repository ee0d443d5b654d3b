//! A long list of points, read a vector of bytes at a time.
//!
//! Each lane looks at the bytes before its own, and works out the number that would end there. Only
//! the lanes that hold no digit really follow a number, and one instruction packs those together:
//!
//! ```text
//! text       5  ,  4  2  ⏎  1  7  ,  0  ⏎
//! before it  .  5  .  4 42  .  1 17  .  0
//! packed     5 42 17  0      with the marks  ,  ⏎  ,  ⏎
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x32};
use sleigh::Vectors;
use sleigh::prelude::*;

const LANES: usize = 32;

/// The most digits that a number may have here.
const MAX_DIGITS: usize = 3;

/// The points of a `text` that has only lines of `x,y` with short numbers. Any other text is `None`.
pub fn plain_points(text: &str) -> Option<Vec<Point>> {
    let list = text.trim_end_matches('\n').as_bytes();
    dispatch!(Vectors::current().level(), simd => Numbers::of(simd, list)?.points())
}

/// For each number, its last two digits, its hundreds, and the byte that follows it.
struct Numbers([Vec<u8>; 3]);

impl Numbers {
    #[inline(always)]
    fn of<S: Simd>(simd: S, list: &[u8]) -> Option<Self> {
        let text = [&[b'\n'; MAX_DIGITS + 1], list, &[b'\n'; LANES]].concat();
        let mut packed = [(); 3].map(|()| vec![0; list.len() / 2 + 1 + LANES]);
        let (zero, mut count) = (u8x32::splat(simd, 0), 0);
        for start in (0..=list.len()).step_by(LANES) {
            let window = &text[start..][..MAX_DIGITS + 1 + LANES];
            let [thousands, hundreds, tens, ones, here] = [
                u8x32::from_slice(simd, &window[..LANES]) - b'0',
                u8x32::from_slice(simd, &window[1..][..LANES]) - b'0',
                u8x32::from_slice(simd, &window[2..][..LANES]) - b'0',
                u8x32::from_slice(simd, &window[3..][..LANES]) - b'0',
                u8x32::from_slice(simd, &window[4..][..LANES]) - b'0',
            ];
            let (has_tens, is_end) = (tens.simd_le(9), here.simd_gt(9));
            let has_hundreds = has_tens & hundreds.simd_le(9);
            let is_irregular = ones.simd_gt(9) | has_hundreds & thousands.simd_le(9);
            let in_list = u64::MAX >> (63 - (list.len() - start).min(LANES - 1));
            let ends = is_end.to_bitmask() & in_list;
            if ends & is_irregular.to_bitmask() != 0 {
                return None;
            }
            let parts = [
                ones + has_tens.select(tens * 10, zero),
                has_hundreds.select(hundreds, zero),
                here + b'0',
            ];
            for (packed, part) in packed.iter_mut().zip(parts) {
                part.compress(is_end).store_slice(&mut packed[count..][..LANES]);
            }
            count += ends.count_ones() as usize;
        }
        packed.iter_mut().for_each(|packed| packed.truncate(count));
        Some(Self(packed))
    }

    /// The points, if the numbers are followed by a comma and a line end in turn.
    #[inline(always)]
    fn points(&self) -> Option<Vec<Point>> {
        let [low, high, after] = &self.0;
        let (pairs, []) = after.as_chunks::<2>() else { return None };
        // These loops have no branch, so the compiler makes vector code of them.
        let mut is_regular = true;
        for &pair in pairs {
            is_regular &= u16::from_ne_bytes(pair) == u16::from_ne_bytes(*b",\n");
        }
        let mut points = vec![Point::ORIGIN; pairs.len()];
        for (at, (low, high)) in
            points.iter_mut().zip(low.as_chunks::<2>().0.iter().zip(high.as_chunks::<2>().0))
        {
            let number = |axis: usize| i32::from(low[axis]) + 100 * i32::from(high[axis]);
            *at = Point::new(number(0), number(1));
        }
        is_regular.then_some(points)
    }
}
