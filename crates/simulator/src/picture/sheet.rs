//! What stands around a picture's map: the title, the caption and the legend.

use grid::Point;
use protocol::Output;
use sleigh::Colour;

use crate::picture::canvas::Canvas;
use crate::picture::font;
use crate::picture::layout::Layout;
use crate::picture::palette::{FAINT, INK};

/// The least width of a sheet, unless one is chosen. The sizes below are for this width.
const USUAL_WIDTH: i32 = 720;
const MARGIN: i32 = 16;

/// The heights of lines. Long ones shrink to fit, but not below the last.
const TITLE: i32 = 32;
const CAPTION: i32 = 25;
const LEGEND: i32 = 20;
const SMALLEST: i32 = 14;

/// A puzzle's title, and a few fainter words after it.
pub type Title<'a> = (&'a str, &'a str);

/// A picture that has its title and its legend, and room for a caption and a map.
pub struct Sheet {
    pub layout: Layout,
    canvas: Canvas,
    /// Where the map's top left corner goes.
    origin: Point,
    /// Where the caption goes, and its height. A plain sheet has none.
    caption: Option<(Point, i32)>,
}

impl Sheet {
    /// The map has this many `cells`, and no caption has more characters than `longest_caption`. The `legend` takes
    /// at least the room of `longest_legend`.
    pub fn new(
        output: Output,
        cells: Point,
        (title, byline): Title,
        longest_caption: usize,
        [legend, longest_legend]: [&[(&str, Colour)]; 2],
    ) -> Self {
        let chosen = output.width.map(i32::from);
        let scaled =
            |size: i32| size * chosen.unwrap_or(USUAL_WIDTH).max(USUAL_WIDTH * 2 / 3) / USUAL_WIDTH;
        let margin = if output.is_plain { 0 } else { scaled(MARGIN) };
        let layout = Layout::new(cells, chosen.map(|width| width - 2 * margin));
        let map = layout.size();
        if output.is_plain {
            let canvas = Canvas::new(Point::new(chosen.unwrap_or(map.x), map.y));
            return Self {
                layout,
                origin: Point::new((canvas.width - map.x) / 2, 0),
                canvas,
                caption: None,
            };
        }

        let width = chosen.unwrap_or(USUAL_WIDTH.max(map.x + 2 * margin));
        let fitting = |height: i32, length: usize| {
            let fits = |&height: &i32| {
                font::width(height) as usize * length <= (width - 2 * margin) as usize
            };
            (SMALLEST..=scaled(height)).rev().find(fits).unwrap_or(SMALLEST)
        };
        let heading = fitting(TITLE, title.chars().count() + 1 + byline.len());
        let caption = (longest_caption > 0)
            .then(|| (Point::new(margin, margin / 2 + heading), fitting(CAPTION, longest_caption)));
        let origin =
            Point::new((width - map.x) / 2, margin + heading + caption.map_or(0, |line| line.1));

        let line = scaled(LEGEND).max(SMALLEST);
        let places_in = |legend: &[(&str, Colour)]| {
            let mut next = Point::new(margin, origin.y + map.y + margin / 2);
            let place = |(name, _): &(&str, Colour)| {
                let length = line + (name.chars().count() as i32 + 2) * font::width(line);
                if next.x + length > width && next.x > margin {
                    next = Point::new(margin, next.y + line);
                }
                next.x += length;
                next - Point::new(length, 0)
            };
            legend.iter().map(place).collect::<Vec<_>>()
        };
        let places = places_in(legend);
        let lowest = places
            .iter()
            .chain(&places_in(longest_legend))
            .map(|at| at.y + line - margin / 2)
            .max();
        let mut canvas =
            Canvas::new(Point::new(width, lowest.unwrap_or(origin.y + map.y) + margin));

        let after_title = (title.chars().count() as i32 + 1) * font::width(heading);
        canvas.write(Point::new(margin, margin / 2), title, heading, INK);
        canvas.write(Point::new(margin + after_title, margin / 2), byline, heading, FAINT);
        let square = |side: i32| Point::new(side, side);
        for (at, (name, colour)) in places.into_iter().zip(legend) {
            canvas.fill(at + square(line / 6), square(line * 2 / 3), FAINT);
            canvas.fill(at + square(line / 6 + 1), square(line * 2 / 3 - 2), *colour);
            canvas.write(at + Point::new(line + line / 6, 0), name, line, FAINT);
        }
        Self { layout, canvas, origin, caption }
    }

    /// A copy to draw the map on, with as much of `caption` as fits. Its origin is the map's corner.
    pub fn captioned(&self, caption: &str) -> Canvas {
        let mut canvas = self.canvas.clone();
        if let Some((at, height)) = self.caption {
            let room = ((canvas.width - 2 * at.x) / font::width(height)) as usize;
            let mut caption = caption.to_owned();
            if caption.chars().count() > room {
                caption = caption.chars().take(room - 3).chain("...".chars()).collect();
            }
            canvas.write(at, &caption, height, INK);
        }
        Canvas { origin: self.origin, ..canvas }
    }
}
