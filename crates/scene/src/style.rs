//! How a whole puzzle is presented.

use search::Cost;

use crate::Tile;

/// A search that can be watched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Breadth-first search. Use it only for scenes in which every move costs 1.
    Bfs,
    /// Dijkstra's search.
    Dijkstra,
    /// A*.
    AStar,
    /// The longest route, by a walk of the whole tree.
    Longest,
    /// The longest route that repeats no state.
    LongestSimple,
}

impl Method {
    /// Its name in commands and requests.
    pub const fn id(self) -> &'static str {
        ["bfs", "dijkstra", "astar", "longest", "longest-simple"][self as usize]
    }

    /// Its name for a reader.
    pub const fn title(self) -> &'static str {
        ["Breadth-first search", "Dijkstra", "A*", "Whole-tree walk", "Longest route"]
            [self as usize]
    }

    /// How it works, in a sentence for a newcomer.
    pub const fn explanation(self) -> &'static str {
        match self {
            Self::Bfs => "It tries everything that is one move away, then two, and so on.",
            Self::Dijkstra => "It always goes on from the state that was cheapest to reach.",
            Self::AStar => "It estimates what is left, and tries the most promising state first.",
            Self::Longest => "It follows every route to its end, and keeps the longest.",
            Self::LongestSimple => "It tries the routes from fork to fork, and keeps the longest.",
        }
    }

    /// Whether it looks for the highest cost, not the lowest.
    pub const fn seeks_longest(self) -> bool {
        matches!(self, Self::Longest | Self::LongestSimple)
    }
}

/// How a puzzle is presented. Start from [`Style::default`] and set what differs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Style {
    /// The searches worth watching. The first gives hints and the best route.
    pub methods: &'static [Method],
    /// The one of them that gives hints and the best route instead of the first, if another does.
    pub answered_by: Option<Method>,
    /// Whose picture the player has in the simulator.
    pub player: Player,
    /// What costs are counted in. A plural loses its `s` for a cost of 1.
    pub unit: &'static str,
    /// How to play, in a sentence or two.
    pub help: &'static str,
    /// The map goes on past its size, to the right and downwards.
    pub endless: bool,
    /// Show only the states at the current cost, not all visited so far. Use this where the map
    /// changes with time.
    pub fleeting: bool,
    /// A search ends by marking every place on any best route.
    pub marks_all_best: bool,
    /// The input is one word, typed in a field with this label.
    pub field: Option<&'static str>,
    /// The input is its map, and these tiles can be painted on it. The first is the bare ground.
    /// Starts, goals, items and doors can be dragged.
    pub palette: Vec<Tile>,
    /// A short way to give a palette of a floor and a wall.
    pub brush: Option<Brush>,
    /// A route is shown as the map after each move, not as one line. Use this where pieces take
    /// turns on a small map.
    pub storyboard: bool,
    /// Why there is no route, if there is none. `Rules` fill this in from their error.
    pub no_route: &'static str,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            methods: &[Method::AStar, Method::Dijkstra],
            answered_by: None,
            player: Player::Walker,
            unit: "steps",
            help: "Move with the arrow keys.",
            endless: false,
            fleeting: false,
            marks_all_best: false,
            field: None,
            palette: Vec::new(),
            brush: None,
            storyboard: false,
            no_route: "there is no route",
        }
    }
}

impl Style {
    /// A cost with its unit, such as `1 step` or `7 minutes`.
    pub fn counted(&self, cost: Cost) -> String {
        format!("{cost} {}", if cost == 1 { self.singular_unit() } else { self.unit })
    }

    /// The unit of a cost of 1.
    #[doc(hidden)]
    pub fn singular_unit(&self) -> &'static str {
        self.unit.strip_suffix('s').filter(|stem| !stem.ends_with('s')).unwrap_or(self.unit)
    }
}

/// The pictures that a player can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// The two glyphs that painting swaps.
#[derive(Clone, Copy, Debug)]
pub struct Brush {
    /// What a stroke on the floor leaves.
    pub wall: char,
    /// What a stroke on a wall leaves.
    pub floor: char,
}
