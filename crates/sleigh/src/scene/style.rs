//! How a whole puzzle is presented.

use search::Cost;
use serde::Serialize;

use crate::scene::Tile;

/// How a puzzle is presented. Start from [`Style::default`] and set what differs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Style {
    /// Whose picture the player has in the simulator.
    pub player: Player,
    /// What costs are counted in. A plural loses its `s` for a cost of 1.
    pub unit: &'static str,
    /// How to play, in a sentence or two.
    pub help: &'static str,
    /// The map goes on past its size, to the right and downwards.
    pub endless: bool,
    /// The map changes with time, so a search shows it as it is for the state that was settled last.
    pub fleeting: bool,
    /// There is a map to draw. Without one, a route is a list of its moves.
    pub has_map: bool,
    /// The input is one word, typed in a field with this label.
    pub field: Option<&'static str>,
    /// The input is its map, and these tiles can be painted on it. The first is the bare ground.
    /// Starts, goals, items and doors can be dragged.
    pub palette: Vec<Tile>,
    /// A route is shown as the map after each move, not as one line. Use this where pieces take
    /// turns on a small map.
    pub storyboard: bool,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            player: Player::Walker,
            unit: "steps",
            help: "Move with the arrow keys.",
            endless: false,
            fleeting: false,
            has_map: true,
            field: None,
            palette: Vec::new(),
            storyboard: false,
        }
    }
}

impl Style {
    /// A cost with its unit, such as `1 step` or `7 minutes`.
    pub fn counted(&self, cost: Cost) -> String {
        format!("{cost} {}", if cost == 1 { self.singular_unit() } else { self.unit })
    }

    /// The unit of a cost of 1.
    pub fn singular_unit(&self) -> &'static str {
        self.unit.strip_suffix('s').filter(|stem| !stem.ends_with('s')).unwrap_or(self.unit)
    }
}

/// The pictures that a player can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each name says what is drawn")]
pub enum Player {
    Walker,
    Reindeer,
    Elf,
    Robot,
    Crucible,
    Racer,
}
