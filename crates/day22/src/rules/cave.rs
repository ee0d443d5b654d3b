//! The cave, worked out as far as anyone has looked.

use std::cell::RefCell;

use sleigh::prelude::*;

use crate::parse::Scan;

/// A region's type. Its number is its risk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Region {
    Rocky,
    Wet,
    Narrow,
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
            let index = match (x, y) {
                _ if at == self.scan.target => 0,
                (_, 0) => x as u64 * 16807,
                (0, _) => y as u64 * 48271,
                _ => levels[x - 1] * levels[x],
            };
            levels[x] = (index + u64::from(self.scan.depth)) % 20183;
            [Region::Rocky, Region::Wet, Region::Narrow][levels[x] as usize % 3]
        });
    }
}
