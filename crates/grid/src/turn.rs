//! Rotating, flipping and transposing.

use crate::{Grid, Point};

impl<T: Clone> Grid<T> {
    /// The grid after a quarter turn clockwise.
    ///
    /// ```
    /// let map = grid::Grid::from_cells(3, b"abcdef".to_vec());
    /// assert_eq!(map.rotated_right().to_string(), "da\neb\nfc");
    /// ```
    #[must_use]
    pub fn rotated_right(&self) -> Self {
        let bottom = self.corner().y;
        Self::from_fn(self.height(), self.width(), |at| {
            self[Point::new(at.y, bottom - at.x)].clone()
        })
    }

    /// The grid after a quarter turn anticlockwise.
    #[must_use]
    pub fn rotated_left(&self) -> Self {
        let right = self.corner().x;
        Self::from_fn(self.height(), self.width(), |at| {
            self[Point::new(right - at.y, at.x)].clone()
        })
    }

    /// The grid with each row reversed.
    #[must_use]
    pub fn flipped_left_to_right(&self) -> Self {
        let right = self.corner().x;
        Self::from_fn(self.width(), self.height(), |at| {
            self[Point::new(right - at.x, at.y)].clone()
        })
    }

    /// The grid with its rows in reverse order.
    #[must_use]
    pub fn flipped_top_to_bottom(&self) -> Self {
        let bottom = self.corner().y;
        Self::from_fn(self.width(), self.height(), |at| {
            self[Point::new(at.x, bottom - at.y)].clone()
        })
    }

    /// The grid whose rows are this one's columns.
    #[must_use]
    pub fn transposed(&self) -> Self {
        Self::from_fn(self.height(), self.width(), |at| self[Point::new(at.y, at.x)].clone())
    }
}
