//! Cells, dots and routes on a map.

use grid::Point;
use sleigh::Colour;

use crate::Step;
use crate::picture::canvas::Canvas;
use crate::picture::layout::Layout;
use crate::picture::line::{changes_pose, pose_of, walked};
use crate::picture::palette::{self, PAPER};

/// A canvas that is drawn on by cells.
pub struct Pen<'a> {
    pub canvas: &'a mut Canvas,
    pub layout: &'a Layout,
}

impl Pen<'_> {
    /// Fills a cell, and may write a glyph on it in some ink.
    pub fn cell(&mut self, at: Point, colour: Colour, letter: Option<(u8, Colour)>) {
        let (corner, size) = self.layout.area(at, 1);
        self.canvas.fill(corner, size, colour);
        if let Some((glyph, ink)) = letter {
            self.canvas.label(corner, self.layout.cell(), glyph.into(), ink);
        }
    }

    pub fn route(&mut self, steps: &[Step]) {
        let cell = self.layout.cell();
        let thickness =
            (cell / 4).max(2) + i32::from(cell > 4 && cell % 2 != (cell / 4).max(2) % 2);
        let inset = Point::new(1, 1) * ((cell - thickness) / 2);
        for [from, to] in steps.array_windows() {
            let colour = palette::tint(pose_of(from, to).tint);
            if to.path.is_none() {
                self.dot(to.at, thickness, colour);
            }
            for (at, next) in walked(from, to) {
                // Cells in different panels are not joined.
                if let [Some(a), Some(b)] = [at, next].map(|at| self.layout.corner(at))
                    && (a.x - b.x).abs().max((a.y - b.y).abs()) <= cell
                {
                    for pixel in a.line_to(b).into_iter().flatten().chain([a]) {
                        self.canvas.fill(pixel + inset, Point::new(1, 1) * thickness, colour);
                    }
                }
            }
        }
        for [from, to] in steps.array_windows().filter(|[_, to]| to.is_jump) {
            for end in [from.at, to.at] {
                self.dot(end, 2 * thickness + 2, palette::tint(from.pose.tint));
                self.dot(end, thickness, PAPER);
            }
        }
        for [_, to] in steps.array_windows().filter(|[from, to]| changes_pose(from, to)) {
            self.dot(to.at, 2 * thickness + 2, palette::tint(to.pose.tint));
        }
    }

    /// A square of `side` pixels in the middle of a cell.
    pub fn dot(&mut self, at: Point, side: i32, colour: Colour) {
        if let Some(corner) = self.layout.corner(at) {
            let inset = Point::new(1, 1) * ((self.layout.cell() - side) / 2);
            self.canvas.fill(corner + inset, Point::new(side, side), colour);
        }
    }
}
