//! Numbers for states on a grid, with which a search keeps them in a flat table and hashes nothing.

use grid::{Direction, Grid, Point};
use search::{Closures, ForShow};

/// Gives a problem from closures its [`on_grid`](OnGrid::on_grid) method.
pub trait OnGrid<State, Moves, Goal, Estimate> {
    /// Says that the states lie on `map`, which makes most searches about twice as fast. It changes
    /// no result, and a state may still leave the map.
    ///
    /// ```
    /// use sleigh::prelude::*;
    ///
    /// let map = Grid::new(9, 9, b'.');
    /// let walk = search::from([Point::ORIGIN], |at| at.neighbours()).on_grid(&map);
    /// assert_eq!(walk.search().within(2)?.len(), 13);
    /// # Ok::<(), Error>(())
    /// ```
    fn on_grid<T>(
        self,
        map: &Grid<T>,
    ) -> Closures<
        State,
        Moves,
        Goal,
        Estimate,
        impl Fn(&State) -> Option<usize> + use<Self, State, Moves, Goal, Estimate, T>,
    >
    where
        State: GridState;
}

impl<State, Moves, Goal, Estimate> OnGrid<State, Moves, Goal, Estimate>
    for Closures<State, Moves, Goal, Estimate>
{
    fn on_grid<T>(
        self,
        map: &Grid<T>,
    ) -> Closures<
        State,
        Moves,
        Goal,
        Estimate,
        impl Fn(&State) -> Option<usize> + use<State, Moves, Goal, Estimate, T>,
    >
    where
        State: GridState,
    {
        // This has the map's size and takes no memory, so the problem need not borrow the map.
        let shape = Grid::new(map.width(), map.height(), ());
        self.indexed(move |state| state.index_on(&shape))
    }
}

/// A [`Point`], or a tuple of one and up to three small values: a [`Direction`], a `bool`, an integer or a
/// [`ForShow`].
#[diagnostic::on_unimplemented(
    message = "`.on_grid` cannot number a state that holds `{Self}`",
    note = "use a `Point`, or a tuple of a `Point` and up to three directions, `bool`s or integers; or leave `.on_grid` out"
)]
pub trait GridState {
    /// What [`Problem::index`](search::Problem::index) asks for. It is `None` off the map, and for an
    /// integer outside 0 to 255.
    #[inline]
    fn index_on<T>(&self, map: &Grid<T>) -> Option<usize> {
        let mut index = Index { low: 0, lows: 1, high: 0 };
        self.add_to(&mut index, map)?;
        index.high.checked_mul(index.lows)?.checked_add(index.low)
    }

    #[doc(hidden)]
    fn add_to<T>(&self, index: &mut Index, map: &Grid<T>) -> Option<()>;
}

/// A state's number, with a digit for each of its fields. An integer seldom uses its whole range, so it goes
/// in the high digits. Then the numbers that are not used lie past the end of the table.
#[derive(Debug)]
pub struct Index {
    low: usize,
    /// How many values the low digits can have.
    lows: usize,
    high: usize,
}

impl Index {
    #[inline]
    fn add_low(&mut self, digit: usize, base: usize) -> Option<()> {
        self.lows = self.lows.checked_mul(base)?;
        self.low = self.low.wrapping_mul(base).wrapping_add(digit);
        Some(())
    }
}

impl GridState for Point {
    #[inline]
    fn add_to<T>(&self, index: &mut Index, map: &Grid<T>) -> Option<()> {
        index.add_low(map.index_of(*self)?, map.cells().len())
    }
}

impl GridState for Direction {
    #[inline]
    fn add_to<T>(&self, index: &mut Index, _: &Grid<T>) -> Option<()> {
        index.add_low(*self as usize, 4)
    }
}

impl GridState for bool {
    #[inline]
    fn add_to<T>(&self, index: &mut Index, _: &Grid<T>) -> Option<()> {
        index.add_low(usize::from(*self), 2)
    }
}

impl<Shown> GridState for ForShow<Shown> {
    #[inline]
    fn add_to<T>(&self, _: &mut Index, _: &Grid<T>) -> Option<()> {
        Some(())
    }
}

macro_rules! integers {
    ($($integer:ty),*) => {$(
        impl GridState for $integer {
            #[inline]
            fn add_to<T>(&self, index: &mut Index, _: &Grid<T>) -> Option<()> {
                index.high = index.high.checked_mul(256)? + usize::from(u8::try_from(*self).ok()?);
                Some(())
            }
        }
    )*};
}
integers!(u8, u16, u32, u64, usize, i32, i64);

macro_rules! tuples {
    ($(($($field:tt: $type:ident),*)),*) => {$(
        impl<$($type: GridState),*> GridState for ($($type,)*) {
            #[inline]
            fn add_to<T>(&self, index: &mut Index, map: &Grid<T>) -> Option<()> {
                $(self.$field.add_to(index, map)?;)*
                Some(())
            }
        }
    )*};
}
tuples!((0: A, 1: B), (0: A, 1: B, 2: C), (0: A, 1: B, 2: C, 3: D));
