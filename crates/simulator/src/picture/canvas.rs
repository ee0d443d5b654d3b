//! Pixels, rectangles and text.

use grid::Point;

use crate::picture::palette::{Colour, PAPER};

/// The side of a character at zoom 1.
pub const LETTER: i32 = 8;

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

    /// Writes `text` in the middle of a square, as large as suits it.
    pub fn label(&mut self, corner: Point, side: i32, text: &str, colour: Colour) {
        let length = text.len() as i32;
        let zoom = (side * 2 / 3 / LETTER / length).max(1);
        let room = Point::new(side - length * LETTER * zoom, side - LETTER * zoom);
        self.write(corner + Point::new(room.x / 2 + 1, room.y / 2 + 1), text, zoom, colour);
    }

    /// Writes ASCII `text`.
    pub fn write(&mut self, corner: Point, text: &str, zoom: i32, colour: Colour) {
        for (letter, place) in text.chars().zip(0..) {
            let rows = font8x8::legacy::BASIC_LEGACY.get(letter as usize).unwrap_or(&[0; 8]);
            for (row, y) in rows.iter().zip(0..) {
                for x in (0..LETTER).filter(|x| row >> x & 1 == 1) {
                    let at = corner + Point::new(place * LETTER + x, y) * zoom;
                    self.fill(at, Point::new(zoom, zoom), colour);
                }
            }
        }
    }
}
