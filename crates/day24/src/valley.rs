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
    /// After this many minutes the weather repeats.
    period: usize,
}

impl Valley {
    /// `map` has the walls, and the gates are at these inside columns.
    pub(crate) fn new(map: Grid<u8>, entrance: i32, exit: i32) -> Self {
        let (width, height) = (map.width() - 2, map.height() - 2);
        // The period is the least common multiple of the sides.
        let (mut divisor, mut rest) = (width, height);
        while rest > 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        let (entrance, exit) = (Point::new(entrance, -1), Point::new(exit, height as i32));
        Self { map, width, height, entrance, exit, period: width / divisor * height }
    }

    /// The valley without the two `calmed` kinds of blizzard, whose first leg is this one's `leg`.
    pub(crate) fn without(&self, calmed: [u8; 2], leg: u8) -> Self {
        let map = self.map.map(|cell| if calmed.contains(cell) { b'.' } else { *cell });
        let period = if calmed.contains(&b'^') { self.width } else { self.height };
        let (entrance, exit) = self.gates(leg);
        Self { map, entrance, exit, period, ..*self }
    }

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

    pub(crate) fn period(&self) -> usize {
        self.period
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
