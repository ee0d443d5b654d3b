//! A map at one moment.

use errors::{Error, Result};
use grid::{Grid, Point};
use search::Cost;

use crate::{Now, Scene, Tile, Trail};

/// The most cells that a map may have to be drawn. This is enough for the largest maze.
const MOST_CELLS: usize = 1 << 25;

/// How many cells an endless map is drawn past the player.
const HORIZON: usize = 96;

/// How many cells an endless map is drawn past a route or a search.
pub(crate) const MARGIN: usize = 4;

/// A map at one moment.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Board {
    /// Each cell's glyph.
    pub glyphs: Grid<u8>,
    /// The kinds of tile on it, sorted by glyph.
    pub legend: Vec<Tile>,
}

impl Board {
    /// The map at the start, large enough for `trail`.
    #[doc(hidden)]
    pub fn under(scene: &impl Scene, trail: Option<&Trail>) -> Result<Self> {
        let places = trail.iter().flat_map(|trail| &trail.steps).map(|step| step.at);
        Self::of(scene, covering(scene, places, MARGIN), 0, None)
    }

    /// The map as a player sees it, who has come to `player` at `cost`.
    #[doc(hidden)]
    pub fn around<S: Scene>(scene: &S, player: &S::State, cost: Cost) -> Result<Self> {
        Self::of(scene, covering(scene, [scene.place(player)], HORIZON), cost, Some(player))
    }

    pub(crate) fn of<S: Scene>(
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

    /// Refuses a map that is empty or too large to draw.
    #[doc(hidden)]
    pub fn check((width, height): (usize, usize)) -> Result<()> {
        match width.saturating_mul(height) {
            1..=MOST_CELLS => Ok(()),
            _ => Err(Error::Other(format!(
                "a map of {width} x {height} cannot be drawn; the limit is {MOST_CELLS} cells"
            ))),
        }
    }
}

/// The scene's size. An endless scene is grown to hold all of `places`, and then by `margin`.
pub(crate) fn covering(
    scene: &impl Scene,
    places: impl IntoIterator<Item = Point>,
    margin: usize,
) -> (usize, usize) {
    if !scene.style().endless {
        return scene.size();
    }
    let (width, height) = places.into_iter().fold(scene.size(), |(width, height), at| {
        (width.max(at.x.max(0) as usize + 1), height.max(at.y.max(0) as usize + 1))
    });
    (width + margin, height + margin)
}
