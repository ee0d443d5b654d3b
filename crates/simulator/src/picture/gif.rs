//! An animated GIF. Each frame holds only the pixels that change, with a palette of its own for those.

use std::borrow::Cow;

use color_quant::NeuQuant;
use itertools::Itertools;
use protocol::Timing;
use search::FastMap;
use sleigh::Colour;

use crate::picture::canvas::Canvas;

/// The place in each palette that leaves a pixel as it was.
const UNCHANGED: u8 = 0;
const MAX_COLOURS: usize = 255;

/// How many samples a palette is fitted to, if there are too many colours.
const SAMPLES: usize = 10_000;

pub fn write(
    bytes: &mut Vec<u8>,
    frames: impl ExactSizeIterator<Item = Canvas>,
    Timing { step, seconds }: Timing,
) -> Result<(), gif::EncodingError> {
    let (count, mut frames) = (frames.len(), frames.peekable());
    let first = frames.peek().expect("there is a frame");
    let mut encoder = gif::Encoder::new(bytes, first.width as u16, first.height as u16, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    // A delay is in whole hundredths of a second. Rounding the moments instead keeps their sum right.
    let moment =
        |index| (100.0 * if index == count { seconds } else { step * index as f64 }).round();
    let mut shown = None;
    for (index, canvas) in frames.enumerate() {
        let delay = (moment(index + 1) - moment(index)) as u16;
        encoder.write_frame(&gif::Frame { delay, ..changes(shown.as_ref(), &canvas) })?;
        shown = Some(canvas);
    }
    encoder.into_inner().map(drop)
}

/// The smallest rectangle that holds all pixels of `new` that differ from `old`.
fn changes(old: Option<&Canvas>, new: &Canvas) -> gif::Frame<'static> {
    let width = new.width as usize;
    let differs = |pixel: usize| old.is_none_or(|old| old.pixels[pixel] != new.pixels[pixel]);
    let changed_in = |y: usize| {
        let mut changed = (0..width).filter(move |x| differs(y * width + x));
        [changed.next(), changed.next_back()].into_iter().flatten().map(move |x| (x, y))
    };
    let (xs, ys): (Vec<_>, Vec<_>) = (0..new.height as usize).flat_map(changed_in).unzip();
    let [(left, right), (top, bottom)] =
        [xs, ys].map(|places| places.into_iter().minmax().into_option().unwrap_or_default());

    let mut runs: Vec<(usize, Option<Colour>)> = Vec::new();
    for row in (top..=bottom).map(|y| y * width) {
        let pixels =
            (row + left..row + right + 1).map(|pixel| differs(pixel).then(|| new.pixels[pixel]));
        runs.extend(pixels.dedup_with_count());
    }
    let (palette, places) = palette_of(&runs.iter().filter_map(|run| run.1).collect_vec());
    let mut buffer = Vec::new();
    for (length, colour) in runs {
        buffer.resize(buffer.len() + length, colour.map_or(UNCHANGED, |colour| places[&colour]));
    }
    gif::Frame {
        left: left as u16,
        top: top as u16,
        width: (right + 1 - left) as u16,
        height: (bottom + 1 - top) as u16,
        palette: Some(palette),
        transparent: Some(UNCHANGED),
        dispose: gif::DisposalMethod::Keep,
        buffer: Cow::Owned(buffer),
        ..gif::Frame::default()
    }
}

/// A palette for `colours`, and the place of each in it. It is exact unless they are too many.
fn palette_of(colours: &[Colour]) -> (Vec<u8>, FastMap<Colour, u8>) {
    let mut places: FastMap<_, _> = colours.iter().map(|&colour| (colour, UNCHANGED)).collect();
    let mut palette = vec![0; 3];
    if places.len() <= MAX_COLOURS {
        for ((colour, place), number) in places.iter_mut().zip(1..=u8::MAX) {
            *place = number;
            palette.extend(colour.channels());
        }
        return (palette, places);
    }
    let opaque = |colour: &Colour| {
        let [red, green, blue] = colour.channels();
        [red, green, blue, u8::MAX]
    };
    let samples =
        (0..SAMPLES).flat_map(|number| opaque(&colours[number * colours.len() / SAMPLES]));
    let fitted = NeuQuant::new(1, MAX_COLOURS, &samples.collect_vec());
    palette.extend(fitted.color_map_rgb());
    places
        .iter_mut()
        .for_each(|(colour, place)| *place = 1 + fitted.index_of(&opaque(colour)) as u8);
    (palette, places)
}
