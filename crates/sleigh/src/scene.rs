//! How a search problem looks on a map. With a [`Scene`], a puzzle can be played, watched and drawn.

mod captions;
mod look;
mod method;
mod on_map;
mod stage;
mod style;

use grid::Point;
use search::{Cost, Problem};

pub(crate) use captions::Captions;
pub use look::{Action, Key, Paint, Piece, Pose, Tile};
pub use method::Method;
pub use on_map::OnMap;
pub(crate) use stage::{Numbered, StageOf};
pub use style::{Player, Style};
// Only the simulator uses these.
#[doc(hidden)]
pub use {
    method::Searches,
    stage::{Stage, StagedRoute, StateId},
};

/// A [`Problem`] on a map. Only the first three methods are required.
#[allow(unused_variables, reason = "the defaults name their arguments for the docs")]
pub trait Scene: Problem {
    /// The map's width and height.
    fn size(&self) -> (usize, usize);

    /// What stands at `at`.
    fn tile(&self, at: Point, now: Now<Self::State>) -> Tile;

    /// Where on the map `state` is.
    fn place(&self, state: &Self::State) -> Point;

    /// What the move between two states is called, and its key. By default a straight move is
    /// the arrow key that points its way, and one on the spot is the space bar.
    fn action(&self, from: &Self::State, to: &Self::State) -> Action {
        Action::between(self.place(from), self.place(to))
    }

    /// Whether a move jumps, as through a portal, so that no line is drawn for it. By default a
    /// move walks if it goes along a row, a column or a diagonal, with no wall in its way.
    fn is_jump(&self, from: &Self::State, to: &Self::State) -> bool {
        let (start, end) = (self.place(from), self.place(to));
        let (width, height) = self.size();
        let is_wall = |at: Point| {
            let is_on_map = (at.x as usize) < width && (at.y as usize) < height;
            is_on_map && self.tile(at, Now { cost: 0, player: Some(from) }).paint == Paint::Wall
        };
        start.line_to(end).is_none_or(|line| line.filter(|&at| at != end).any(is_wall))
    }

    /// The cells that a move passes, both ends included, if it is more than a straight line from
    /// one [`place`](Self::place) to the next. It may begin anywhere, as when another piece moves.
    fn path(&self, from: &Self::State, to: &Self::State) -> Option<Vec<Point>> {
        None
    }

    /// What stands on the map in `state`, over its tiles: whatever moves, appears or goes.
    fn pieces(&self, state: &Self::State) -> Vec<Piece> {
        Vec::new()
    }

    /// Cells that are floor at first, and take their tiles in this order before the search begins.
    fn build_up(&self) -> Vec<Point> {
        Vec::new()
    }

    /// Why `key` makes no move in `state`. Without a reason here, a wall or the map's edge is named
    /// if one is in the way.
    fn refusal(&self, state: &Self::State, key: Key) -> Option<String> {
        None
    }

    /// Moves without a key that a player may look for in `state` but cannot make. Each has the name
    /// that it would have, and the reason.
    fn barred(&self, state: &Self::State) -> Vec<(String, String)> {
        Vec::new()
    }

    /// Cells that a player may click in `state` to no avail, each with the reason.
    fn barred_cells(&self, state: &Self::State) -> Vec<(Point, String)> {
        Vec::new()
    }

    /// The pieces that a move takes along. A player then picks those first, and then a direction.
    fn carried(&self, from: &Self::State, to: &Self::State) -> Vec<Point> {
        Vec::new()
    }

    /// What to tell a player who has come to `state` at `cost`, such as why it is no goal yet.
    fn remark(&self, state: &Self::State, cost: Cost) -> Option<String> {
        None
    }

    /// Short texts to write on the map in `state`, for the places and pieces that moves are named by.
    fn labels(&self, state: &Self::State) -> Vec<(Point, String)> {
        Vec::new()
    }

    /// How the player looks in `state`.
    fn pose(&self, state: &Self::State) -> Pose {
        Pose { name: "route", glyph: '@', tint: 0 }
    }

    /// Named facts to show beside the map while playing.
    fn facts(&self, state: &Self::State) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// How the puzzle is presented.
    fn style(&self) -> Style {
        Style::default()
    }
}

/// The moment at which a map is drawn.
#[derive(Debug)]
#[non_exhaustive]
pub struct Now<'a, State> {
    /// The cost so far. Where every move takes a minute, this is the time.
    pub cost: Cost,
    /// The player's state; none while a search is shown.
    pub player: Option<&'a State>,
}
