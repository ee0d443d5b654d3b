//! What the cells of a picture may hold.

use crate::Colour;

/// A cell of a frame. How it looks is decided later, from the whole film.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cell {
    Symbol(char),
    /// This may stand for a character or for a number.
    Byte(u8),
    Number(f32),
    Colour(Colour),
}

impl Cell {
    pub const FLOOR: Self = Self::Symbol('.');
    pub const LIT: Self = Self::Symbol('#');
}

pub trait Drawable: PartialEq {
    fn cell(&self) -> Cell;
}

impl Drawable for char {
    fn cell(&self) -> Cell {
        Cell::Symbol(*self)
    }
}

impl Drawable for bool {
    fn cell(&self) -> Cell {
        if *self { Cell::LIT } else { Cell::FLOOR }
    }
}

impl Drawable for Colour {
    fn cell(&self) -> Cell {
        Cell::Colour(*self)
    }
}

impl<T: Drawable> Drawable for Option<T> {
    fn cell(&self) -> Cell {
        self.as_ref().map_or(Cell::FLOOR, T::cell)
    }
}

/// An integer or a float.
pub trait Number: Copy {
    fn to_f64(self) -> f64;
}

macro_rules! numbers {
    ($($type:ty: $cell:ident),+) => {$(
        impl Number for $type {
            fn to_f64(self) -> f64 {
                self as f64
            }
        }

        impl Drawable for $type {
            /// The largest value usually stands for "not reached", and would squeeze the rest of the scale.
            fn cell(&self) -> Cell {
                let is_usual = *self < Self::MAX && (*self as f32).is_finite();
                if is_usual { Cell::$cell(*self as _) } else { Cell::FLOOR }
            }
        }
    )+};
}

numbers! {
    u8: Byte, u16: Number, u32: Number, u64: Number, u128: Number, usize: Number, f32: Number,
    i8: Number, i16: Number, i32: Number, i64: Number, i128: Number, isize: Number, f64: Number
}
