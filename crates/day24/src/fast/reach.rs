//! What the two ways to store a valley have in common.

/// The set of cells where the expedition can be.
pub trait Reach {
    type Cells: PartialEq;

    /// Empties the set, for a leg that enters the inside at `first` and leaves it at `last`.
    fn begin(&mut self, first: Cell, last: Cell);

    /// Moves through some `minutes`, the first of which has this drift. It stops early if the
    /// leg's last cell is reached, and then returns how many minutes that took.
    fn advance(&mut self, drift: Drift, minutes: usize) -> Option<usize>;

    fn cells(&self) -> Self::Cells;
}

/// A column and row of the inside.
pub type Cell = (usize, usize);

/// How far the blizzards have moved, modulo the valley's width and height.
#[derive(Clone, Copy)]
pub struct Drift {
    pub across: usize,
    pub down: usize,
}
