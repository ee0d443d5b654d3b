//! A puzzle's own film as a picture.

use grid::Point;
use itertools::Itertools;
use protocol::Output;

use crate::film::FLOOR;
use crate::picture::canvas::Canvas;
use crate::picture::encode::{Encoded, encode};
use crate::picture::font::Mark;
use crate::picture::layout::{LEGIBLE, Layout};
use crate::picture::sheet::{Sheet, Title};
use crate::{Film, Patch};

/// In pixels: the least side of a cell in which a letter is written, and of a lone cell.
const LETTERED: i32 = 12;
const LONE: i32 = 5;

/// All frames of `film`, on a map that has room for each.
pub fn film(title: Title, film: &Film, output: Output) -> Encoded {
    let named = film.looks.legend.iter().map(|&(name, look)| (name, look.colour));
    let legend = named.unique_by(|entry| entry.0).collect_vec();
    let captions = film.frames.iter().map(|(_, frame)| frame.caption.chars().count());
    let sheet = Sheet::new(output, film.size, title, captions.max().unwrap_or(0), &legend);
    let frames = film.frames.iter().map(|(_, frame)| {
        let mut canvas = sheet.captioned(&frame.caption);
        sheet.layout.panels().for_each(|(_, corner, size)| canvas.fill(corner, size, FLOOR));
        film.patches(frame).into_iter().for_each(|patch| draw(&mut canvas, &sheet.layout, patch));
        canvas
    });
    encode(frames, output, 0.0)
}

fn draw(canvas: &mut Canvas, layout: &Layout, patch: Patch) {
    let (Patch { at, length, look, .. }, side) = (patch, layout.cell());
    let cells = (at.x..at.x + length).map(|x| layout.area(Point::new(x, at.y), 1));
    match look.mark {
        Some(mark @ Mark::Shape(_)) if side >= LEGIBLE => {
            cells.for_each(|(corner, size)| canvas.stamp(corner, size, mark, look.colour));
        }
        Some(Mark::Letter(symbol)) if side >= LETTERED => {
            fill(canvas, layout, patch);
            cells.for_each(|(corner, _)| canvas.label(corner, side, symbol, look.ink()));
        }
        _ => fill(canvas, layout, patch),
    }
}

fn fill(canvas: &mut Canvas, layout: &Layout, Patch { at, length, look, is_lone }: Patch) {
    let growth = if is_lone { (LONE - layout.cell()).max(0) / 2 } else { 0 };
    let growth = Point::new(growth, growth);
    for (corner, size) in layout.pieces(at, length).map(|(at, length)| layout.area(at, length)) {
        canvas.fill(corner - growth, size + growth * 2, look.colour);
    }
}
