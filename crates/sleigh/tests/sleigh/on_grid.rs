//! `.on_grid` changes no result.

use std::fmt::Debug;

use sleigh::Random;
use sleigh::prelude::*;

/// What every search says of `problem`.
fn results<P: Problem<State: Debug + Ord>>(problem: &P, score: fn(&P::State) -> i32) -> String {
    let search = || problem.search().limit(20_000);
    let reached = search().within(12).unwrap();
    let routes = reached.iter().map(|(state, _)| (reached.cost(state), reached.route(state)));
    let best = search()
        .all_best()
        .unwrap()
        .map(|best| (best.count(), best.states().cloned().collect_vec()));
    let routes_to_goal = [
        search().bfs(),
        search().dijkstra(),
        search().astar(),
        search().nearest(score),
        search().by_rank(|_, left| left),
        search().longest_simple(),
    ];
    let others =
        (search().components(), search().count_routes(), search().most_valuable(score, |_| 99));
    format!("{:?}", (routes.collect_vec(), best, routes_to_goal, others))
}

#[test]
fn every_search_gives_the_same_on_any_grid() {
    let mut random = Random::new(1);
    for _ in 0..40 {
        let (width, height) = (random.within(1..8), random.within(1..8));
        let prices = Grid::from_fn(width, height, |_| random.within(0..5) as Cost);
        // The world reaches past the map on every side, and its cells that cost 0 are walls.
        let price =
            |at: Point| prices.get(at - Point::new(-1, 2)).copied().filter(|&price| price > 0);
        let (start, end) = (Point::new(-1, 2), prices.corner() + Point::new(-1, 2));
        // The last hint is far too large for a flat table.
        let (side, other) = random.pick(&[(0, 0), (2, 9), (9, 4), (4, 4), (60_000, 60_000)]);
        let hint = Grid::new(side, other, ());

        let steps = |at: &Point| at.neighbours().into_iter().filter(|&next| price(next).is_some());
        let walk =
            || search::from([start], steps).to(|&at| at == end).guided(|at| at.distance(end));
        assert_eq!(results(&walk().on_grid(&hint), |at| at.x), results(&walk(), |at| at.x));

        // The count passes 255, and the fields come in no usual order.
        let moves = |&(count, at, way, is_odd): &(u16, Point, Direction, bool)| {
            let onward = |way: Direction| {
                Some((((count + 100) % 400, at + way, way, !is_odd), price(at + way)?))
            };
            [way, way.turn_left()].into_iter().filter_map(onward).collect_vec()
        };
        let starts = Direction::ALL.map(|way| (0, start, way, false));
        let drive = || search::weighted(starts, moves).to(|state| state.1 == end);
        assert_eq!(
            results(&drive().on_grid(&hint), |state| state.1.y),
            results(&drive(), |state| state.1.y)
        );
    }
}

#[test]
fn the_map_can_change_while_the_problem_lives() {
    let mut map = Grid::new(2, 2, 0);
    let line = search::from([Point::ORIGIN], |&at| [at + Direction::Right]).on_grid(&map);
    map[Point::ORIGIN] = line.search().within(4).unwrap().len();
    assert_eq!(map[Point::ORIGIN], 5);
}
