//! Letters and shapes at any size, as the share of each pixel that they cover.

use std::cell::RefCell;
use std::rc::Rc;

use grid::{Grid, Point};
use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster};
use search::FastMap;

use crate::picture::Shape;

/// The width and the height of a letter in the font.
const LETTER: Point = Point::new(14, 32);

/// A pixel is sampled at this many places each way. More would leave a GIF too few colours for the map.
const SAMPLES: i32 = 3;

/// What can be drawn in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// A character as it is written.
    Letter(char),
    /// A character as the thing that it stands for.
    Shape(Shape),
}

/// The share of each pixel that is ink, from 0 to 1.
pub type Mask = Rc<Grid<f32>>;

thread_local! {
    /// A picture has the same few characters many times.
    static MASKS: RefCell<FastMap<(Mark, Point), Mask>> = RefCell::default();
}

/// The width of a letter in a line of this `height`.
pub fn width(height: i32) -> i32 {
    (height * LETTER.x + LETTER.y / 2) / LETTER.y
}

/// Whether the font has this character.
pub fn has(symbol: char) -> bool {
    get_raster(symbol, FontWeight::Bold, RasterHeight::Size32).is_some()
}

/// `mark`, stretched to this `size`.
pub fn mask(mark: Mark, size: Point) -> Mask {
    let make = || match mark {
        Mark::Letter(symbol) => sampled(size, |x, y| of_letter(symbol, x, y)),
        Mark::Shape(shape) => sampled(size, |x, y| shape.covers(x, y).into()),
    };
    MASKS.with_borrow_mut(|masks| masks.entry((mark, size)).or_insert_with(make).clone())
}

/// `ink_at` is given places from 0 to 1.
fn sampled(size: Point, ink_at: impl Fn(f32, f32) -> f32) -> Mask {
    let place = |pixel: i32, sample: i32, side: i32| {
        ((pixel * SAMPLES + sample) as f32 + 0.5) / (side * SAMPLES) as f32
    };
    Rc::new(Grid::from_fn(size.x as usize, size.y as usize, |at| {
        let samples = itertools::iproduct!(0..SAMPLES, 0..SAMPLES);
        let ink = samples.map(|(x, y)| ink_at(place(at.x, x, size.x), place(at.y, y, size.y)));
        ink.sum::<f32>().round() / (SAMPLES * SAMPLES) as f32
    }))
}

fn of_letter(symbol: char, x: f32, y: f32) -> f32 {
    let raster = get_raster(symbol, FontWeight::Bold, RasterHeight::Size32);
    let [x, y] = [x * LETTER.x as f32, y * LETTER.y as f32].map(|place| place as usize);
    f32::from(raster.and_then(|raster| raster.pixel(x, y)).unwrap_or(0)) / 255.0
}
