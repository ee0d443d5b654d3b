//! The parsed maze.

use grid::Point;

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

impl Maze {
    /// Whether a reindeer can stand on `at`. Off the grid is wall.
    #[inline]
    pub(crate) fn is_open(&self, at: Point) -> bool {
        let (x, y) = (at.x as usize, at.y as usize);
        x < self.width
            && y < self.height
            && self.open[y * words_for(self.width) + x / 64] >> (x % 64) & 1 == 1
    }
}
