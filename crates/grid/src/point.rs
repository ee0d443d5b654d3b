//! Places on a plane, and the four ways between them.

use std::fmt;
use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

/// A place, or the offset between two places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    /// The column, growing to the right.
    pub x: i32,
    /// The row, growing downwards.
    pub y: i32,
}

impl Point {
    /// The top left corner.
    pub const ORIGIN: Self = Self::new(0, 0);

    /// The point in column `x` and row `y`.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The Manhattan distance: the fewest steps to `other` when nothing is in the way.
    #[inline]
    pub fn distance(self, other: Self) -> u64 {
        u64::from(self.x.abs_diff(other.x)) + u64::from(self.y.abs_diff(other.y))
    }

    /// The four adjacent points, in the order of [`Direction::ALL`].
    #[inline]
    pub fn neighbours(self) -> [Self; 4] {
        let Self { x, y } = self;
        [Self::new(x, y - 1), Self::new(x, y + 1), Self::new(x - 1, y), Self::new(x + 1, y)]
    }

    /// The four adjacent points in reading order: up, left, right, down.
    #[inline]
    pub fn neighbours_in_reading_order(self) -> [Self; 4] {
        let [up, down, left, right] = self.neighbours();
        [up, left, right, down]
    }

    /// The eight surrounding points, diagonal ones included, in reading order.
    #[inline]
    pub fn neighbours8(self) -> [Self; 8] {
        let offsets = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        offsets.map(|(x, y)| self + Self::new(x, y))
    }

    /// A key that sorts points as text is read: top row first, and each row from the left.
    /// Points themselves compare by `x` first.
    ///
    /// ```
    /// use grid::Point;
    ///
    /// let points = [Point::new(0, 1), Point::new(5, 0)];
    /// assert_eq!(points.into_iter().min_by_key(|at| at.reading_order()), Some(points[1]));
    /// ```
    #[inline]
    pub const fn reading_order(self) -> (i32, i32) {
        (self.y, self.x)
    }

    /// The points after this one up to `other`, if that lies along a row, a column or a diagonal.
    ///
    /// ```
    /// use grid::Point;
    ///
    /// let line = Point::ORIGIN.line_to(Point::new(2, -2)).expect("it is a diagonal");
    /// assert!(line.eq([Point::new(1, -1), Point::new(2, -2)]));
    /// assert!(Point::ORIGIN.line_to(Point::new(1, 2)).is_none());
    /// ```
    pub fn line_to(self, other: Self) -> Option<impl Iterator<Item = Self>> {
        let Self { x, y } = other - self;
        let (step, steps) = (Self::new(x.signum(), y.signum()), x.abs().max(y.abs()));
        (self + step * steps == other).then(|| (1..=steps).map(move |taken| self + step * taken))
    }

    /// The top left and the bottom right corner of the smallest box that holds all `points`.
    pub fn bounds(points: impl IntoIterator<Item = Self>) -> Option<(Self, Self)> {
        let mut points = points.into_iter();
        let mut least = points.next()?;
        let mut most = least;
        for Self { x, y } in points {
            least = Self::new(least.x.min(x), least.y.min(y));
            most = Self::new(most.x.max(x), most.y.max(y));
        }
        Some((least, most))
    }

    /// The direction of `other`, if it lies straight along this point's row or column.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        let step = Self::new((other.x - self.x).signum(), (other.y - self.y).signum());
        Direction::ALL.into_iter().find(|direction| direction.step() == step)
    }
}

impl From<[i32; 2]> for Point {
    fn from([x, y]: [i32; 2]) -> Self {
        Self::new(x, y)
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Add<Direction> for Point {
    type Output = Self;

    #[inline]
    fn add(self, direction: Direction) -> Self {
        self + direction.step()
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Sub<Direction> for Point {
    type Output = Self;

    #[inline]
    fn sub(self, direction: Direction) -> Self {
        self - direction.step()
    }
}

/// The offset is a point or a direction.
impl<Offset> AddAssign<Offset> for Point
where
    Self: Add<Offset, Output = Self>,
{
    #[inline]
    fn add_assign(&mut self, offset: Offset) {
        *self = *self + offset;
    }
}

/// The offset is a point or a direction.
impl<Offset> SubAssign<Offset> for Point
where
    Self: Sub<Offset, Output = Self>,
{
    #[inline]
    fn sub_assign(&mut self, offset: Offset) {
        *self = *self - offset;
    }
}

impl Neg for Point {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl Mul<i32> for Direction {
    type Output = Point;

    #[inline]
    fn mul(self, steps: i32) -> Point {
        self.step() * steps
    }
}

impl Mul<i32> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, factor: i32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// One of the four ways to step. `direction as usize` is its place in [`Direction::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Direction {
    /// North: `y` falls.
    Up,
    /// South: `y` grows.
    Down,
    /// West: `x` falls.
    Left,
    /// East: `x` grows.
    Right,
}

impl Direction {
    /// Up, down, left, right.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The direction that a letter or an arrow stands for: `UDLR` or `NSWE` in either case,
    /// `^v<>` or `↑↓←→`.
    ///
    /// ```
    /// use grid::Direction;
    ///
    /// assert_eq!(Direction::from_char('N'), Some(Direction::Up));
    /// assert_eq!(Direction::from_char(b'<'), Some(Direction::Left));
    /// ```
    pub fn from_char(symbol: impl Into<char>) -> Option<Self> {
        match symbol.into().to_ascii_uppercase() {
            'U' | 'N' | '^' | '↑' => Some(Self::Up),
            'D' | 'S' | 'V' | '↓' => Some(Self::Down),
            'L' | 'W' | '<' | '←' => Some(Self::Left),
            'R' | 'E' | '>' | '→' => Some(Self::Right),
            _ => None,
        }
    }

    /// The offset of one step.
    #[inline]
    pub const fn step(self) -> Point {
        const STEPS: &[Point; 4] =
            &[Point::new(0, -1), Point::new(0, 1), Point::new(-1, 0), Point::new(1, 0)];
        STEPS[self as usize]
    }

    /// The direction after a quarter turn clockwise.
    #[inline]
    pub const fn turn_right(self) -> Self {
        match self {
            Self::Up => Self::Right,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
            Self::Right => Self::Down,
        }
    }

    /// The direction after a quarter turn anticlockwise.
    #[inline]
    pub const fn turn_left(self) -> Self {
        match self {
            Self::Up => Self::Left,
            Self::Down => Self::Right,
            Self::Left => Self::Down,
            Self::Right => Self::Up,
        }
    }

    /// The direction after a half turn.
    #[inline]
    pub const fn reverse(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// `^`, `v`, `<` or `>`.
    pub const fn arrow(self) -> char {
        ['^', 'v', '<', '>'][self as usize]
    }

    /// `up`, `down`, `left` or `right`.
    pub const fn name(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }
}
