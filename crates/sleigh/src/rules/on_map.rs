//! Drawing rules on a map, without a [`Scene`](crate::scene::Scene) of their own.

use std::borrow::Borrow;

use grid::{Direction, Grid, Point};
use search::Problem;

use super::Rules;
use crate::scene::{OnMap, Paint, Piece, Player, Tile};

impl<'a, P: Problem + 'a> Rules<'a, P> {
    /// Draws the problem on `map`, which may be borrowed or owned, with each state at its `place`.
    ///
    /// `#` is drawn as a wall, `.` as floor, `S` as the start and `E` as the end. A small number
    /// is a shade, and any other cell shows its character, unless one of the methods below says what it is.
    pub fn drawn_on(
        self,
        map: impl Borrow<Grid<u8>> + 'a,
        place: fn(&P::State) -> Point,
    ) -> Rules<'a, OnMap<'a, P>> {
        let Self { problem, find, no_route, searches, captions, .. } = self;
        let rules = Rules::new(OnMap::new(problem, map, place), move |scene| find(&scene.problem));
        Rules { no_route, searches, captions, ..rules }.drawn()
    }
}

/// These follow [`drawn_on`](Self::drawn_on).
impl<'a, P: Problem> Rules<'a, OnMap<'a, P>> {
    /// Says how the cells with one character look.
    pub fn tile(mut self, tile: Tile) -> Self {
        self.problem.legend.push(tile);
        self
    }

    /// Says how the cells with any of these characters or numbers look. They share a name in the legend.
    pub fn tiles(
        self,
        glyphs: impl IntoIterator<Item = u8>,
        name: &'static str,
        paint: Paint,
    ) -> Self {
        glyphs.into_iter().fold(self, |rules, glyph| rules.tile(Tile::new(glyph, name, paint)))
    }

    /// Says how one cell looks, whatever its character.
    pub fn landmark(mut self, at: Point, tile: Tile) -> Self {
        self.problem.landmarks.push(tile.at(at));
        self
    }

    /// Shows the top left cell as the start, and the bottom right one as the end.
    pub fn corner_to_corner(self) -> Self {
        let corner = self.problem.map().corner();
        let rules = self.landmark(Point::ORIGIN, Tile::new(b'S', "start", Paint::Start));
        rules.landmark(corner, Tile::new(b'E', "end", Paint::Goal))
    }

    /// Shows these cells as floor at first, and then fills them in, in this order.
    pub fn built_up(mut self, cells: impl IntoIterator<Item = Point>) -> Self {
        self.problem.build_up.extend(cells);
        self
    }

    /// Says what stands on the map in each state, over its cells.
    pub fn pieces(mut self, pieces: impl Fn(&P::State) -> Vec<Piece> + 'a) -> Self {
        self.problem.pieces = Box::new(pieces);
        self
    }

    /// Says why a state has no move in a direction. Walls and the map's edge need no word.
    pub fn refusing(mut self, why: impl Fn(&P::State, Direction) -> Option<String> + 'a) -> Self {
        self.problem.refusal = Box::new(why);
        self
    }

    /// Tells a player something in some states, such as why the end does not count yet.
    pub fn remarking(mut self, remark: impl Fn(&P::State) -> Option<String> + 'a) -> Self {
        self.problem.remark = Box::new(remark);
        self
    }

    /// Gives the player another picture than a walker's.
    pub fn player(mut self, player: Player) -> Self {
        self.problem.style.player = player;
        self
    }

    /// Says that the input is this map, and can be painted with these characters. The first is the
    /// bare ground. Call it after the methods that say how they look.
    pub fn painted_with(mut self, glyphs: impl IntoIterator<Item = u8>) -> Self {
        let palette = glyphs.into_iter().map(|glyph| self.problem.look_of(glyph)).collect();
        self.problem.style.palette = palette;
        self
    }
}
