//! Searches of the puzzles' own rules, which are types that number their states, and of a few more kinds.

use grid::{Grid, Point};
use search::{Cost, Problem, Search};
use sleigh::{Part, Random};

use crate::common;

#[derive(Clone, Copy)]
enum Method {
    Bfs,
    Dijkstra,
    AStar,
    AllBest,
    Reach,
    Components,
    CountRoutes,
}

pub fn compare_all() {
    println!("{:<44}{:>10}{:>14}{:>9}", "types", "search", "pathfinding", "ratio");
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
    for (case, method) in [
        ("all best routes", Method::AllBest),
        ("every state's cost", Method::Reach),
        ("components", Method::Components),
    ] {
        let rules = || mazes.iter().map(day16::rules);
        compare(&format!("day16, {case}"), method, rules());
        compare(&format!("day16, {case}, hashed"), method, rules().map(Hashed));
    }
    rules_alone(&valleys);
    compare("ladder, counting routes", Method::CountRoutes, (1..=4).map(ladder));
    compare(
        "ladder, counting routes, hashed",
        Method::CountRoutes,
        (1..=4).map(ladder).map(Hashed),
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

/// The time of day24's moves from the states that its search settles, which no search can beat.
fn rules_alone(valleys: &[day24::Valley]) {
    struct Settled<State>(Vec<State>);
    impl<State: Clone> search::Observer<State> for Settled<State> {
        fn settled(&mut self, state: &State, _: Cost) {
            self.0.push(state.clone());
        }
    }
    let with_states = |valley| {
        let (trip, mut settled) = (day24::rules(valley, Part::One), Settled(Vec::new()));
        Search::new(&trip).observer(&mut settled).bfs().ok()??;
        Some((trip, settled.0))
    };
    let trips: Vec<_> = valleys.iter().filter_map(with_states).collect();
    if !trips.is_empty() {
        let [alone, theirs] = common::race(
            &trips,
            [
                &|(trip, states)| {
                    states.iter().for_each(|state| {
                        trip.moves(state, |next, _| drop(std::hint::black_box(next)));
                    });
                },
                &|(trip, _)| assert!(theirs(trip, Method::Bfs).is_some()),
            ],
        );
        println!(
            "{:<44}{alone:>10.0}{theirs:>14.0}{:>8.1}x",
            "day24's rules with no search",
            theirs / alone
        );
    }
}

/// A number that both sides must agree on: a cost, or how many there are of something.
fn ours(problem: &impl Problem, method: Method) -> Option<Cost> {
    let search = Search::new(problem);
    let route = match method {
        Method::Bfs => search.bfs(),
        Method::Dijkstra => search.dijkstra(),
        Method::AStar => search.astar(),
        Method::AllBest => return Some(search.all_best().ok()??.cost()),
        Method::Reach => return Some(search.reach().ok()?.len() as Cost),
        Method::Components => return Some(search.components().ok()?[0].len() as Cost),
        Method::CountRoutes => return search.count_routes().ok(),
    };
    Some(route.ok()??.cost)
}

fn theirs<P: Problem>(problem: &P, method: Method) -> Option<Cost> {
    use pathfinding::prelude::{
        astar, astar_bag, bfs, bfs_reach, count_paths, dijkstra, dijkstra_all,
    };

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
    let steps = |state: &P::State| moves(state).map(|(next, _)| next);
    let estimate = |state: &P::State| problem.estimate(state);
    match method {
        Method::Bfs => Some(bfs(&start, steps, is_goal)?.len() as Cost - 1),
        Method::Dijkstra => Some(dijkstra(&start, moves, is_goal)?.1),
        Method::AStar => Some(astar(&start, moves, estimate, is_goal)?.1),
        Method::AllBest => Some(astar_bag(&start, moves, estimate, is_goal)?.1),
        Method::Reach => Some(dijkstra_all(&start, moves).len() as Cost + 1),
        // The peer's own function for components must be given every state, so it lists them first.
        Method::Components => {
            let states: Vec<_> = bfs_reach(start.clone(), steps).collect();
            Some(pathfinding::prelude::connected_components(&states, steps)[0].len() as Cost)
        }
        Method::CountRoutes => Some(count_paths(start.clone(), steps, is_goal) as Cost),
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

/// Down a ladder of 40 rungs that are 2,000 wide, where each cell leads to two on the next rung.
fn ladder(seed: u64) -> impl Problem {
    let mut random = Random::new(seed);
    let next = Grid::from_fn(2000, 40, |_| [(); 2].map(|()| random.within(0..2000) as i32));
    let steps = move |&at: &Point| next[at].map(|x| Point::new(x, at.y + 1));
    let descent = search::from([Point::ORIGIN], steps).to(|at| at.y == 40);
    descent.indexed(|at| Some((at.y * 2000 + at.x) as usize))
}
