//! A map at one moment.

use grid::Grid;
use search::Cost;

use crate::scene::{Now, Scene, Tile};
use crate::{Error, Result};

/// Enough for the largest maze.
const MOST_CELLS: usize = 1 << 25;

/// A map at one moment.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Board {
    /// Each cell's glyph.
    pub glyphs: Grid<u8>,
    /// The kinds of tile on it, by rising glyph.
    pub legend: Vec<Tile>,
}

impl Board {
    pub(super) fn of<S: Scene>(
        scene: &S,
        (width, height): (usize, usize),
        cost: Cost,
        player: Option<&S::State>,
    ) -> Result<Self> {
        Self::check((width, height))?;
        let mut kinds = [None; 256];
        let glyphs = Grid::from_fn(width, height, |at| {
            let tile = scene.tile(at, Now { cost, player });
            kinds[usize::from(tile.glyph)].get_or_insert(tile);
            tile.glyph
        });
        Ok(Self { glyphs, legend: kinds.into_iter().flatten().collect() })
    }

    pub(super) fn check((width, height): (usize, usize)) -> Result<()> {
        match width.saturating_mul(height) {
            1..=MOST_CELLS => Ok(()),
            _ => Err(Error::Other(format!(
                "a map of {width} x {height} cannot be drawn; the limit is {MOST_CELLS} cells"
            ))),
        }
    }
}
