//! What stands around a picture's map: the title, the caption and the legend.

use grid::Point;
use protocol::Output;
use sleigh::Colour;

use crate::picture::canvas::Canvas;
use crate::picture::font;
use crate::picture::layout::Layout;
use crate::picture::palette::{FAINT, INK, PAPER};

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

/// The name of each colour.
pub type Legend = Vec<(&'static str, Colour)>;

/// A picture that has its title and its legend, and room for a caption and a map.
pub struct Sheet {
    pub layout: Layout,
    /// Its origin is the map's corner.
    canvas: Canvas,
    /// Where the caption goes, and its height, if there is one.
    caption: Option<(Point, i32)>,
}

impl Sheet {
    /// The map has this many `cells`, and no caption has more characters than `longest_caption`.
    pub fn new(
        output: Output,
        cells: Point,
        (title, byline): Title,
        longest_caption: usize,
        legend: &Legend,
    ) -> Self {
        let chosen = output.width.map(i32::from);
        if output.is_plain {
            return Self::plain(cells, chosen);
        }
        let scaled =
            |size: i32| size * chosen.unwrap_or(USUAL_WIDTH).max(USUAL_WIDTH * 2 / 3) / USUAL_WIDTH;
        let margin = scaled(MARGIN);
        let layout = Layout::new(cells, chosen.map(|width| width - 2 * margin));
        let map = layout.size();
        let width = chosen.unwrap_or(USUAL_WIDTH.max(map.x + 2 * margin));
        let room = width - 2 * margin;

        let title_length = title.chars().count() + 1;
        let heading = fitting(scaled(TITLE), title_length + byline.len(), room);
        let caption =
            (longest_caption > 0).then(|| fitting(scaled(CAPTION), longest_caption, room));
        let top = margin + heading + caption.unwrap_or(0);
        let line = scaled(LEGEND).max(SMALLEST);
        let entries = places_in(legend, line, room);
        let below = entries.last().map_or(0, |last| last.y + line);
        let mut canvas = Canvas::new(Point::new(width, top + map.y + below + margin));

        canvas.origin = Point::new(margin, margin / 2);
        canvas.write(Point::ORIGIN, title, heading, INK);
        canvas.write(
            Point::new(title_length as i32 * font::width(heading), 0),
            byline,
            heading,
            FAINT,
        );
        let caption = caption.map(|height| (canvas.origin + Point::new(0, heading), height));
        canvas.origin.y += top + map.y;
        for (at, &entry) in entries.into_iter().zip(legend) {
            draw_entry(&mut canvas, at, entry, line);
        }
        canvas.origin = Point::new((width - map.x) / 2, top);
        Self { layout, canvas, caption }
    }

    fn plain(cells: Point, width: Option<i32>) -> Self {
        let layout = Layout::new(cells, width);
        let map = layout.size();
        let mut canvas = Canvas::new(Point::new(width.unwrap_or(map.x), map.y));
        canvas.origin.x = (canvas.width - map.x) / 2;
        Self { layout, canvas, caption: None }
    }

    /// Makes it at least as high as `other`, which is as wide.
    pub fn grow_to(&mut self, other: &Self) {
        let Canvas { width, height, pixels, .. } = &mut self.canvas;
        *height = other.canvas.height.max(*height);
        pixels.resize((*width * *height) as usize, PAPER);
    }

    /// A copy to draw the map on, with as much of `caption` as fits.
    pub fn captioned(&self, caption: &str) -> Canvas {
        let mut canvas = self.canvas.clone();
        if let Some((at, height)) = self.caption {
            let room = ((canvas.width - 2 * at.x) / font::width(height)) as usize;
            let mut caption = caption.to_owned();
            if caption.chars().count() > room {
                caption = caption.chars().take(room - 3).chain("...".chars()).collect();
            }
            canvas.write(at - canvas.origin, &caption, height, INK);
        }
        canvas
    }
}

/// The greatest height up to `usual` at which so many `letters` fit into this `room`.
fn fitting(usual: i32, letters: usize, room: i32) -> i32 {
    let fits = |&height: &i32| font::width(height) as usize * letters <= room as usize;
    (SMALLEST..=usual).rev().find(fits).unwrap_or(SMALLEST)
}

/// Where each entry of `legend` goes, in lines of this `height` and with this `room`.
fn places_in(legend: &Legend, height: i32, room: i32) -> Vec<Point> {
    let (mut at, mut places) = (Point::ORIGIN, Vec::new());
    for (name, _) in legend {
        let length = height + (name.chars().count() as i32 + 1) * font::width(height);
        if at.x > 0 && at.x + length > room {
            at = Point::new(0, at.y + height);
        }
        places.push(at);
        at.x += length + font::width(height);
    }
    places
}

fn draw_entry(canvas: &mut Canvas, at: Point, (name, colour): (&str, Colour), height: i32) {
    let square = |side: i32| Point::new(side, side);
    let (inset, side) = (height / 6, height * 2 / 3);
    canvas.fill(at + square(inset), square(side), FAINT);
    canvas.fill(at + square(inset + 1), square(side - 2), colour);
    canvas.write(at + Point::new(height + inset, 0), name, height, FAINT);
}
