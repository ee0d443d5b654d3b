//! Frames to files, and how long each frame is shown.

use std::io;

use protocol::{Format, Output, Timing};

use crate::picture::canvas::Canvas;
use crate::picture::gif;

/// The seconds from one frame to the next, at the most and at the least, unless a length is chosen.
const SLOWEST_STEP: f64 = 0.4;
const QUICKEST_STEP: f64 = 0.04;

/// Within those bounds, the frames take this many seconds. Then the last is held.
const PLAYING_TIME: f64 = 8.0;
const HOLDING_TIME: f64 = 2.5;

/// The most frames of an animation whose length is not chosen, and of any.
const USUAL_FRAMES: usize = 300;
const MAX_FRAMES: usize = 1500;

/// The bytes of a picture, and how it is played.
pub type Encoded = io::Result<(Vec<u8>, Timing)>;

/// How many frames `output` has room for.
pub fn frames_in(output: Output) -> usize {
    match (output.format, output.seconds) {
        (Format::Png, _) => 1,
        (_, None) => USUAL_FRAMES,
        (_, Some(seconds)) => {
            ((playing_time(seconds) / QUICKEST_STEP) as usize + 1).clamp(2, MAX_FRAMES)
        }
    }
}

/// How many of an animation's `seconds` are left once its last frame is held.
fn playing_time(seconds: f64) -> f64 {
    seconds - HOLDING_TIME.min(seconds / 4.0)
}

/// There is at least one of `frames`, and all have the same size. Unless a length is chosen, each is shown for
/// at least `least_step` seconds.
pub fn encode(
    frames: impl ExactSizeIterator<Item = Canvas>,
    output: Output,
    least_step: f64,
) -> Encoded {
    let steps = (frames.len() - 1).max(1) as f64;
    let timing = match output.seconds {
        Some(seconds) => Timing { step: playing_time(seconds) / steps, seconds },
        None => {
            let step = (PLAYING_TIME / steps).clamp(QUICKEST_STEP, SLOWEST_STEP).max(least_step);
            Timing { step, seconds: step * steps + HOLDING_TIME }
        }
    };
    let mut bytes = Vec::new();
    if output.format == Format::Gif {
        gif::write(&mut bytes, frames, timing).map_err(io::Error::other)?;
    } else {
        frames.into_iter().try_for_each(|canvas| png(&mut bytes, &canvas))?;
    }
    Ok((bytes, timing))
}

fn png(bytes: &mut Vec<u8>, canvas: &Canvas) -> io::Result<()> {
    let mut encoder = png::Encoder::new(bytes, canvas.width as u32, canvas.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    // Most rows repeat the one above.
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header()?;
    let channels: Vec<_> = canvas.pixels.iter().map(|pixel| pixel.channels()).collect();
    writer.write_image_data(channels.as_flattened())?;
    Ok(writer.finish()?)
}
