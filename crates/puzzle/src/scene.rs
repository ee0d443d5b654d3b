//! How a puzzle looks. With a [`Scene`] it can be played, watched and drawn.

use grid::{Direction, Point};
use search::{Cost, Problem};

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
        let (from, to) = (self.place(from), self.place(to));
        match from.direction_to(to) {
            Some(direction) => Action::new(direction.name(), Key::Arrow(direction)),
            None if from == to => Action::new("wait", Key::Space),
            None => Action { label: format!("to {to}"), key: None },
        }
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

/// What stands in one cell of the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// An ASCII character that no other kind of tile in the scene has.
    pub glyph: u8,
    /// Its name in the legend.
    pub name: &'static str,
    /// Its colour.
    pub paint: Paint,
}

impl Tile {
    /// A kind of tile.
    pub const fn new(glyph: u8, name: &'static str, paint: Paint) -> Self {
        Self { glyph, name, paint }
    }
}

/// A colour by its role, so that each picture and theme can choose its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paint {
    /// Plain ground. Its glyph is not drawn.
    Floor,
    /// Solid. Its glyph is not drawn.
    Wall,
    /// Harder ground.
    Rough,
    /// Wet ground.
    Water,
    /// A passing danger.
    Weather,
    /// A way that is shut.
    Locked,
    /// Where the route begins.
    Start,
    /// Where it ends.
    Goal,
}

/// A move as the player knows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Action {
    /// A word or two, such as `turn left`.
    pub label: String,
    /// Without a key it is offered as a button only.
    pub key: Option<Key>,
}

impl Action {
    /// A move with a key.
    pub fn new(label: impl Into<String>, key: Key) -> Self {
        Self { label: label.into(), key: Some(key) }
    }
}

/// A key that makes a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Key {
    /// An arrow key.
    Arrow(Direction),
    /// The space bar.
    Space,
}

/// How the player looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    /// The legend's name for the stretch of route walked in this tint.
    pub name: &'static str,
    /// The player's mark. `^`, `v`, `<` and `>` are drawn as arrows.
    pub glyph: char,
    /// Which of three colours the route has here: 0, 1 or 2.
    pub tint: u8,
}

/// A search that can be watched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Breadth first; only for scenes in which every move costs 1.
    Bfs,
    /// Dijkstra's search.
    Dijkstra,
    /// A*.
    AStar,
    /// The longest route, by a walk of the whole tree.
    Longest,
}

impl Method {
    /// Its name in commands and requests.
    pub const fn id(self) -> &'static str {
        ["bfs", "dijkstra", "astar", "longest"][self as usize]
    }

    /// Its name for a reader.
    pub const fn title(self) -> &'static str {
        ["Breadth-first search", "Dijkstra", "A*", "Whole-tree walk"][self as usize]
    }
}

/// How a puzzle is presented. Start from [`Style::default`] and set what differs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Style {
    /// The searches worth watching. The first gives hints and the best route.
    pub methods: &'static [Method],
    /// What costs are counted in.
    pub unit: &'static str,
    /// How to play, in a sentence or two.
    pub help: &'static str,
    /// The map goes on past its size, to the right and downwards.
    pub endless: bool,
    /// A search is shown one cost at a time, on a map that may change, instead of as a spreading
    /// stain.
    pub fleeting: bool,
    /// A search ends by marking every place on any best route.
    pub marks_all_best: bool,
    /// The input is one word, typed in a field with this label.
    pub field: Option<&'static str>,
    /// The input is its map's glyphs, and can be painted.
    pub brush: Option<Brush>,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            methods: &[Method::AStar, Method::Dijkstra],
            unit: "steps",
            help: "Move with the arrow keys.",
            endless: false,
            fleeting: false,
            marks_all_best: false,
            field: None,
            brush: None,
        }
    }
}

/// The glyphs that painting swaps. Any other glyph can be dragged onto the floor.
#[derive(Clone, Copy, Debug)]
pub struct Brush {
    /// What a stroke on the floor leaves.
    pub wall: char,
    /// What a stroke on a wall leaves.
    pub floor: char,
}
