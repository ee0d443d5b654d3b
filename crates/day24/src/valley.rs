//! The parsed valley.

use grid::{Grid, Point};

/// A valley at minute 0. Its inside begins at `0,0`, so the entrance is in row -1.
#[derive(Clone, Debug)]
pub struct Valley {
    /// The characters as they were written, walls and all.
    pub(crate) map: Grid<u8>,
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) entrance: Point,
    pub(crate) exit: Point,
}

impl Valley {
    #[inline]
    pub(crate) fn is_inside(&self, at: Point) -> bool {
        (at.x as usize) < self.width && (at.y as usize) < self.height
    }

    /// The inside of row `y`.
    #[inline]
    pub(crate) fn row(&self, y: usize) -> &[u8] {
        &self.map.cells()[(y + 1) * (self.width + 2) + 1..][..self.width]
    }

    /// 32 cells from inside column `x` of row `y`. Those past the row's end are arbitrary.
    #[inline(always)]
    pub(crate) fn cells_from(&self, x: usize, y: usize) -> [u8; 32] {
        let rest = &self.map.cells()[(y + 1) * (self.width + 2) + 1 + x..];
        match rest.first_chunk() {
            Some(&cells) => cells,
            None => padded(rest),
        }
    }

    /// After this many minutes the weather repeats: the least common multiple of the sides.
    pub(crate) fn period(&self) -> usize {
        let (mut divisor, mut rest) = (self.width, self.height);
        while rest > 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        self.width / divisor * self.height
    }

    /// The gates that a leg leads from and to. Legs count from 0.
    #[inline]
    pub(crate) fn gates(&self, leg: u8) -> (Point, Point) {
        if leg.is_multiple_of(2) { (self.entrance, self.exit) } else { (self.exit, self.entrance) }
    }
}

#[cold]
fn padded(cells: &[u8]) -> [u8; 32] {
    let mut all = [b'#'; 32];
    all[..cells.len()].copy_from_slice(cells);
    all
}
