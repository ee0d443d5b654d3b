//! A breadth-first search on rows of bits.
//!
//! The cells that are the same number of steps from the start form a *front*. With a bit for each
//! cell, the next front is the last one shifted in all four directions, less the walls and the
//! cells that have been reached:
//!
//! ```text
//! front     shifted    unvisited    next front
//! 00000     00100      11011        00000
//! 00100  →  01010   &  11001     =  01000
//! 00000     00100      11111        00100
//! ```
//!
//! One vector instruction does that for 256 cells or more. Each step costs the same however small
//! the front is, so a large map is left to the queue in `ways.rs`.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use grid::{Grid, Point};

use crate::Vectors;
use crate::maps::ways::{UNREACHED, Ways};

/// The most words that a map may take to be flooded.
const MAX_WORDS: usize = 256;

/// The most words in a vector.
const MAX_LANES: usize = 8;

/// The fewest steps between each two of `places`, over the cells of `map` that are open. It is
/// `None` where there is no route, as from a place that is not open.
///
/// ```
/// use grid::{Grid, Point};
///
/// let map = Grid::from_cells(3, b".#....".to_vec());
/// let steps = sleigh::maps::steps_between(&map, |cell| cell != b'#', &[Point::ORIGIN, Point::new(2, 0)]);
/// assert_eq!(steps[0], [Some(0), Some(4)]);
/// ```
///
/// # Panics
/// If a place is off the map.
#[inline]
pub fn steps_between<T: Copy>(
    map: &Grid<T>,
    is_open: impl Fn(T) -> bool,
    places: &[Point],
) -> Vec<Vec<Option<u64>>> {
    among_open(&map.map(|&cell| u8::from(is_open(cell))), places)
}

/// How the steps are counted, which depends on the size of the map.
enum Method {
    Flood(Bits),
    Queue(Ways),
}

fn among_open(open: &Grid<u8>, places: &[Point]) -> Vec<Vec<Option<u64>>> {
    let method = match Bits::of(open) {
        Some(bits) => Method::Flood(bits),
        None => Method::Queue(Ways::over(open, |cell| cell == 1)),
    };
    let mut table = vec![vec![None; places.len()]; places.len()];
    for (from, &start) in places.iter().enumerate().filter(|&(_, &start)| open[start] == 1) {
        // Steps can be walked back, so the earlier places are known already.
        let later = &places[from + 1..];
        let steps = match &method {
            _ if later.is_empty() => Vec::new(),
            Method::Flood(bits) => {
                dispatch!(Vectors::current().level(), simd => bits.flood(simd, start, later))
            }
            Method::Queue(ways) => {
                let targets: Vec<_> = later.iter().map(|&at| ways.index(at)).collect();
                let steps = ways.spread(&[ways.index(start)], &targets);
                targets.iter().map(|&target| steps[target]).collect()
            }
        };
        for (steps, to) in std::iter::once(0).chain(steps).zip(from..) {
            table[from][to] = (steps != UNREACHED).then_some(steps.into());
            table[to][from] = table[from][to];
        }
    }
    table
}

/// A map's open cells as bits. Each row ends in at least one wall, so that no shift leads from one
/// row to the next. There is a margin of walls before the first row and after the last.
struct Bits {
    words: Vec<u64>,
    words_in_row: usize,
}

impl Bits {
    fn of(open: &Grid<u8>) -> Option<Self> {
        let words_in_row = open.width() / 64 + 1;
        let inside = words_in_row * open.height();
        if inside > MAX_WORDS {
            return None;
        }
        let mut words = vec![0; inside.next_multiple_of(MAX_LANES) + 2 * words_in_row];
        for (words, row) in words.chunks_mut(words_in_row).skip(1).zip(open.rows()) {
            for (byte, cells) in row.chunks(8).enumerate() {
                let eight = cells.first_chunk().copied();
                let eight =
                    eight.unwrap_or_else(|| std::array::from_fn(|x| *cells.get(x).unwrap_or(&0)));
                // The product gathers the lowest bit of each byte in the highest byte.
                let gathered = u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
                words[byte / 8] |= gathered << (byte % 8 * 8);
            }
        }
        Some(Self { words, words_in_row })
    }

    /// The word that holds a cell, and the cell's bit in it.
    fn locate(&self, at: Point) -> (usize, u64) {
        ((at.y as usize + 1) * self.words_in_row + at.x as usize / 64, 1 << (at.x % 64))
    }

    /// The steps from `start` to each of `targets`.
    #[inline(always)]
    fn flood<S: Simd>(&self, simd: S, start: Point, targets: &[Point]) -> Vec<u32> {
        // Stores are much faster if the first row begins at a multiple of the vector's size.
        let mut buffers = [(); 3].map(|()| vec![0_u64; self.words.len() + MAX_LANES]);
        let [unvisited, mut front, mut next] = buffers.each_mut().map(|buffer| {
            let skipped =
                buffer[self.words_in_row..].as_ptr().align_offset(8 * MAX_LANES) % MAX_LANES;
            &mut buffer[skipped..][..self.words.len()]
        });
        unvisited.copy_from_slice(&self.words);
        let (word, bit) = self.locate(start);
        front[word] = bit;
        unvisited[word] &= !bit;

        let mut steps = vec![UNREACHED; targets.len()];
        let mut waiting_for: Vec<_> =
            targets.iter().map(|&at| self.locate(at)).enumerate().collect();
        for taken in 0.. {
            while let Some(met) =
                waiting_for.iter().position(|&(_, (word, bit))| front[word] & bit != 0)
            {
                steps[waiting_for.swap_remove(met).0] = taken;
            }
            if waiting_for.is_empty() || !self.advance(simd, front, unvisited, next) {
                break;
            }
            std::mem::swap(&mut front, &mut next);
        }
        steps
    }

    /// Works out the `next` front. Returns whether it has any cell.
    #[inline(always)]
    fn advance<S: Simd>(
        &self,
        simd: S,
        front: &[u64],
        unvisited: &mut [u64],
        next: &mut [u64],
    ) -> bool {
        let (row, lanes) = (self.words_in_row, S::u64s::LEN);
        let inside = front.len() - 2 * row;
        let [above, before, here, after, below] =
            [0, row - 1, row, row + 1, 2 * row].map(|from| &front[from..][..inside]);
        let (unvisited, next) = (&mut unvisited[row..][..inside], &mut next[row..][..inside]);
        let mut any = S::u64s::splat(simd, 0);
        for at in (0..inside / lanes).map(|vector| vector * lanes) {
            let load = |words: &[u64]| S::u64s::from_slice(simd, &words[at..at + lanes]);
            let sideways =
                load(here) << 1 | load(before) >> 63 | load(here) >> 1 | load(after) << 63;
            let reached = (sideways | load(above) | load(below)) & load(unvisited);
            (load(unvisited) ^ reached).store_slice(&mut unvisited[at..at + lanes]);
            reached.store_slice(&mut next[at..at + lanes]);
            any |= reached;
        }
        any.simd_ne(0).any_true()
    }
}
