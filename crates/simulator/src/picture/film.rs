//! A puzzle's own film as a picture.

use std::io;

use grid::Point;
use itertools::Itertools;
use sleigh::scene::Paint;

use crate::picture::canvas::{Canvas, LETTER};
use crate::picture::encode;
use crate::picture::layout::Layout;
use crate::picture::palette::{self, Colour, FAINT, INK, PAPER};
use crate::picture::sheet::Sheet;
use crate::{Fill, Film, Frame, Look};

/// In hundredths of a second.
const LEAST_DELAY: u16 = 5;

/// All of `film` as a GIF, or its last frame as a PNG. Each frame is as large as there is room for.
pub fn film(title: &str, film: &Film, is_animated: bool) -> io::Result<Vec<u8>> {
    let (mut rgb, mut pens) = (palette::rgb(), [(PAPER, None); 256]);
    for &Look { code, fill, .. } in &film.looks {
        pens[usize::from(code)] = pen(fill, &mut rgb);
    }
    let named = film.looks.iter().filter(|look| look.fill != Fill::Blank);
    let legend = named.map(|look| (in_ascii(&look.name), pens[usize::from(look.code)].0));
    let legend = legend.sorted().unique_by(|(name, _)| name.clone()).collect_vec();

    let last = film.frames.len() - 1;
    let frames = if is_animated { &film.frames[..] } else { &film.frames[last..] };
    let sizes = frames.iter().map(|frame| layout(frame).size());
    let (_, room) = Point::bounds(sizes).expect("a film has a frame");
    let sheet = Sheet::new(title, room, &legend);
    let draw = |frame: &Frame| {
        let note = film.note.as_ref().map(|note| format!(": {note}")).unwrap_or_default();
        let mut canvas = sheet.captioned(&format!("Frame {}{note}", frame.number));
        let spare = room - layout(frame).size();
        canvas.origin += Point::new(spare.x / 2, spare.y / 2);
        draw_cells(&mut canvas, frame, &pens);
        canvas
    };
    if is_animated {
        encode::gif(frames.iter().map(draw), &rgb, LEAST_DELAY)
    } else {
        encode::png(&draw(&frames[0]), &rgb)
    }
}

/// The colour of a cell, and that of its character if that is written.
type Pen = (Colour, Option<Colour>);

/// A colour that the palette `rgb` lacks is added to it.
fn pen(fill: Fill, rgb: &mut Vec<u8>) -> Pen {
    match fill {
        Fill::Blank => (PAPER, None),
        Fill::Paint(paint @ (Paint::Floor | Paint::Wall)) => (palette::paint(paint), None),
        Fill::Paint(paint) if palette::is_landmark(paint) => (palette::paint(paint), Some(PAPER)),
        Fill::Paint(paint) => (palette::paint(paint), Some(FAINT)),
        Fill::Shade(lightness) => (palette::shade(lightness), Some(INK)),
        Fill::Own(own) => {
            rgb.extend(own);
            ((rgb.len() / 3 - 1) as Colour, Some(PAPER))
        }
    }
}

fn layout(frame: &Frame) -> Layout {
    Layout::new(frame.codes.corner() + Point::new(1, 1))
}

fn draw_cells(canvas: &mut Canvas, frame: &Frame, pens: &[Pen; 256]) {
    let layout = layout(frame);
    for at in layout.points() {
        let Some(corner) = layout.corner(at) else { continue };
        let code = frame.codes[at];
        let (colour, ink) = pens[usize::from(code)];
        canvas.fill(corner, Point::new(layout.cell, layout.cell), colour);
        if let Some(ink) = ink
            && code.is_ascii()
            && layout.cell > LETTER
        {
            canvas.label(corner, layout.cell, &char::from(code).to_string(), ink);
        }
    }
}

/// The font has only ASCII, so any other character is given by its number.
fn in_ascii(name: &str) -> String {
    let spell = |symbol: char| match symbol {
        ' '..='~' => symbol.to_string(),
        _ => format!("U+{:04X}", u32::from(symbol)),
    };
    name.chars().map(spell).collect()
}
