//! Each of the fast searches against the general one, on seeded maps and at every vector level.

use std::collections::BTreeSet;

use grid::{Direction, Grid, Point};
use search::Search;
use sleigh::maps::{Network, UNREACHED, Ways};
use sleigh::{Random, Vectors, maps};

fn steps(map: &Grid<bool>, from: Point, to: Point) -> Option<u64> {
    let next = |&at: &Point| map.neighbours(at).filter(|&next| map[next]);
    let walk = search::from(map[from].then_some(from), next).to(|&at| at == to);
    Search::new(&walk).bfs().unwrap().map(|route| route.cost)
}

#[test]
fn floods_queues_and_networks_count_the_same_steps() {
    let mut random = Random::new(1);
    for case in 0..300 {
        let width = random.pick(&[1, 2, 7, 20, 63, 64, 65, 128, 130]);
        let (height, open) =
            (random.within(1..if case % 10 == 0 { 150 } else { 12 }), random.within(55..101));
        let map = Grid::from_fn(width, height, |_| random.percent(open));
        let mut places: Vec<_> = map.points().collect();
        random.shuffle(&mut places);
        places.truncate(4);
        let row = |&from: &Point| places.iter().map(|&to| steps(&map, from, to)).collect();
        let expected: Vec<Vec<_>> = places.iter().map(row).collect();

        for vectors in Vectors::available() {
            assert_eq!(
                vectors.apply(|| maps::steps_between(&map, |is| is, &places)),
                expected,
                "{map}"
            );
        }
        let neighbours = Network::of(&map, |is| is, &places).neighbours();
        let hops = search::weighted([0], |&place: &usize| neighbours[place].clone());
        let reached = Search::new(&hops).reach().unwrap();
        assert!((1..places.len()).all(|to| reached.cost(&to) == expected[0][to]), "{map}");
        let spread = Ways::over(&map, |is| is).steps_from([places[0]]);
        for (&at, expected) in places.iter().zip(&expected[0]).skip(1) {
            assert_eq!(spread[at], expected.map_or(UNREACHED, |steps| steps as u32), "{map}");
        }
    }
}

#[test]
fn a_flood_takes_one_way_steps_as_the_queue_does() {
    let mut random = Random::new(5);
    for _ in 0..200 {
        let [width, height] =
            [(); 2].map(|()| random.pick(&[1, 3, 4, 5, 33, 63, 64, 65, 70, 130, 248, 260]));
        let heights = Grid::from_fn(width, height, |_| random.within(0..4));
        let ways = Ways::between(&heights, |from, to| to <= from + 1);
        let mut places = (0..9).map(|_| heights.point_of(random.within(0..width * height)));
        let (start, targets) = (places.next().unwrap(), places.collect::<Vec<_>>());
        let steps = ways.steps_from([start]);
        let reached = targets.iter().filter(|&&at| steps[at] != UNREACHED);
        let expected: BTreeSet<_> = reached.map(|&at| (at, u64::from(steps[at]))).collect();
        for vectors in Vectors::available() {
            let found = vectors.apply(|| ways.reach(start, &targets));
            assert!(found.is_sorted_by_key(|&(_, steps)| steps) && found.len() == expected.len());
            assert_eq!(BTreeSet::from_iter(found), expected, "{width} x {height}");
        }
    }
}

/// With `turns`, each run is followed by a quarter turn.
fn cheapest(costs: &Grid<u8>, least: i32, most: i32, turns: bool) -> Option<u64> {
    let moves = |&(from, was_across): &(Point, bool)| {
        let mut moves = Vec::new();
        for way in Direction::ALL.map(Direction::step) {
            let (is_across, mut price) = (turns && way.y == 0, 0);
            for run in (1..=most).take_while(|&run| costs.contains(from + way * run)) {
                price += u64::from(costs[from + way * run]);
                if run >= least && (!turns || is_across != was_across) {
                    moves.push(((from + way * run, is_across), price));
                }
            }
        }
        moves
    };
    let starts = [(Point::ORIGIN, false), (Point::ORIGIN, true)];
    let crossing = search::weighted(starts, moves).to(|state| state.0 == costs.corner());
    Search::new(&crossing).dijkstra().unwrap().map(|route| route.cost)
}

fn check_crossings(costs: &Grid<u8>) {
    let expected =
        [cheapest(costs, 1, 1, false), cheapest(costs, 1, 3, true), cheapest(costs, 4, 10, true)];
    for vectors in Vectors::available() {
        let found = vectors.apply(|| {
            let free = Some(maps::cheapest_crossing(costs));
            [free, maps::cheapest_in_runs::<1, 3>(costs), maps::cheapest_in_runs::<4, 10>(costs)]
        });
        assert_eq!(found, expected, "{} on {costs:?}", vectors.name());
    }
}

#[test]
fn crossings_cost_the_same() {
    let mut random = Random::new(2);
    for case in 0..240 {
        let longest = if case % 8 == 0 { 100 } else { 14 };
        let (width, height) = (random.within(1..longest), random.within(1..longest));
        let costs: &[u8] =
            random.pick(&[&[1, 2, 3, 4, 5, 6, 7, 8, 9][..], &[1, 1, 9], &[0, 1, 255]]);
        check_crossings(&Grid::from_fn(width, height, |_| random.pick(costs)));
    }
}

#[test]
fn a_cost_past_16_bits_is_exact() {
    let mut random = Random::new(3);
    check_crossings(&Grid::from_fn(300, 12, |_| random.pick(&[250, 255])));
}

#[test]
fn a_winding_map_is_crossed() {
    let mut costs = Grid::new(91, 91, 255);
    let maze = maps::Maze::grow(&mut Random::new(4), &costs, Point::ORIGIN, |_| true);
    maze.cells().for_each(|at| costs[at] = 1);
    check_crossings(&costs);
}

#[test]
fn a_map_with_wide_blocks_is_crossed() {
    // Only the top row and the last two columns are cheap.
    let cost = |at: Point| match (at.x, at.y) {
        (2099, 2050) => 255,
        (2098.., _) | (_, 0) => 1,
        _ => 9,
    };
    assert_eq!(maps::cheapest_crossing(&Grid::from_fn(2100, 2100, cost)), 2 * 2099);
}
