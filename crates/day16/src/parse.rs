//! Text to [`Maze`].

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x64};
use grid::{Point, Rows, rectangle};
use nom::Parser;
use sleigh::parse::{Parsed, only, whole};
use sleigh::{Result, Vectors};

use crate::maze::{Maze, words_for};

pub const MOST_TILES_A_SIDE: usize = 5000;

/// Parses a rectangle of `#` and `.` with one `S` and one `E`, of up to 5,000 x 5,000 tiles.
pub fn parse(text: &str) -> Result<Maze> {
    whole(text, maze)
}

fn maze(input: &str) -> Parsed<'_, Maze> {
    let (rest, rows) = rectangle(b"#.SE", MOST_TILES_A_SIDE).parse(input)?;
    let (open, marks) = dispatch!(Vectors::current().level(), simd => pack(simd, &rows));
    let letter = |at: Point| rows.lines()[at.y as usize].as_bytes()[at.x as usize];
    let (start, end) = match marks[..] {
        [a, b] if (letter(a), letter(b)) == (b'S', b'E') => (a, b),
        [a, b] if (letter(a), letter(b)) == (b'E', b'S') => (b, a),
        // A second, slower look says what is wrong.
        _ => (only(&rows, 'S')?, only(&rows, 'E')?),
    };
    Ok((rest, Maze { width: rows.width(), height: rows.height(), start, end, open }))
}

/// Returns the open tiles as bits, and the places of the first three letters. A third letter is
/// enough to show that the maze has too many.
#[inline(always)]
fn pack<S: Simd>(simd: S, rows: &Rows) -> (Vec<u64>, Vec<Point>) {
    let words = words_for(rows.width());
    let mut open = vec![0; words * rows.height()];
    let mut marks = Vec::new();
    let mut padded = [b'#'; 64];
    for ((row, open), y) in rows.lines().iter().zip(open.chunks_exact_mut(words)).zip(0..) {
        let (chunks, tail) = row.as_bytes().as_chunks::<64>();
        padded[..tail.len()].copy_from_slice(tail);
        for (index, word) in open.iter_mut().enumerate() {
            let tiles = u8x64::load_array_ref(simd, chunks.get(index).unwrap_or(&padded));
            *word = !tiles.simd_eq(b'#').to_bitmask();
            let mut letters = *word & !tiles.simd_eq(b'.').to_bitmask();
            while letters != 0 && marks.len() < 3 {
                marks.push(Point::new(index as i32 * 64 + letters.trailing_zeros() as i32, y));
                letters &= letters - 1;
            }
        }
    }
    (open, marks)
}
