//! Grids made from scattered points.

use std::borrow::Borrow;

use crate::{Grid, Point};

/// A few points that lie far apart must not ask for all the memory that there is.
const MAX_CELLS: u64 = 1 << 28;

impl<T> Grid<T> {
    /// The point that [`bounding_cells`](Self::bounding_cells) has moved to the origin. A film draws the grid
    /// there, so that its points keep their place. Grids that differ only in this are equal.
    pub fn offset(&self) -> Point {
        self.offset
    }
}

impl<T: Clone> Grid<T> {
    /// The smallest grid that holds all these `cells`, with `blank` between them. Their points may be
    /// negative. The first of [`Point::bounds`] is the one that becomes the origin.
    ///
    /// ```
    /// use grid::{Grid, Point};
    ///
    /// let cells = [(Point::new(-1, -5), 'a'), (Point::new(1, -4), 'b')];
    /// assert_eq!(Grid::bounding_cells(cells, '.').to_string(), "a..\n..b");
    /// ```
    ///
    /// # Panics
    /// If that grid would have over 2²⁸ cells.
    #[track_caller]
    pub fn bounding_cells(cells: impl IntoIterator<Item = (Point, T)>, blank: T) -> Self {
        let cells: Vec<_> = cells.into_iter().collect();
        let Some((least, most)) = Point::bounds(cells.iter().map(|&(at, _)| at)) else {
            return Self::new(0, 0, blank);
        };
        let width = u64::from(most.x.abs_diff(least.x)) + 1;
        let height = u64::from(most.y.abs_diff(least.y)) + 1;
        assert!(
            width.saturating_mul(height) <= MAX_CELLS,
            "the points span {width} x {height}, which is past a grid's limit of {MAX_CELLS} cells"
        );
        let mut grid = Self::new(width as usize, height as usize, blank);
        grid.offset = least;
        for (at, cell) in cells {
            grid[at - least] = cell;
        }
        grid
    }
}

impl Grid<bool> {
    /// Like [`bounding_cells`](Self::bounding_cells), for a grid that is true at `points`.
    #[track_caller]
    pub fn bounding(points: impl IntoIterator<Item = impl Borrow<Point>>) -> Self {
        Self::bounding_cells(points.into_iter().map(|at| (*at.borrow(), true)), false)
    }

    /// A grid that is true at `points` and false elsewhere. Points off the grid are left out.
    ///
    /// ```
    /// use grid::{Grid, Point};
    ///
    /// let lit = Grid::marking(3, 2, [Point::new(0, 0), Point::new(2, 1)]);
    /// assert_eq!(lit.to_string(), "#..\n..#");
    /// ```
    pub fn marking(width: usize, height: usize, points: impl IntoIterator<Item = Point>) -> Self {
        Self::new(width, height, false).with(points, true)
    }
}
