//! The searches that can be watched on a scene.

/// A search that can be watched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Breadth-first search. Its route has the fewest moves, and so may not be the cheapest.
    Bfs,
    /// Dijkstra's search.
    Dijkstra,
    /// A*.
    AStar,
    /// Greedy best-first search. Its route may not be the cheapest.
    Greedy,
    /// The longest route, by a walk of the whole tree.
    Longest,
    /// The longest route that repeats no state.
    LongestSimple,
}

impl Method {
    /// Its name in commands and requests.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Bfs => "bfs",
            Self::Dijkstra => "dijkstra",
            Self::AStar => "astar",
            Self::Greedy => "greedy",
            Self::Longest => "longest",
            Self::LongestSimple => "longest-simple",
        }
    }

    /// Its name for a reader.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Bfs => "Breadth-first search",
            Self::Dijkstra => "Dijkstra",
            Self::AStar => "A*",
            Self::Greedy => "Greedy best first",
            Self::Longest => "Whole-tree walk",
            Self::LongestSimple => "Longest route",
        }
    }

    /// How it works, in a sentence or two for a newcomer.
    pub const fn explanation(self) -> &'static str {
        match self {
            Self::Bfs => "It tries everything that is one move away, then two, and so on.",
            Self::Dijkstra => "It always goes on from the state that was cheapest to reach.",
            Self::AStar => {
                "It adds an estimate of what is left to the cost, and tries the least sum. In a tie, \
                 the lower estimate wins."
            }
            Self::Greedy => "It always goes on from the state that seems nearest to the goal.",
            Self::Longest => "It follows every route to its end, and keeps the longest.",
            Self::LongestSimple => "It tries the routes from fork to fork, and keeps the longest.",
        }
    }

    /// Whether it looks for the highest cost, not the lowest.
    pub const fn seeks_longest(self) -> bool {
        matches!(self, Self::Longest | Self::LongestSimple)
    }
}

/// The searches of one part, as its [`Rules`](crate::Rules) name them.
#[derive(Clone, Copy, Debug)]
pub struct Searches {
    /// Those that can be watched. The first gives the best route, and a game follows its rules.
    pub methods: &'static [Method],
    /// The one of them that gives hints and the best route, if that is not the first.
    pub answered_by: Option<Method>,
    /// Why there is no route, if there is none.
    pub no_route: &'static str,
    /// Whether every move counts as 1, whatever the problem says that it costs.
    pub counts_moves: bool,
    /// Whether the part's answer is known to be the least cost of a route.
    pub asks_for_cost: bool,
    /// Whether the part is about all best routes, so that a search ends by marking every place on any.
    pub marks_all_best: bool,
}
