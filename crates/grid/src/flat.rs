//! A rectangle of values in one flat vector.

use std::borrow::Borrow;
use std::hash::{Hash, Hasher};
use std::ops::{Index, IndexMut};

use crate::point::Point;

/// A rectangle of `T`, stored row by row. Indexing panics off the grid; [`Grid::get`] does not.
///
/// ```
/// use grid::{Grid, Point};
///
/// let mut heights = Grid::from_fn(3, 2, |at| at.x + at.y);
/// heights[Point::new(0, 1)] = 9;
/// assert_eq!(heights.rows().collect::<Vec<_>>(), [[0, 1, 2], [9, 2, 3]]);
/// ```
#[derive(Clone, Eq)]
pub struct Grid<T> {
    width: usize,
    height: usize,
    cells: Vec<T>,
    pub(crate) offset: Point,
}

impl<T: PartialEq> PartialEq for Grid<T> {
    fn eq(&self, other: &Self) -> bool {
        (self.width, self.height, &self.cells) == (other.width, other.height, &other.cells)
    }
}

impl<T: Hash> Hash for Grid<T> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.width, self.height, &self.cells).hash(hasher);
    }
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn new(width: usize, height: usize, value: T) -> Self
    where
        T: Clone,
    {
        Self { width, height, cells: vec![value; width * height], offset: Point::ORIGIN }
    }

    /// A grid that has `cell(point)` at each point. The calls are made in reading order.
    pub fn from_fn(width: usize, height: usize, mut cell: impl FnMut(Point) -> T) -> Self {
        let mut cells = Vec::with_capacity(width * height);
        for y in 0..height as i32 {
            cells.extend((0..width as i32).map(|x| cell(Point::new(x, y))));
        }
        Self { width, height, cells, offset: Point::ORIGIN }
    }

    /// A grid of `cells` in reading order.
    ///
    /// # Panics
    /// If they do not fill whole rows of `width`.
    pub fn from_cells(width: usize, cells: Vec<T>) -> Self {
        assert!(cells.len().is_multiple_of(width), "the cells fill whole rows");
        Self { width, height: cells.len() / width.max(1), cells, offset: Point::ORIGIN }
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
        // This cannot overflow, and a check would slow every look-up.
        (x < self.width && y < self.height).then(|| y.wrapping_mul(self.width).wrapping_add(x))
    }

    /// The point that is at `index` in reading order.
    #[inline]
    pub fn point_of(&self, index: usize) -> Point {
        Point::new((index % self.width) as i32, (index / self.width) as i32)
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

    /// The rows to change, top first.
    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [T]> {
        self.cells.chunks_mut(self.width.max(1))
    }

    /// Exchanges the cells at two points.
    ///
    /// # Panics
    /// If either is off the grid.
    #[inline]
    #[track_caller]
    pub fn swap(&mut self, a: Point, b: Point) {
        let (a, b) = (self.expect_index(a), self.expect_index(b));
        self.cells.swap(a, b);
    }

    /// Every point of the grid in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<T> {
        let (width, height) = (self.width as i32, self.height as i32);
        (0..height).flat_map(move |y| (0..width).map(move |x| Point::new(x, y)))
    }

    /// The bottom right point.
    pub fn corner(&self) -> Point {
        Point::new(self.width as i32 - 1, self.height as i32 - 1)
    }

    /// Whether `at` is on the grid.
    #[inline]
    pub fn contains(&self, at: Point) -> bool {
        self.index_of(at).is_some()
    }

    /// Every point with its cell, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Point, &T)> {
        self.points().zip(&self.cells)
    }

    /// The first point in reading order whose cell is `value`.
    pub fn find(&self, value: T) -> Option<Point>
    where
        T: PartialEq,
    {
        self.find_all(value).next()
    }

    /// Every point whose cell is `value`, in reading order.
    pub fn find_all(&self, value: T) -> impl Iterator<Item = Point>
    where
        T: PartialEq,
    {
        self.find_where(move |cell| *cell == value)
    }

    /// Every point whose cell `is_wanted`, in reading order.
    pub fn find_where(&self, is_wanted: impl Fn(&T) -> bool) -> impl Iterator<Item = Point> {
        let mut next = 0;
        std::iter::from_fn(move || {
            // A test of a whole chunk has no branch, so the compiler makes vector code of it.
            let has_none =
                |chunk: &&[T; 32]| !chunk.iter().fold(false, |any, cell| any | is_wanted(cell));
            next += 32 * self.cells[next..].as_chunks().0.iter().take_while(has_none).count();
            next += self.cells[next..].iter().position(&is_wanted)? + 1;
            Some(self.point_of(next - 1))
        })
    }

    /// A grid of the same size, with what `change` makes of each cell.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        let cells = self.cells.iter().map(change).collect();
        Grid { width: self.width, height: self.height, cells, offset: self.offset }
    }

    /// A copy that has `value` at each of `points`. Points off the grid are left out.
    ///
    /// ```
    /// use grid::{Grid, Point};
    ///
    /// assert_eq!(Grid::new(3, 1, '.').with([Point::new(1, 0)], '@').to_string(), ".@.");
    /// ```
    #[must_use]
    pub fn with(&self, points: impl IntoIterator<Item = impl Borrow<Point>>, value: T) -> Self
    where
        T: Clone,
    {
        let mut copy = self.clone();
        for at in points {
            if let Some(cell) = copy.get_mut(*at.borrow()) {
                *cell = value.clone();
            }
        }
        copy
    }

    /// Those of the four points beside `at` that are on the grid.
    #[inline]
    pub fn neighbours(&self, at: Point) -> impl Iterator<Item = Point> + use<T> {
        self.on_grid(at.neighbours())
    }

    /// Like [`neighbours`](Self::neighbours), in reading order: up, left, right, down.
    #[inline]
    pub fn neighbours_in_reading_order(&self, at: Point) -> impl Iterator<Item = Point> + use<T> {
        self.on_grid(at.neighbours_in_reading_order())
    }

    /// Those of the eight points around `at` that are on the grid, in reading order.
    #[inline]
    pub fn neighbours8(&self, at: Point) -> impl Iterator<Item = Point> + use<T> {
        self.on_grid(at.neighbours8())
    }

    /// This does not borrow the grid, so a loop over it may change cells.
    #[inline]
    fn on_grid<const N: usize>(
        &self,
        points: [Point; N],
    ) -> impl Iterator<Item = Point> + use<T, N> {
        let (width, height) = (self.width, self.height);
        points.into_iter().filter(move |at| (at.x as usize) < width && (at.y as usize) < height)
    }

    #[inline]
    #[track_caller]
    fn expect_index(&self, at: Point) -> usize {
        match self.index_of(at) {
            Some(index) => index,
            None => off_the_grid(at, self.width, self.height),
        }
    }
}

#[cold]
#[track_caller]
fn off_the_grid(at: Point, width: usize, height: usize) -> ! {
    panic!("the point {at} is off the grid, which is {width} wide and {height} high")
}

impl Grid<u8> {
    /// Whether `at` is on the map, and is neither a wall (`#`) nor a space.
    #[inline]
    pub fn is_open(&self, at: Point) -> bool {
        !matches!(self.get(at), None | Some(b'#' | b' '))
    }

    /// Those of the four points beside `at` that [are open](Self::is_open).
    ///
    /// ```
    /// use grid::{Grid, Point};
    ///
    /// let map = Grid::from_cells(2, b"S#.E".to_vec());
    /// assert!(map.open_neighbours(Point::ORIGIN).eq([Point::new(0, 1)]));
    /// ```
    #[inline]
    pub fn open_neighbours(&self, at: Point) -> impl Iterator<Item = Point> + use<> {
        at.neighbours().map(|next| self.is_open(next).then_some(next)).into_iter().flatten()
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, at: Point) -> &T {
        &self.cells[self.expect_index(at)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, at: Point) -> &mut T {
        let index = self.expect_index(at);
        &mut self.cells[index]
    }
}
