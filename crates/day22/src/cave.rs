//! The cave, worked out as far as anyone has looked.

use std::cell::RefCell;

use grid::{Grid, Point};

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

/// The regions that are known so far. They form a rectangle from the mouth, because each region
/// depends on all of those above it and to its left.
pub struct Cave {
    scan: Scan,
    known: RefCell<Grid<Region>>,
}

impl Cave {
    pub fn new(scan: Scan) -> Self {
        Self { scan, known: RefCell::new(Grid::new(0, 0, Region::Rocky)) }
    }

    /// The region at `at`, which has no negative coordinate.
    #[inline]
    pub fn region(&self, at: Point) -> Region {
        if !self.known.borrow().contains(at) {
            self.explore(at);
        }
        self.known.borrow()[at]
    }

    #[cold]
    fn explore(&self, corner: Point) {
        let known = &mut *self.known.borrow_mut();
        // Growing by half keeps all the work within a few times that of the last rectangle.
        let side = |now: usize, need: i32| {
            if (need as usize) < now { now } else { need as usize * 3 / 2 + 8 }
        };
        let (width, height) = (side(known.width(), corner.x), side(known.height(), corner.y));
        // The erosion levels of the row above, overwritten from the left by this row's.
        let mut levels = vec![0; width];
        *known = Grid::from_fn(width, height, |at| {
            let (x, y) = (at.x as usize, at.y as usize);
            levels[x] = self
                .scan
                .fixed_erosion(x, y)
                .unwrap_or_else(|| self.scan.erode(levels[x - 1] * levels[x]));
            Region::of(levels[x])
        });
    }
}
