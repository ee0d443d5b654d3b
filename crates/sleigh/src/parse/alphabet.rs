//! The characters that a map may have, and a fast test for them.
//!
//! A byte has two hex digits. One table gives, for each low digit, the set of high digits with
//! which it makes a character of the alphabet. ASCII has only eight high digits, so that set fits
//! in a byte. A vector instruction looks up a whole vector of bytes in such a table at once, so the
//! test costs the same for an alphabet of any size.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x16};

use crate::Vectors;

/// The alphabet of a map that may hold any visible ASCII character. If it also has spaces, read it
/// with [`ragged_map`](super::ragged_map).
///
/// ```
/// use sleigh::parse::{ANY, map_of, whole};
///
/// assert_eq!(whole("a7$\n~Z.\n", map_of(ANY))?.cells(), b"a7$~Z.");
/// # Ok::<(), sleigh::Error>(())
/// ```
pub const ANY: &[u8] =
    br##"!"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\]^_`abcdefghijklmnopqrstuvwxyz{|}~"##;

/// The bit of each high digit in a set. A digit that ASCII does not have is in no set.
const HIGH_BITS: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];

pub struct Alphabet {
    /// For each low digit, its set of high digits.
    high_digits: [u8; 16],
    vectors: Vectors,
}

impl Alphabet {
    /// The alphabet of `cells`, or `None` if one of them is neither visible ASCII nor the space.
    pub fn of(cells: impl Iterator<Item = u8>) -> Option<Self> {
        let mut high_digits = [0; 16];
        for cell in cells {
            if cell != b' ' && !cell.is_ascii_graphic() {
                return None;
            }
            high_digits[usize::from(cell % 16)] |= HIGH_BITS[usize::from(cell / 16)];
        }
        Some(Self { high_digits, vectors: Vectors::current() })
    }

    pub fn contains(&self, byte: u8) -> bool {
        self.high_digits[usize::from(byte % 16)] & HIGH_BITS[usize::from(byte / 16)] != 0
    }

    /// How many bytes at the start of `bytes` are in the alphabet.
    #[inline]
    pub fn count_leading(&self, bytes: &[u8]) -> usize {
        dispatch!(self.vectors.level(), simd => self.count_with(simd, bytes))
    }

    #[inline(always)]
    fn count_with<S: Simd>(&self, simd: S, bytes: &[u8]) -> usize {
        let high_digits = S::u8s::block_splat(u8x16::load_array(simd, self.high_digits));
        let high_bits = S::u8s::block_splat(u8x16::load_array(simd, HIGH_BITS));
        let mut rest = bytes;
        while let Some((chunk, after)) = rest.split_at_checked(S::u8s::LEN) {
            let chunk = S::u8s::from_slice(simd, chunk);
            // Processors have no shift for single bytes, so whole words are shifted and masked.
            let high = (S::u32s::from_bytes(chunk) >> 4 & 0x0f0f_0f0f).to_bytes();
            let known = high_digits.swizzle_dyn_within_blocks(chunk & 15)
                & high_bits.swizzle_dyn_within_blocks(high);
            let foreign = known.simd_eq(0).to_bitmask();
            if foreign != 0 {
                return bytes.len() - rest.len() + foreign.trailing_zeros() as usize;
            }
            rest = after;
        }
        bytes.len() - rest.len() + rest.iter().take_while(|&&byte| self.contains(byte)).count()
    }
}

/// The `cells` in quotes, for a message. A long run of them, such as all letters, is given by its
/// ends.
pub fn listed(cells: &[u8]) -> String {
    let quoted = |&cell: &u8| format!("{:?}", char::from(cell));
    let mut names = Vec::new();
    for run in cells.chunk_by(|a, b| a.wrapping_add(1) == *b) {
        match run {
            [first, .., last] if run.len() > 10 => {
                names.push(format!("{} to {}", quoted(first), quoted(last)));
            }
            _ => names.extend(run.iter().map(quoted)),
        }
    }
    names.join(" ")
}
