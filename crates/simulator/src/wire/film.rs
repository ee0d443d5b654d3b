//! A film as bytes.

use itertools::Itertools;
use search::FastMap;
use serde::Serialize;
use sleigh::Part;
use worker::Reply;

use super::packing::headed;
use super::scenery::{Point, point};
use crate::picture::{Layout, Mark};
use crate::{FLOOR, Film, Look, Patch};

/// A patch's look is a plain colour below this number, and from it on a place among the header's `looks`.
const FIRST_LISTED: u32 = 1 << 24;

/// The JSON at the start of a film. The patches of all its frames follow, each as four numbers: x, y, its
/// length and its look.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FilmHeader {
    part: Option<u8>,
    /// The cells that all panels take. A long, thin map has several.
    size: Point,
    /// Of each panel: the puzzle's own place of its first cell, its corner and its size.
    panels: Vec<[Point; 3]>,
    floor: [u8; 3],
    frames: Vec<FilmFrame>,
    /// Those that have a character or a name.
    looks: Vec<FilmLook>,
    /// How it was cut or thinned, and why it stops early.
    notes: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FilmFrame {
    number: usize,
    caption: String,
    patches: usize,
    /// How many of the last patches are lone.
    lone: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FilmLook {
    name: Option<&'static str>,
    colour: [u8; 3],
    /// A letter, and its colour.
    letter: Option<(char, [u8; 3])>,
    /// The ways of a shape's strokes, and their width.
    shape: Option<(Vec<Point>, f32)>,
}

pub fn film(film: &Film) -> Reply {
    let mut looks =
        film.looks.legend.iter().map(|&(name, look)| listed(Some(name), look)).collect_vec();
    let mut places: FastMap<_, _> =
        film.looks.legend.iter().map(|entry| entry.1).zip(0..).collect();
    let layout = &Layout::new(film.size, None).in_cells();
    let (mut frames, mut numbers) = (Vec::new(), Vec::new());
    for (number, frame) in &film.frames {
        let in_panels = |patch: Patch| {
            let pieces = layout.pieces(patch.at, patch.length);
            pieces.map(move |(at, length)| Patch { at: layout.area(at, length).0, length, ..patch })
        };
        let patches = film.patches(frame).into_iter().flat_map(in_panels).collect_vec();
        for &Patch { at, length, look, .. } in &patches {
            if look.mark.is_some() && !places.contains_key(&look) {
                places.insert(look, looks.len() as u32);
                looks.push(listed(None, look));
            }
            let [red, green, blue] = look.colour.channels();
            let code = places
                .get(&look)
                .map_or(u32::from_be_bytes([0, red, green, blue]), |place| FIRST_LISTED + place);
            numbers.extend(
                [at.x as u32, at.y as u32, length as u32, code]
                    .map(u32::to_le_bytes)
                    .as_flattened(),
            );
        }
        let lone = patches.iter().filter(|patch| patch.is_lone).count();
        frames.push(FilmFrame {
            number: *number,
            caption: frame.caption.clone(),
            patches: patches.len(),
            lone,
        });
    }
    let failure = film.failure.iter().map(|failure| format!("the film stops early: {failure}"));
    let mut bytes = headed(&FilmHeader {
        part: film.source.part().map(Part::number),
        size: point(layout.size()),
        panels: layout
            .panels()
            .map(|(first, corner, size)| [film.corner + first, corner, size].map(point))
            .collect(),
        floor: FLOOR.channels(),
        frames,
        looks,
        notes: film.notes.iter().cloned().chain(failure).collect(),
    })?;
    bytes.append(&mut numbers);
    Ok(bytes)
}

fn listed(name: Option<&'static str>, look: Look) -> FilmLook {
    let (letter, shape) = match look.mark {
        Some(Mark::Letter(symbol)) => (Some((symbol, look.ink().channels())), None),
        Some(Mark::Shape(shape)) => {
            (None, Some((shape.ways.iter().copied().map(point).collect(), shape.width())))
        }
        None => (None, None),
    };
    FilmLook { name, colour: look.colour.channels(), letter, shape }
}
