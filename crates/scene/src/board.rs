//! A map at one moment.

use errors::{Error, Result};
use grid::{Grid, Point};
use search::Cost;

use crate::{Now, Piece, Scene, Tile, Trail};

/// How many cells an endless map is drawn past the player.
const HORIZON: usize = 96;

/// A map at one moment.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Board {
    /// Each cell's glyph, or that of the piece which stands on it.
    pub glyphs: Grid<u8>,
    /// The kinds of tile on it, sorted by glyph.
    pub legend: Vec<Tile>,
    /// See [`Scene::build_up`].
    pub build_up: Vec<Point>,
    /// The tiles that pieces hide.
    hidden: Vec<Piece>,
}

impl Board {
    /// The most cells that a map may have to be drawn. This is enough for the largest maze.
    #[doc(hidden)]
    pub const MOST_CELLS: usize = 1 << 25;

    /// How many cells an endless map is drawn past a route or a search.
    #[doc(hidden)]
    pub const MARGIN: usize = 4;

    /// The map at the start, large enough for `trail`.
    #[doc(hidden)]
    pub fn under(scene: &impl Scene, trail: Option<&Trail>) -> Result<Self> {
        let places = trail.iter().flat_map(|trail| &trail.steps).map(|step| step.at);
        Self::of(scene, covering(scene, places, Self::MARGIN), 0, None)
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
        let legend = kinds.into_iter().flatten().collect();
        let bare = Self { glyphs, legend, build_up: scene.build_up(), hidden: Vec::new() };
        let shown = player.cloned().or_else(|| scene.starts().into_iter().next());
        Ok(bare.with(&shown.map(|state| scene.pieces(&state)).unwrap_or_default()))
    }

    /// The same map with these `pieces` in place of its own.
    #[must_use]
    pub fn with(mut self, pieces: &[Piece]) -> Self {
        if pieces.is_empty() && self.hidden.is_empty() {
            return self;
        }
        let mut kinds = [None; 256];
        self.legend.iter().for_each(|tile| kinds[usize::from(tile.glyph)] = Some(*tile));
        // Gives what the piece covers.
        let mut put = |&Piece { at, tile }: &Piece| {
            let covered = std::mem::replace(self.glyphs.get_mut(at)?, tile.glyph);
            kinds[usize::from(tile.glyph)].get_or_insert(tile);
            Some(kinds[usize::from(covered)]?.at(at))
        };
        self.hidden.iter().rev().for_each(|tile| _ = put(tile));
        self.hidden = pieces.iter().filter_map(put).collect();

        let mut is_drawn = [false; 256];
        self.glyphs.cells().iter().for_each(|&glyph| is_drawn[usize::from(glyph)] = true);
        let legend = kinds.into_iter().flatten().filter(|tile| is_drawn[usize::from(tile.glyph)]);
        Self { legend: legend.collect(), ..self }
    }

    /// How light a [shaded](crate::Paint::Shaded) `glyph` is among those on this map, from 0 to 1.
    pub fn shade(&self, glyph: u8) -> f32 {
        Self::shade_among(&self.legend, glyph)
    }

    /// The same among these `tiles`, which may be in any order.
    #[doc(hidden)]
    pub fn shade_among(tiles: &[Tile], glyph: u8) -> f32 {
        let shaded = tiles.iter().filter(|tile| tile.paint == crate::Paint::Shaded);
        let shaded = shaded.map(|tile| tile.glyph);
        let darkest = shaded.clone().min().unwrap_or(glyph);
        let lightest = shaded.max().unwrap_or(glyph);
        f32::from(glyph.saturating_sub(darkest)) / f32::from((lightest - darkest).max(1))
    }

    /// Refuses a map that is empty or too large to draw.
    #[doc(hidden)]
    pub fn check((width, height): (usize, usize)) -> Result<()> {
        match width.saturating_mul(height) {
            1..=Self::MOST_CELLS => Ok(()),
            _ => Err(Error::Other(format!(
                "a map of {width} x {height} cannot be drawn; the limit is {} cells",
                Self::MOST_CELLS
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
