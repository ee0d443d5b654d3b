//! What stands around a picture's map: the title, the caption and the legend.

use grid::Point;

use crate::picture::canvas::{Canvas, LETTER};
use crate::picture::palette::{Colour, FAINT, INK, PAPER};

const MARGIN: i32 = 16;
const HEADER: i32 = 60;
const LEGEND_LINE: i32 = 16;
const NARROWEST: i32 = 720;

/// A picture that has its title and its legend, and room for a map.
pub struct Sheet {
    canvas: Canvas,
    /// Where the map's top left corner goes.
    origin: Point,
}

impl Sheet {
    /// `map` is the size of that room in pixels.
    pub fn new(title: &str, map: Point, legend: &[(impl AsRef<str>, Colour)]) -> Self {
        let width = NARROWEST.max(map.x + 2 * MARGIN);
        let (mut at, mut places) = (Point::new(MARGIN, HEADER + map.y + MARGIN), Vec::new());
        for (name, _) in legend {
            let length = (name.as_ref().len() as i32 + 4) * LETTER;
            if at.x + length > width {
                at = Point::new(MARGIN, at.y + LEGEND_LINE);
            }
            places.push(at);
            at.x += length;
        }
        let mut canvas = Canvas::new(Point::new(width, at.y + LETTER + MARGIN));
        canvas.write(Point::new(MARGIN, MARGIN), title, 2, INK);
        for (at, (name, colour)) in places.into_iter().zip(legend) {
            canvas.fill(at - Point::new(2, 2), Point::new(12, 12), FAINT);
            canvas.fill(at - Point::new(1, 1), Point::new(10, 10), *colour);
            canvas.write(at + Point::new(14, 0), name.as_ref(), 1, FAINT);
        }
        Self { canvas, origin: Point::new((width - map.x) / 2, HEADER) }
    }

    /// Makes it at least as high as `other`, which is as wide.
    pub fn grow_to(&mut self, other: &Self) {
        let Canvas { width, height, pixels, .. } = &mut self.canvas;
        *height = other.canvas.height.max(*height);
        pixels.resize((*width * *height) as usize, PAPER);
    }

    /// A copy to draw the map on, with as much of `caption` as fits. Its origin is the map's corner.
    pub fn captioned(&self, caption: &str) -> Canvas {
        let mut canvas = self.canvas.clone();
        let (mut caption, room) = (caption.to_owned(), ((canvas.width - MARGIN) / LETTER) as usize);
        if caption.chars().count() > room {
            caption = caption.chars().take(room - 3).chain("...".chars()).collect();
        }
        canvas.write(Point::new(MARGIN, 40), &caption, 1, FAINT);
        Canvas { origin: self.origin, ..canvas }
    }
}
