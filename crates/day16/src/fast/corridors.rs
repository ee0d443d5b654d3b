//! The maze as lines of bits. It is stored once by rows and once by columns, so that the same code
//! can follow a corridor along either axis.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;
use sleigh::prelude::*;

use crate::parse::Maze;

/// A tile as seen along one axis: the number of a line, and an offset within that line.
///
/// The line is the high half of the word and the offset the low half, so rotating the word by 16
/// bits switches to the other axis. The rotation also moves a flag between bit 15 and bit 31, which
/// tells whether lines are rows or columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Hash)]
pub struct Spot(u32);

impl Spot {
    const FLAG: u32 = 1 << 15;

    pub fn in_row(at: Point) -> Self {
        Self((at.y as u32) << 16 | Self::FLAG | at.x as u32)
    }

    /// The axis is 0 along a row, and 1 along a column.
    #[inline(always)]
    pub fn axis(self) -> usize {
        (self.0 >> 31) as usize
    }

    #[inline(always)]
    pub fn offset(self) -> u32 {
        self.0 % Self::FLAG
    }

    #[inline(always)]
    pub fn line(self) -> u32 {
        self.turned().offset()
    }

    /// The index of its [`Word`] among those of its axis, if each line is `words` long.
    #[inline(always)]
    pub fn index(self, words: usize) -> usize {
        self.line() as usize * words + self.offset() as usize / 64
    }

    /// Its bit in its [`Word`].
    #[inline(always)]
    pub fn bit(self) -> u32 {
        self.0 % 64
    }

    /// The spot this many tiles further along the line.
    #[inline(always)]
    pub fn ahead(self, tiles: i32) -> Self {
        Self(self.0.wrapping_add_signed(tiles))
    }

    /// The same tile along the other axis.
    #[inline(always)]
    pub fn turned(self) -> Self {
        Self(self.0.rotate_left(16))
    }

    /// The same tile along its row.
    #[inline(always)]
    pub fn tile(self) -> Self {
        Self(self.0.rotate_left(16 * self.axis() as u32))
    }

    #[inline(always)]
    pub fn distance(self, other: Self) -> Cost {
        let (a, b) = (self.tile(), other.tile());
        Cost::from(a.line().abs_diff(b.line()) + a.offset().abs_diff(b.offset()))
    }
}

/// A word holds 64 tiles of a line.
#[derive(Clone, Copy, Default)]
pub struct Word {
    pub open: u64,
    /// The open tiles with a way out along both axes, and the start and the end.
    pub crossings: u64,
    /// How many crossings all earlier words hold.
    pub earlier: usize,
}

impl Word {
    /// The unbroken run of open tiles around `bit`, as far as this word goes.
    #[inline(always)]
    pub fn run(&self, bit: u32) -> u64 {
        let first = bit + 1 - (self.open << (63 - bit)).leading_ones();
        // Adding 1 at the run's first bit carries through the whole run, and clears just those
        // bits.
        self.open & !self.open.wrapping_add(1 << first)
    }

    /// The number of the first crossing at or after `bit`.
    #[inline(always)]
    pub fn number(&self, bit: u32) -> usize {
        self.earlier + (self.crossings & !(u64::MAX << bit)).count_ones() as usize
    }
}

pub struct Corridors {
    /// The rows, then the columns.
    pub words: Vec<Word>,
    /// For each axis, where its lines begin and how many words each has.
    pub layout: [(usize, usize); 2],
    crossings: usize,
}

impl Corridors {
    /// The most memory that [`of`](Self::of) takes.
    pub fn bytes(maze: &Maze) -> usize {
        let (width, height) = (maze.map.width(), maze.map.height());
        let words = words_for(width) * height + words_for(height) * width;
        words * (size_of::<Word>() + size_of::<u64>())
    }

    #[inline(always)]
    pub fn of(simd: impl Simd, maze: &Maze) -> Self {
        let (row, column) = (words_for(maze.map.width()), words_for(maze.map.height()));
        let rows = open_tiles(simd, &maze.map);
        let columns = transposed(&rows, &maze.map);
        let mut words = vec![Word::default(); rows.len() + columns.len()];
        let (by_row, by_column) = words.split_at_mut(rows.len());
        find_crossings(&rows, row, by_row);
        find_crossings(&columns, column, by_column);

        let mut this = Self { words, layout: [(0, row), (rows.len(), column)], crossings: 0 };
        for tile in [maze.start, maze.end].map(Spot::in_row) {
            for spot in [tile, tile.turned()] {
                let index = this.index(spot);
                this.words[index].crossings |= 1 << spot.bit();
            }
        }
        let mut numbered = 0;
        for word in &mut this.words {
            word.earlier = numbered;
            numbered += word.crossings.count_ones() as usize;
        }
        Self { crossings: numbered / 2, ..this }
    }

