//! A map at one moment.

use grid::{Grid, Point};
use search::Cost;
use sleigh::scene::{Paint, Piece, Stage, StateId, Tile};
use sleigh::{Error, Result};

use crate::Trail;

/// How many cells an endless map is drawn past the player.
const HORIZON: usize = 96;

/// A map at one moment.
#[derive(Clone, Debug)]
pub struct Board {
    /// Each cell's glyph, or that of the piece which stands on it.
    pub glyphs: Grid<u8>,
    /// The kinds of tile on it, sorted by glyph.
    pub legend: Vec<Tile>,
    /// The cells that fill in before the search, in order.
    pub build_up: Vec<Point>,
    /// The tiles that pieces hide.
    hidden: Vec<Piece>,
}

impl Board {
    /// The most cells that a map may have to be drawn. This is enough for the largest maze.
    pub const MAX_CELLS: usize = 1 << 25;

    /// How many cells an endless map is drawn past a route or a search.
    pub(crate) const MARGIN: usize = 4;

    /// The map at the start, large enough for `trail`.
    pub fn under(stage: &dyn Stage, trail: Option<&Trail>) -> Result<Self> {
        let places = trail.iter().flat_map(|trail| &trail.steps).map(|step| step.at);
        Self::of(stage, covering(stage, places, Self::MARGIN), 0, None)
    }

    /// The map on which a whole route is drawn at once, with the pieces where they begin. A map that
    /// changes with time loses its weather, which the route would seem to run into.
    pub(crate) fn under_route(stage: &dyn Stage, trail: &Trail) -> Result<Self> {
        let mut board = Self::under(stage, Some(trail))?.with(&[]);
        if stage.style().fleeting {
            let weather = board.legend.extract_if(.., |tile| tile.paint == Paint::Weather);
            let weather: Vec<_> = weather.map(|tile| tile.glyph).collect();
            let calm =
                |&glyph: &u8| if weather.contains(&glyph) { Tile::FLOOR.glyph } else { glyph };
            board.glyphs = board.glyphs.map(calm);
        }
        Ok(board.with(&trail.steps[0].pieces))
    }

    /// The map as a player sees it, who has come to `player` at `cost`.
    pub(crate) fn around(stage: &dyn Stage, player: StateId, cost: Cost) -> Result<Self> {
        Self::of(stage, covering(stage, [stage.place(player)], HORIZON), cost, Some(player))
    }

    pub(crate) fn of(
        stage: &dyn Stage,
        (width, height): (usize, usize),
        cost: Cost,
        player: Option<StateId>,
    ) -> Result<Self> {
        Self::check((width, height))?;
        let mut kinds = [None; 256];
        let glyphs = Grid::from_fn(width, height, |at| {
            let tile = stage.tile(at, cost, player);
            kinds[usize::from(tile.glyph)].get_or_insert(tile);
            tile.glyph
        });
        let legend = kinds.into_iter().flatten().collect();
        let bare = Self { glyphs, legend, build_up: stage.build_up(), hidden: Vec::new() };
        let shown = player.or_else(|| stage.starts().into_iter().next());
        Ok(bare.with(&shown.map(|state| stage.pieces(state)).unwrap_or_default()))
    }

    /// Its width and height.
    pub fn size(&self) -> (usize, usize) {
        (self.glyphs.width(), self.glyphs.height())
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

    /// How light a [shaded](Paint::Shaded) `glyph` is among those on this map, from 0 to 1.
    pub(crate) fn shade(&self, glyph: u8) -> f32 {
        Self::shade_among(&self.legend, glyph)
    }

    /// The same among these `tiles`, which may be in any order.
    pub(crate) fn shade_among(tiles: &[Tile], glyph: u8) -> f32 {
        let shaded = tiles.iter().filter(|tile| tile.paint == Paint::Shaded);
        let shaded = shaded.map(|tile| tile.glyph);
        let darkest = shaded.clone().min().unwrap_or(glyph);
        let lightest = shaded.max().unwrap_or(glyph);
        f32::from(glyph.saturating_sub(darkest)) / f32::from((lightest - darkest).max(1))
    }

    /// Refuses a map that is empty or too large to draw.
    pub(crate) fn check((width, height): (usize, usize)) -> Result<()> {
        match width.saturating_mul(height) {
            1..=Self::MAX_CELLS => Ok(()),
            _ => Err(Error::Other(format!(
                "a map of {width} x {height} cannot be drawn; the limit is {} cells",
                Self::MAX_CELLS
            ))),
        }
    }
}

/// The scene's size. An endless scene is grown to hold all of `places`, and then by `margin`.
pub(crate) fn covering(
    stage: &dyn Stage,
    places: impl IntoIterator<Item = Point>,
    margin: usize,
) -> (usize, usize) {
    if !stage.style().endless {
        return stage.size();
    }
    let (width, height) = places.into_iter().fold(stage.size(), |(width, height), at| {
        (width.max(at.x.max(0) as usize + 1), height.max(at.y.max(0) as usize + 1))
    });
    (width + margin, height + margin)
}
