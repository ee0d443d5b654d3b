//! A rectangle of values in one flat vector.

use std::ops::{Index, IndexMut};

use crate::Point;

/// A rectangle of `T`, stored row by row. Indexing panics off the grid; [`Grid::get`] does not.
///
/// ```
/// use grid::{Grid, Point};
///
/// let mut heights = Grid::from_fn(3, 2, |at| at.x + at.y);
/// heights[Point::new(0, 1)] = 9;
/// assert_eq!(heights.rows().collect::<Vec<_>>(), [[0, 1, 2], [9, 2, 3]]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn new(width: usize, height: usize, value: T) -> Self
    where
        T: Clone,
    {
        Self { width, height, cells: vec![value; width * height] }
    }

    /// A grid whose cells are asked of `cell` in reading order.
    pub fn from_fn(width: usize, height: usize, mut cell: impl FnMut(Point) -> T) -> Self {
        let mut cells = Vec::with_capacity(width * height);
        for y in 0..height as i32 {
            cells.extend((0..width as i32).map(|x| cell(Point::new(x, y))));
        }
        Self { width, height, cells }
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> usize {
        self.height
    }

    /// The place of `at` in reading order, if it is on the grid.
    #[inline]
    pub fn index_of(&self, at: Point) -> Option<usize> {
        // A negative coordinate becomes a huge one, so one comparison covers both edges.
        let (x, y) = (at.x as usize, at.y as usize);
        (x < self.width && y < self.height).then(|| y * self.width + x)
    }

    /// The cell at `at`, if it is on the grid.
    #[inline]
    pub fn get(&self, at: Point) -> Option<&T> {
        self.index_of(at).map(|index| &self.cells[index])
    }

    /// The cell at `at` to change, if it is on the grid.
    #[inline]
    pub fn get_mut(&mut self, at: Point) -> Option<&mut T> {
        self.index_of(at).map(|index| &mut self.cells[index])
    }

    /// All cells in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The rows, top first.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.width.max(1))
    }

    /// Every point of the grid in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<T> {
        let (width, height) = (self.width as i32, self.height as i32);
        (0..height).flat_map(move |y| (0..width).map(move |x| Point::new(x, y)))
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, at: Point) -> &T {
        self.get(at).expect("the point is on the grid")
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, at: Point) -> &mut T {
        self.get_mut(at).expect("the point is on the grid")
    }
}
