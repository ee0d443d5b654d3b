//! Frames to files.

use std::borrow::Cow;
use std::io;

use crate::picture::Film;
use crate::picture::canvas::Canvas;
use crate::picture::palette::{self, UNCHANGED};

/// In hundredths of a second. Few frames are each shown longer.
const FILM_TIME: usize = 700;
const RESULT_TIME: u16 = 300;

/// The result as a PNG.
pub fn png(film: &Film) -> io::Result<Vec<u8>> {
    let canvas = film.still();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, canvas.width as u32, canvas.height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette::rgb());
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&canvas.pixels)?;
    writer.finish()?;
    Ok(bytes)
}

/// The search and then its route, as a GIF that loops.
pub fn gif(film: &Film) -> io::Result<Vec<u8>> {
    animate(film).map_err(io::Error::other)
}

fn animate(film: &Film) -> Result<Vec<u8>, gif::EncodingError> {
    let shots = film.shots();
    let Canvas { width, height, .. } = film.draw(shots[0]);
    let (width, height) = (width as u16, height as u16);
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &palette::rgb())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut shown = vec![UNCHANGED; usize::from(width) * usize::from(height)];
    for (index, &shot) in shots.iter().enumerate() {
        // Long runs of one colour are what a GIF stores cheaply, so only changes are sent.
        let pixels = film.draw(shot).pixels;
        let changes =
            pixels.iter().zip(&shown).map(|(new, old)| if new == old { UNCHANGED } else { *new });
        encoder.write_frame(&gif::Frame {
            width,
            height,
            delay: if index + 1 == shots.len() {
                RESULT_TIME
            } else {
                film.least_delay().max((FILM_TIME / shots.len()).min(40) as u16)
            },
            transparent: Some(UNCHANGED),
            dispose: gif::DisposalMethod::Keep,
            buffer: Cow::Owned(changes.collect()),
            ..gif::Frame::default()
        })?;
        shown = pixels;
    }
    encoder.into_inner()
}
