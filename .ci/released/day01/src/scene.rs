//! What to draw.

use grid::Point;
use puzzle::scene::{Now, Paint, Scene, Style, Tile};

use crate::rules::Walk;

impl Scene for Walk<'_> {
    fn size(&self) -> (usize, usize) {
        (self.yard.cells.width(), self.yard.cells.height())
    }

    fn tile(&self, at: Point, _: Now<Point>) -> Tile {
        match self.yard.cells[at] {
            b'#' => Tile::new(b'#', "wall", Paint::Wall),
            b'~' => Tile::new(b'~', "drift", Paint::Water),
            b'S' => Tile::new(b'S', "start", Paint::Start),
            b'E' => Tile::new(b'E', "end", Paint::Goal),
            _ => Tile::new(b'.', "path", Paint::Floor),
        }
    }

    fn place(&self, at: &Point) -> Point {
        *at
    }

    fn style(&self) -> Style {
        let mut style = Style::default();
        style.unit = "minutes";
        style
    }
}
