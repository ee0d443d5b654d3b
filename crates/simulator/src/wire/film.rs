//! A film as bytes.

use serde::Serialize;
use worker::Reply;

use super::packing::headed;
use super::scenery::Tile;
use crate::{Film, Frame};

/// The JSON at the start of a film. The glyphs of all its frames follow.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FilmHeader {
    /// The number, the width and the height of each frame.
    frames: Vec<(usize, usize, usize)>,
    legend: Vec<Tile>,
    note: Option<String>,
}

pub fn film(film: &Film) -> Reply {
    let outline = |Frame { number, codes }: &Frame| (*number, codes.width(), codes.height());
    let mut bytes = headed(&FilmHeader {
        frames: film.frames.iter().map(outline).collect(),
        legend: film.looks.iter().map(Tile::from).collect(),
        note: film.note.clone(),
    })?;
    film.frames.iter().for_each(|frame| bytes.extend(frame.codes.cells()));
    Ok(bytes)
}