    /// How many tiles are crossings. Each has two numbers; the lower one is along its row.
    pub fn crossings(&self) -> usize {
        self.crossings
    }

    /// Where the word of `spot` is.
    #[inline(always)]
    pub fn index(&self, spot: Spot) -> usize {
        let (first, words) = self.layout[spot.axis()];
        first + spot.index(words)
    }

    #[inline(always)]
    pub fn number(&self, crossing: Spot) -> usize {
        self.words[self.index(crossing)].number(crossing.bit())
    }

    /// The next crossing along the line, unless a wall comes first.
    #[inline(always)]
    pub fn after(&self, mut spot: Spot) -> Option<Spot> {
        loop {
            spot = spot.ahead(1);
            let word = &self.words[self.index(spot)];
            let stops = (word.crossings | !word.open) >> spot.bit();
            spot = spot.ahead(stops.trailing_zeros().min(63 - spot.bit()) as i32);
            if stops != 0 {
                return (word.open >> spot.bit() & 1 == 1).then_some(spot);
            }
        }
    }

    /// The previous crossing along the line, unless a wall comes first.
    #[inline(always)]
    pub fn before(&self, mut spot: Spot) -> Option<Spot> {
        loop {
            if spot.offset() == 0 {
                return None;
            }
            spot = spot.ahead(-1);
            let word = &self.words[self.index(spot)];
            let stops = (word.crossings | !word.open) << (63 - spot.bit());
            spot = spot.ahead(-(stops.leading_zeros().min(spot.bit()) as i32));
            if stops != 0 {
                return (word.open >> spot.bit() & 1 == 1).then_some(spot);
            }
        }
    }
}

/// How many 64-bit words hold a line of `tiles`. There is always a spare bit at the end, so every
/// line ends in a wall.
const fn words_for(tiles: usize) -> usize {
    tiles / 64 + 1
}

/// A bit for each tile that is no wall, by rows.
#[inline(always)]
fn open_tiles(simd: impl Simd, map: &Grid<u8>) -> Vec<u64> {
    let words = words_for(map.width());
    let mut open = vec![0; words * map.height()];
    let mut padded = [b'#'; 64];
    for (row, open) in map.rows().zip(open.chunks_exact_mut(words)) {
        let (chunks, tail) = row.as_chunks::<64>();
        padded[..tail.len()].copy_from_slice(tail);
        for (index, word) in open.iter_mut().enumerate() {
            let tiles = u8x64::load_array_ref(simd, chunks.get(index).unwrap_or(&padded));
            *word = !tiles.simd_eq(b'#').to_bitmask();
        }
    }
    open
}

/// Fills `words` from the `open` tiles of lines that are `length` words long.
#[inline(always)]
fn find_crossings(open: &[u64], length: usize, words: &mut [Word]) {
    // A line's last bit is a wall, so nothing leaks from one line into the next.
    let at = |index: usize| open.get(index).copied().unwrap_or(0);
    for (index, (word, &here)) in words.iter_mut().zip(open).enumerate() {
        let along = here << 1 | at(index.wrapping_sub(1)) >> 63 | here >> 1 | at(index + 1) << 63;
        let beside = at(index.wrapping_sub(length)) | at(index + length);
        word.open = here;
        word.crossings = here & along & beside;
    }
}

/// The `open` tiles of `map` by columns. The rows are transposed in squares of 64 x 64 bits.
#[inline(always)]
fn transposed(open: &[u64], map: &Grid<u8>) -> Vec<u64> {
    let (row, column) = (words_for(map.width()), words_for(map.height()));
    let mut columns = vec![0; column * map.width()];
    for (down, rows) in open.chunks(64 * row).enumerate() {
        for (across, columns) in columns.chunks_mut(64 * column).enumerate() {
            let mut square = [0; 64];
            for (word, row) in square.iter_mut().zip(rows.chunks_exact(row)) {
                *word = row[across];
            }
            swap_corners::<32>(&mut square);
            swap_corners::<16>(&mut square);
            swap_corners::<8>(&mut square);
            swap_corners::<4>(&mut square);
            swap_corners::<2>(&mut square);
            swap_corners::<1>(&mut square);
            for (word, column) in square.into_iter().zip(columns.chunks_exact_mut(column)) {
                column[down] = word;
            }
        }
    }
    columns
}

/// In each block of side `2 * HALF`, swaps the top right quarter with the bottom left.
#[inline(always)]
fn swap_corners<const HALF: usize>(square: &mut [u64; 64]) {
    let left = u64::MAX / ((1 << HALF) + 1);
    for block in square.chunks_exact_mut(2 * HALF) {
        let (top, bottom) = block.split_at_mut(HALF);
        for (top, bottom) in top.iter_mut().zip(bottom) {
            let differing = (*top >> HALF ^ *bottom) & left;
            *top ^= differing << HALF;
            *bottom ^= differing;
        }
    }
}
