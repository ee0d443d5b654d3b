//! A puzzle's `frames` as maps, cut or thinned to what can be shown.
//!
//! Nobody knows beforehand how many frames there are. So two selections are kept while they are read:
//! the first ones, and evenly spaced ones. A film that ends is shown by the second, and one that goes
//! on past a limit by the first.

mod looks;

use std::fmt::Display;
use std::time::Instant;

use grid::Grid;
use sleigh::scene::Tile;
use sleigh::{Error, Frames, Result};

use looks::Looks;
pub use looks::{Fill, Look};

/// A film that goes on past any of these is cut.
const MAX_FRAMES: usize = 10_000;
const MAX_CELLS: usize = 500_000_000;
const MAX_SECONDS: u64 = 30;
const MAX_CELLS_IN_A_FRAME: usize = 4_000_000;

/// The frames that are kept have no more cells than this together.
const MAX_KEPT_CELLS: usize = 16_000_000;

/// The frames that are shown of a puzzle's film.
pub struct Film {
    /// There is at least one.
    pub frames: Vec<Frame>,
    /// How each character looks, in the order in which they first appear.
    pub looks: Vec<Look>,
    /// How the film was cut or thinned, if it was.
    pub note: Option<String>,
    /// Whether it stops short of its last frame.
    pub is_cut: bool,
}

/// One frame of a [`Film`].
#[derive(Clone)]
pub struct Frame {
    /// Its place among all frames, from 0.
    pub number: usize,
    /// The [`Look::code`] of each cell.
    pub codes: Grid<u8>,
}

impl Film {
    /// Reads `frames`, and keeps at most `max_kept` of them. `tiles` says how some characters look.
    ///
    /// # Errors
    /// If there is no frame, or the first is too large.
    pub fn of(frames: Frames, tiles: &[Tile], max_kept: usize) -> Result<Self> {
        let mut selection = Selection::new(tiles, max_kept);
        let count = selection.read(frames);
        let is_cut = count.is_err();
        let (frames, note) = match count {
            Ok(count) => {
                let (kept, stride) = (selection.spaced.len(), selection.stride);
                let note =
                    format!("the film is thinned to {kept} of its {count} frames, one in {stride}");
                (selection.spaced, (kept < count).then_some(note))
            }
            Err(limit) if selection.first.is_empty() => {
                return Err(Error::Other(format!("the film cannot be shown, as {limit}")));
            }
            Err(limit) => {
                let kept = selection.first.len();
                (
                    selection.first,
                    Some(format!("the film is cut to its first {kept} frames, as {limit}")),
                )
            }
        };
        let looks = selection.looks.of(frames.iter().flat_map(|frame| frame.codes.cells()));
        Ok(Self { frames, looks, note, is_cut })
    }
}

struct Selection<'a> {
    looks: Looks<'a>,
    max_kept: usize,
    /// The frames from the start on, for as long as there was room for them all.
    first: Vec<Frame>,
    /// The frames whose numbers are multiples of `stride`, and in the end the last.
    spaced: Vec<Frame>,
    stride: usize,
}

impl<'a> Selection<'a> {
    fn new(tiles: &'a [Tile], max_kept: usize) -> Self {
        Self {
            looks: Looks::new(tiles),
            max_kept,
            first: Vec::new(),
            spaced: Vec::new(),
            stride: 1,
        }
    }

    /// Gives the number of frames, or the limit that they have passed.
    fn read(&mut self, frames: Frames) -> std::result::Result<usize, String> {
        // WebAssembly has no clock.
        let begun = (!cfg!(target_family = "wasm")).then(Instant::now);
        let (mut last, mut cells, mut size) = (None, 0, 0);
        for (number, frame) in frames.enumerate() {
            if number == MAX_FRAMES {
                return Err(format!("it has over {MAX_FRAMES}"));
            } else if cells > MAX_CELLS {
                return Err(format!("its frames have over {MAX_CELLS} cells together"));
            } else if number > 0
                && begun.is_some_and(|begun| begun.elapsed().as_secs() >= MAX_SECONDS)
            {
                return Err(format!("it takes over {MAX_SECONDS} seconds to work out"));
            }
            // A frame that is not kept is not printed, and counts as large as the one before.
            if number % self.stride == 0 {
                let frame = self.printed(number, &frame)?;
                size = frame.codes.cells().len();
                self.keep(frame);
            }
            cells += size;
            last = Some((number, frame));
        }
        let (number, frame) = last.ok_or("it has no frames")?;
        if number % self.stride != 0 {
            let frame = self.printed(number, &frame)?;
            self.spaced.push(frame);
        }
        Ok(number + 1)
    }

    fn keep(&mut self, frame: Frame) {
        let kept = self.spaced.iter().chain([&frame]);
        let cells: usize = kept.map(|frame| frame.codes.cells().len()).sum();
        // Once frames are left out, one place stays free for the last.
        let room = if self.stride == 1 { self.max_kept } else { self.max_kept - 1 };
        if self.spaced.len() >= room || cells > MAX_KEPT_CELLS {
            self.stride *= 2;
        } else if self.stride == 1 {
            self.first.push(frame.clone());
        }
        self.spaced.push(frame);
        self.spaced.retain(|frame| frame.number % self.stride == 0);
    }

    /// Short rows are filled with spaces.
    fn printed(
        &mut self,
        number: usize,
        frame: &dyn Display,
    ) -> std::result::Result<Frame, String> {
        let text = frame.to_string();
        let width = text.lines().map(|row| row.chars().count()).max().unwrap_or(0).max(1);
        let height = text.lines().count().max(1);
        if width.saturating_mul(height) > MAX_CELLS_IN_A_FRAME {
            let size = format!("{width} x {height}");
            return Err(format!(
                "frame {number} is {size}, past the limit of {MAX_CELLS_IN_A_FRAME} cells"
            ));
        }
        let mut codes = Grid::new(width, height, b' ');
        for (cells, row) in codes.rows_mut().zip(text.lines()) {
            for (cell, symbol) in cells.iter_mut().zip(row.chars()) {
                *cell = self.looks.code(symbol);
            }
        }
        Ok(Frame { number, codes })
    }
}
