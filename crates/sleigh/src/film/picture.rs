//! What can be a picture, and the frame that each becomes.

use std::collections::{HashMap, HashSet};
use std::fmt::Display;

use grid::{Grid, Point};
use itertools::Itertools;

use super::cell::{Cell, Drawable};

/// A frame is read no further than one run past this limit.
pub const MAX_RUNS: usize = 4_000_000;

/// A picture as runs, so that neither plain ground nor the space between scattered points takes memory.
#[derive(Debug)]
pub struct Frame {
    pub runs: Vec<Run>,
    pub caption: String,
}

/// Equal cells that stand side by side, from `at` to the right.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub at: Point,
    pub length: i32,
    pub cell: Cell,
}

impl Frame {
    fn of(runs: impl Iterator<Item = Run>) -> Self {
        let mut runs = runs.take(MAX_RUNS + 1).collect_vec();
        runs.shrink_to_fit();
        Self { runs, caption: String::new() }
    }

    fn of_rows<'a, T: Drawable + 'a>(corner: Point, rows: impl Iterator<Item = &'a [T]>) -> Self {
        Self::of(rows.zip(0..).flat_map(|(row, y)| {
            let mut x = 0;
            row.chunk_by(T::eq).map(move |equal| {
                let run = Run {
                    at: corner + Point::new(x, y),
                    length: equal.len() as i32,
                    cell: equal[0].cell(),
                };
                x += run.length;
                run
            })
        }))
    }

    fn of_points<'a>(cells: impl Iterator<Item = (&'a Point, Cell)>) -> Self {
        Self::of(cells.map(|(&at, cell)| Run { at, length: 1, cell }))
    }

    fn of_text(value: &dyn Display) -> Self {
        let (text, corner) = grid::print_with_offset(value);
        let rows = text.lines().map(|row| row.chars().collect_vec()).collect_vec();
        Self::of_rows(corner, rows.iter().map(Vec::as_slice))
    }

    #[must_use]
    pub fn captioned(self, caption: String) -> Self {
        Self { caption, ..self }
    }
}

pub trait Picture {
    fn frame(&self) -> Frame;
}

impl<T: Drawable> Picture for Grid<T> {
    fn frame(&self) -> Frame {
        Frame::of_rows(self.offset(), self.rows())
    }
}

impl<T: Drawable> Picture for [Vec<T>] {
    fn frame(&self) -> Frame {
        Frame::of_rows(Point::ORIGIN, self.iter().map(Vec::as_slice))
    }
}

impl<T: Drawable, const WIDTH: usize> Picture for [[T; WIDTH]] {
    fn frame(&self) -> Frame {
        Frame::of_rows(Point::ORIGIN, self.iter().map(|row| &row[..]))
    }
}

impl<T: Drawable, Hashing> Picture for HashMap<Point, T, Hashing> {
    fn frame(&self) -> Frame {
        Frame::of_points(self.iter().map(|(at, value)| (at, value.cell())))
    }
}

impl<Hashing> Picture for HashSet<Point, Hashing> {
    fn frame(&self) -> Frame {
        Frame::of_points(self.iter().map(|at| (at, Cell::LIT)))
    }
}

impl Picture for [Point] {
    fn frame(&self) -> Frame {
        Frame::of_points(self.iter().map(|at| (at, Cell::LIT)))
    }
}

impl<T> Picture for Vec<T>
where
    [T]: Picture,
{
    fn frame(&self) -> Frame {
        self[..].frame()
    }
}

impl<T, const LENGTH: usize> Picture for [T; LENGTH]
where
    [T]: Picture,
{
    fn frame(&self) -> Frame {
        self[..].frame()
    }
}

impl Picture for String {
    fn frame(&self) -> Frame {
        Frame::of_text(self)
    }
}

/// An item of `frames` with its caption.
impl<P: Picture> Picture for (P, String) {
    fn frame(&self) -> Frame {
        self.0.frame().captioned(self.1.clone())
    }
}

impl<P: Picture + ?Sized> Picture for &P {
    fn frame(&self) -> Frame {
        P::frame(self)
    }
}

impl<P: Picture + ?Sized> Picture for &mut P {
    fn frame(&self) -> Frame {
        P::frame(self)
    }
}

/// What is to become a frame. Its own method `frame` exists only for a `Picture`. For any other type, the
/// compiler goes on to that of [`PrintedAsMap`].
#[derive(Debug)]
pub struct Shown<'a, P: ?Sized>(pub &'a P);

impl<P: Picture + ?Sized> Shown<'_, P> {
    pub fn frame(self) -> Frame {
        self.0.frame()
    }
}

pub trait PrintedAsMap<P: ?Sized> {
    fn frame(self) -> Frame
    where
        P: Prints;
}

impl<P: ?Sized> PrintedAsMap<P> for Shown<'_, P> {
    fn frame(self) -> Frame
    where
        P: Prints,
    {
        self.0.printed()
    }
}

#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be a frame of a film",
    note = "give a `Grid` of characters, numbers or colours, a set of points, or anything that prints as a map",
    note = "for a grid of other cells, use `grid.map(|cell| ..)` to give each a character or a `Colour`"
)]
pub trait Prints {
    fn printed(&self) -> Frame;
}

#[diagnostic::do_not_recommend]
impl<P: Display + ?Sized> Prints for P {
    fn printed(&self) -> Frame {
        Frame::of_text(&self)
    }
}
