//! How a whole puzzle is presented.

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
    /// Show only the states at the current cost, not all visited so far. Use this where the map
    /// changes with time.
    pub fleeting: bool,
    /// A search ends by marking every place on any best route.
    pub marks_all_best: bool,
    /// The input is one word, typed in a field with this label.
    pub field: Option<&'static str>,
    /// The input is its map's glyphs, and can be painted.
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
            unit: "steps",
            help: "Move with the arrow keys.",
            endless: false,
            fleeting: false,
            marks_all_best: false,
            field: None,
            brush: None,
            storyboard: false,
            no_route: "there is no route",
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
