//! `search` beside the `pathfinding` package, on the same rules and estimates.
//!
//! `cargo bench --bench search [-- FOLDER]`, where the folder is laid out like `inputs/`.

mod common;

use grid::{Grid, Point};
use search::{Cost, Problem, Search};
use sleigh::{Part, Random};

#[derive(Clone, Copy)]
enum Method {
    Bfs,
    Dijkstra,
    AStar,
}

fn main() {
    println!("Median microseconds");
    println!("{:<44}{:>10}{:>14}{:>9}", "case", "search", "pathfinding", "ratio");
    let mazes = parsed(&day16::PUZZLE, day16::parse);
    let scans = parsed(&day22::PUZZLE, day22::parse);
    let valleys = parsed(&day24::PUZZLE, day24::parse);
    compare("day16, Dijkstra", Method::Dijkstra, mazes.iter().map(day16::rules));
    compare("day22, A*", Method::AStar, scans.iter().map(day22::rules));
    compare(
        "day24, BFS",
        Method::Bfs,
        valleys.iter().map(|valley| day24::rules(valley, Part::One)),
    );
    compare("day22, A*, hashed states", Method::AStar, scans.iter().map(day22::rules).map(Hashed));
    compare("costs up to a million, Dijkstra", Method::Dijkstra, (1..=4).map(Hills::new));
    compare(
        "costs up to a million, Dijkstra, hashed",
        Method::Dijkstra,
        (1..=4).map(Hills::new).map(Hashed),
    );
}

fn parsed<T>(puzzle: &sleigh::Entry, parse: fn(&str) -> sleigh::Result<T>) -> Vec<T> {
    common::inputs(puzzle).iter().filter_map(|text| parse(text).ok()).collect()
}

fn compare<P: Problem>(case: &str, method: Method, problems: impl Iterator<Item = P>) {
    // Solving once also lets day22 work out its cave, so that neither side pays for that.
    let solvable = |problem: &P| ours(problem, method).is_some();
    let problems: Vec<_> = problems.filter(solvable).collect();
    for problem in &problems {
        assert_eq!(ours(problem, method), theirs(problem, method), "{case}");
    }
    if !problems.is_empty() {
        let [ours, theirs] = common::race(
            &problems,
            [&|p| assert!(ours(p, method).is_some()), &|p| assert!(theirs(p, method).is_some())],
        );
        println!("{case:<44}{ours:>10.0}{theirs:>14.0}{:>8.1}x", theirs / ours);
    }
}

fn ours(problem: &impl Problem, method: Method) -> Option<Cost> {
    let search = Search::new(problem);
    let route = match method {
        Method::Bfs => search.bfs(),
        Method::Dijkstra => search.dijkstra(),
        Method::AStar => search.astar(),
    };
    Some(route.ok()??.cost)
}

fn theirs<P: Problem>(problem: &P, method: Method) -> Option<Cost> {
    use pathfinding::prelude::{astar, bfs, dijkstra};

    let start = problem.starts().into_iter().next()?;
    // The moves go in an array on the stack, so that the peer pays for no allocation.
    let moves = |state: &P::State| {
        let (mut moves, mut count) = ([(); 5].map(|()| (state.clone(), 0)), 0);
        problem.moves(state, |next, cost| {
            moves[count] = (next, cost);
            count += 1;
        });
        moves.into_iter().take(count)
    };
    let is_goal = |state: &P::State| problem.is_goal(state);
    match method {
        Method::Bfs => {
            let route = bfs(&start, |state| moves(state).map(|(next, _)| next), is_goal)?;
            Some(route.len() as Cost - 1)
        }
        Method::Dijkstra => Some(dijkstra(&start, moves, is_goal)?.1),
        Method::AStar => Some(astar(&start, moves, |state| problem.estimate(state), is_goal)?.1),
    }
}

/// A problem without its index.
struct Hashed<P>(P);

impl<P: Problem> Problem for Hashed<P> {
    type State = P::State;

    fn starts(&self) -> impl IntoIterator<Item = P::State> {
        self.0.starts()
    }

    #[inline]
    fn moves(&self, state: &P::State, go: impl FnMut(P::State, Cost)) {
        self.0.moves(state, go);
    }

    fn is_goal(&self, state: &P::State) -> bool {
        self.0.is_goal(state)
    }

    fn estimate(&self, state: &P::State) -> Cost {
        self.0.estimate(state)
    }
}

/// Corner to corner over cells whose costs are far too varied for buckets.
struct Hills(Grid<Cost>);

impl Hills {
    const SIDE: usize = 300;

    fn new(seed: u64) -> Self {
        let mut random = Random::new(seed);
        Self(Grid::from_fn(Self::SIDE, Self::SIDE, |_| random.within(1..1_000_000) as Cost))
    }
}

impl Problem for Hills {
    type State = Point;

    fn starts(&self) -> impl IntoIterator<Item = Point> {
        [Point::ORIGIN]
    }

    #[inline]
    fn moves(&self, at: &Point, mut go: impl FnMut(Point, Cost)) {
        for next in at.neighbours() {
            if let Some(&cost) = self.0.get(next) {
                go(next, cost);
            }
        }
    }

    fn is_goal(&self, at: &Point) -> bool {
        self.0.index_of(*at) == Some(Self::SIDE * Self::SIDE - 1)
    }

    fn index(&self, at: &Point) -> Option<usize> {
        self.0.index_of(*at)
    }
}
