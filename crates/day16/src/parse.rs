//! Text to [`Maze`].
//!
//! The largest maze has 25 million tiles, so they go straight from the text into bits.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x64};
use sleigh::Vectors;
use sleigh::prelude::*;

pub const MAX_SIDE: usize = 5000;
const TILES: &[u8] = b"#.SE";

/// A maze with one start and one end.
#[derive(Clone, Debug)]
pub struct Maze {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) start: Point,
    pub(crate) end: Point,
    /// A bit for each tile that is no wall, in rows of `words_for(width)` words.
    pub(crate) open: Vec<u64>,
}

/// How many 64-bit words hold a line of `tiles`. There is always a spare bit at the end, so every
/// line ends in a wall.
pub const fn words_for(tiles: usize) -> usize {
    tiles / 64 + 1
}

/// Parses a rectangle of `#` and `.` with one `S` and one `E`, of up to 5,000 x 5,000 tiles.
pub fn parse(text: &str) -> Result<Maze> {
    whole(text, maze)
}

fn maze(input: &str) -> Parsed<'_, Maze> {
    let (rest, rows) = map_of(TILES).up_to(MAX_SIDE).rows().parse(input)?;
    let (open, letters) = dispatch!(Vectors::current().level(), simd => pack(simd, &rows));
    let [start, end] = match letters[..] {
        [(b'S', start), (b'E', end)] | [(b'E', end), (b'S', start)] => [start, end],
        // A letter is missing or repeated, and this slower parser says which.
        _ => map_with(TILES, b"SE").map(|(_, places)| places).parse(input)?.1,
    };
    Ok((rest, Maze { width: rows[0].len(), height: rows.len(), start, end, open }))
}

/// Returns the open tiles as bits, and the first three letters with their places. A third letter is
/// enough to show that the maze has too many.
#[inline(always)]
fn pack<S: Simd>(simd: S, rows: &[&str]) -> (Vec<u64>, Vec<(u8, Point)>) {
    let words = words_for(rows[0].len());
    let mut open = vec![0; words * rows.len()];
    let mut letters = Vec::new();
    let mut padded = [b'#'; 64];
    for ((row, open), y) in rows.iter().zip(open.chunks_exact_mut(words)).zip(0..) {
        let (chunks, tail) = row.as_bytes().as_chunks::<64>();
        padded[..tail.len()].copy_from_slice(tail);
        for (index, word) in open.iter_mut().enumerate() {
            let tiles = u8x64::load_array_ref(simd, chunks.get(index).unwrap_or(&padded));
            *word = !tiles.simd_eq(b'#').to_bitmask();
            let mut found = *word & !tiles.simd_eq(b'.').to_bitmask();
            while found != 0 && letters.len() < 3 {
                let x = 64 * index + found.trailing_zeros() as usize;
                letters.push((row.as_bytes()[x], Point::new(x as i32, y)));
                found &= found - 1;
            }
        }
    }
    (open, letters)
}
