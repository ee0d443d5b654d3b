//! Frames to files. A `palette` has the red, green and blue of each colour.

use std::borrow::Cow;
use std::io;

use crate::picture::canvas::Canvas;
use crate::picture::palette::UNCHANGED;

/// In hundredths of a second. Few frames are each shown longer.
const PLAYING_TIME: usize = 700;
const RESULT_TIME: u16 = 300;

pub fn png(canvas: &Canvas, palette: &[u8]) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, canvas.width as u32, canvas.height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&canvas.pixels)?;
    writer.finish()?;
    Ok(bytes)
}

/// A GIF that loops. There is at least one of `frames`, and all have the same size. Each is shown for at
/// least `least_delay` hundredths of a second.
pub fn gif(
    frames: impl ExactSizeIterator<Item = Canvas>,
    palette: &[u8],
    least_delay: u16,
) -> io::Result<Vec<u8>> {
    let (count, mut frames) = (frames.len(), frames.peekable());
    let first = frames.peek().expect("there is a frame");
    let (width, height) = (first.width as u16, first.height as u16);
    let delay = least_delay.max((PLAYING_TIME / count).min(40) as u16);
    let animate = || {
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, palette)?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        let mut shown = vec![UNCHANGED; usize::from(width) * usize::from(height)];
        for (index, Canvas { pixels, .. }) in frames.enumerate() {
            // Long runs of one colour are what a GIF stores cheaply, so only changes are sent.
            let changes = pixels
                .iter()
                .zip(&shown)
                .map(|(new, old)| if new == old { UNCHANGED } else { *new });
            encoder.write_frame(&gif::Frame {
                width,
                height,
                delay: if index + 1 == count { RESULT_TIME } else { delay },
                transparent: Some(UNCHANGED),
                dispose: gif::DisposalMethod::Keep,
                buffer: Cow::Owned(changes.collect()),
                ..gif::Frame::default()
            })?;
            shown = pixels;
        }
        encoder.into_inner()
    };
    animate().map_err(io::Error::other)
}
