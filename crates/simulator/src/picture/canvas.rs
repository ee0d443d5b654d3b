//! Pixels, rectangles and text.

use grid::Point;
use sleigh::Colour;

use crate::picture::font::{self, Mark};
use crate::picture::palette::PAPER;

#[derive(Clone)]
pub struct Canvas {
    pub width: i32,
    pub height: i32,
    pub pixels: Vec<Colour>,
    /// The pixel from which all places are counted.
    pub origin: Point,
}

impl Canvas {
    pub fn new(size: Point) -> Self {
        let pixels = vec![PAPER; (size.x * size.y) as usize];
        Self { width: size.x, height: size.y, pixels, origin: Point::ORIGIN }
    }

    /// Fills as much of the rectangle as is on the canvas.
    pub fn fill(&mut self, corner: Point, size: Point, colour: Colour) {
        let corner = self.origin + corner;
        let (left, right) =
            (corner.x.clamp(0, self.width), (corner.x + size.x).clamp(0, self.width));
        for y in corner.y.max(0)..self.height.min(corner.y + size.y) {
            self.pixels[(y * self.width + left) as usize..(y * self.width + right) as usize]
                .fill(colour);
        }
    }

    /// Writes `symbol` in the middle of a square.
    pub fn label(&mut self, corner: Point, side: i32, symbol: char, ink: Colour) {
        // A line has room above and below its letters, which a small square cannot spare.
        let height = side + (24 - side).clamp(0, side / 2);
        let size = Point::new(font::width(height), height);
        let inset = Point::new((side - size.x + 1) / 2, (side - size.y) / 2);
        self.stamp(corner + inset, size, Mark::Letter(symbol), ink);
    }

    /// Writes a line of this `height`. A character that the font lacks becomes `?`.
    pub fn write(&mut self, corner: Point, text: &str, height: i32, ink: Colour) {
        let size = Point::new(font::width(height), height);
        for (symbol, place) in text.chars().zip(0..) {
            let symbol = if symbol.is_whitespace() {
                ' '
            } else if font::has(symbol) {
                symbol
            } else {
                '?'
            };
            self.stamp(corner + Point::new(place * size.x, 0), size, Mark::Letter(symbol), ink);
        }
    }

    /// Draws `mark` over what is there, stretched to this `size`.
    pub fn stamp(&mut self, corner: Point, size: Point, mark: Mark, ink: Colour) {
        for (place, &share) in font::mask(mark, size).iter().filter(|(_, share)| **share > 0.0) {
            let at = self.origin + corner + place;
            if (0..self.width).contains(&at.x) && (0..self.height).contains(&at.y) {
                let pixel = &mut self.pixels[(at.y * self.width + at.x) as usize];
                *pixel = pixel.mixed(ink, share);
            }
        }
    }
}
