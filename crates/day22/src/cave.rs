//! The cave, worked out as far as anyone has looked.

use std::cell::RefCell;

use grid::Point;

use crate::Scan;

pub const MODULUS: u32 = 20183;
const X_FACTOR: u32 = 16807;
const Y_FACTOR: u32 = 48271;

/// A region's type. Its number is its risk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Region {
    Rocky,
    Wet,
    Narrow,
}

impl Region {
    #[inline]
    pub fn of(erosion: u32) -> Self {
        [Self::Rocky, Self::Wet, Self::Narrow][erosion as usize % 3]
    }
}

impl Scan {
    /// The erosion level of a region with this geologic index.
    #[inline]
    pub(crate) fn erode(&self, index: u32) -> u32 {
        (index % MODULUS + self.depth) % MODULUS
    }

    /// The erosion level at `x,y` where that does not depend on other regions.
    #[inline]
    pub(crate) fn fixed_erosion(&self, x: usize, y: usize) -> Option<u32> {
        let index = match (x as u32, y as u32) {
            (x, y) if Point::new(x as i32, y as i32) == self.target => 0,
            (x, 0) => x % MODULUS * X_FACTOR,
            (0, y) => y % MODULUS * Y_FACTOR,
            _ => return None,
        };
        Some(self.erode(index))
    }
}

pub struct Cave {
    pub scan: Scan,
    /// Erosion levels. No row is longer than the one above, on which it depends.
    rows: RefCell<Vec<Vec<u16>>>,
}

impl Cave {
    pub fn new(scan: Scan) -> Self {
        Self { scan, rows: RefCell::default() }
    }

    /// The region at `at`, which has no negative coordinate.
    #[inline]
    pub fn region(&self, at: Point) -> Region {
        let (x, y) = (at.x as usize, at.y as usize);
        let known = self.rows.borrow().get(y).and_then(|row| row.get(x).copied());
        Region::of(known.unwrap_or_else(|| self.explore(x, y)).into())
    }

    /// Works out the cave up to `x,y` and a little further, and returns the erosion level there.
    #[cold]
    fn explore(&self, x: usize, y: usize) -> u16 {
        let rows = &mut *self.rows.borrow_mut();
        rows.resize(rows.len().max(y + 1), Vec::new());
        let width = (x + 1).next_multiple_of(16);
        for row in rows.partition_point(|row| row.len() >= width)..=y {
            for column in rows[row].len()..width {
                let erosion = self.scan.fixed_erosion(column, row).unwrap_or_else(|| {
                    let (left, above) = (rows[row][column - 1], rows[row - 1][column]);
                    self.scan.erode(u32::from(left) * u32::from(above))
                });
                rows[row].push(erosion as u16);
            }
        }
        rows[y][x]
    }
}
