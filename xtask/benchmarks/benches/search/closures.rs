//! Searches as users write them: closures over plain states, with and without `.on_grid`.

use pathfinding::prelude::{bfs, bfs_reach, connected_components, dijkstra};
use sleigh::Random;
use sleigh::prelude::*;

use crate::common;

type Map = Grid<u8>;

/// Gives a number on which all ways to solve a case must agree.
type Solve<Input> = fn(&Input) -> u64;

pub fn compare_all() {
    println!(
        "{:<44}{:>10}{:>14}{:>9}{:>10}",
        "closures", "search", "pathfinding", "ratio", "on_grid"
    );
    let contraptions = maps("2023/16", contraption);
    let gardens = maps("2024/12", garden);
    let mazes = maps("2024/16", |seed| day16::PUZZLE.generate(seed, 1).unwrap());
    let cities = maps("2023/17", |seed| day17_2023::PUZZLE.generate(seed, 1).unwrap());

    // The two ways of ours differ in one call, so this writes both.
    macro_rules! on_a_grid {
        ($case:literal, $maps:expr, |$map:ident| $problem:expr, $ask:expr, $theirs:expr) => {
            let plain: Solve<Map> = |$map| $ask($problem.search());
            let on_grid: Solve<Map> = |$map| $ask($problem.on_grid($map).search());
            compare($case, &$maps, [$theirs, plain, on_grid]);
        };
    }
    on_a_grid!(
        "beams",
        contraptions,
        |map| search::from([BEAM], |beam| shine(map, beam)),
        states_reached,
        |map| bfs_reach(BEAM, |beam| shine(map, beam)).count() as u64
    );
    on_a_grid!(
        "regions",
        gardens,
        |map| search::from(map.points(), |&at| alike(map, at)),
        regions,
        |map| connected_components(&map.points().collect_vec(), |&at| alike(map, at)).len() as u64
    );
    on_a_grid!(
        "steps through a maze",
        mazes,
        |map| search::from([start(map)], |&at| open(map, at)).to(|&at| map[at] == b'E'),
        fewest_moves,
        |map| bfs(&start(map), |&at| open(map, at), |&at| map[at] == b'E').unwrap().len() as u64
            - 1
    );
    on_a_grid!(
        "turns cost 1,000",
        mazes,
        |map| search::weighted([reindeer(map)], |deer| turns(map, deer))
            .to(|deer| map[deer.0] == b'E'),
        lowest_cost,
        |map| dijkstra(&reindeer(map), |deer| turns(map, deer), |deer| map[deer.0] == b'E')
            .unwrap()
            .1
    );
    on_a_grid!(
        "runs of up to three",
        cities,
        |map| search::weighted([CART], |cart| runs(map, cart)).to(|cart| cart.0 == map.corner()),
        lowest_cost,
        |map| dijkstra(&CART, |cart| runs(map, cart), |cart| cart.0 == map.corner()).unwrap().1
    );

    let rings = (1..=4).map(rings).collect_vec();
    compare(
        "a thousand searches of 30 states",
        &rings,
        [
            |next| {
                (0..1000).map(|at| bfs_reach(30 * at, |&n| next[n as usize]).count() as u64).sum()
            },
            |next| {
                let ring = |at: u32| search::from([30 * at], |&n| next[n as usize]);
                (0..1000).map(|at| states_reached(ring(at).search())).sum()
            },
        ],
    );
    let stacks = (1..=4).map(pancakes).collect_vec();
    compare(
        "a Vec for a state",
        &stacks,
        [
            |stack| bfs(stack, |s| flips(s), |s| s.is_sorted()).unwrap().len() as u64 - 1,
            |stack| {
                fewest_moves(
                    search::from([stack.clone()], |s| flips(s)).to(|s| s.is_sorted()).search(),
                )
            },
        ],
    );
}

/// The first of the `ways` is the peer's.
fn compare<Input, const N: usize>(case: &str, inputs: &[Input], ways: [Solve<Input>; N]) {
    if inputs.is_empty() {
        return;
    }
    for input in inputs {
        assert!(ways.iter().map(|solve| solve(input)).all_equal(), "{case}");
    }
    let jobs = ways.map(|solve| move |input: &Input| _ = std::hint::black_box(solve(input)));
    let times = common::race(inputs, jobs.each_ref().map(|job| job as &dyn Fn(&Input)));
    let ratios = times[1..].iter().map(|ours| format!("{:>8.2}x", times[0] / ours)).join(" ");
    println!("{case:<44}{:>10.0}{:>14.0}{ratios}", times[1], times[0]);
}

type Search<'a, P> = search::Search<'a, P, sleigh::Meter>;

fn states_reached(search: Search<impl Problem>) -> u64 {
    search.reach().unwrap().len() as u64
}

fn regions(search: Search<impl Problem>) -> u64 {
    search.components().unwrap().len() as u64
}

fn fewest_moves(search: Search<impl Problem>) -> u64 {
    search.bfs().unwrap().unwrap().cost
}

fn lowest_cost(search: Search<impl Problem>) -> u64 {
    search.dijkstra().unwrap().unwrap().cost
}

fn maps(date: &str, generate: impl Fn(u64) -> String) -> Vec<Map> {
    let map = |text: &String| {
        Grid::from_cells(text.lines().next().unwrap().len(), text.replace('\n', "").into_bytes())
    };
    common::inputs_of(date, generate).iter().map(map).collect()
}

// A user writes moves like these in the closure itself, and so they are inlined for both libraries.

const BEAM: (Point, Direction) = (Point::ORIGIN, Direction::Right);

#[inline(always)]
fn shine<'a>(
    map: &'a Map,
    &(at, way): &(Point, Direction),
) -> impl Iterator<Item = (Point, Direction)> + use<'a> {
    let is_level = way.step().y == 0;
    let ways = match (map[at], is_level) {
        (b'|', true) | (b'-', false) => [Some(way.turn_left()), Some(way.turn_right())],
        (b'/', true) | (b'\\', false) => [Some(way.turn_left()), None],
        (b'/', false) | (b'\\', true) => [Some(way.turn_right()), None],
        _ => [Some(way), None],
    };
    ways.into_iter().flatten().map(move |way| (at + way, way)).filter(|&(at, _)| map.contains(at))
}

#[inline(always)]
fn alike(map: &Map, at: Point) -> impl Iterator<Item = Point> {
    map.neighbours(at).filter(move |&next| map[next] == map[at])
}

fn start(map: &Map) -> Point {
    map.find(b'S').unwrap()
}

#[inline(always)]
fn open(map: &Map, at: Point) -> impl Iterator<Item = Point> {
    map.neighbours(at).filter(|&next| map[next] != b'#')
}

fn reindeer(map: &Map) -> (Point, Direction) {
    (start(map), Direction::Right)
}

#[inline(always)]
fn turns(
    map: &Map,
    &(at, way): &(Point, Direction),
) -> impl Iterator<Item = ((Point, Direction), Cost)> + use<> {
    let ahead = (map[at + way] != b'#').then_some(((at + way, way), 1));
    ahead.into_iter().chain([way.turn_left(), way.turn_right()].map(|way| ((at, way), 1000)))
}

type Cart = (Point, Direction, u8);

const CART: Cart = (Point::ORIGIN, Direction::Right, 0);

#[inline(always)]
fn runs<'a>(map: &'a Map, &(at, way, run): &Cart) -> impl Iterator<Item = (Cart, Cost)> + use<'a> {
    let ways = [(way, run + 1), (way.turn_left(), 1), (way.turn_right(), 1)];
    ways.into_iter().filter(|&(_, run)| run <= 3).filter_map(move |(way, run)| {
        Some(((at + way, way, run), Cost::from(map.get(at + way)? - b'0')))
    })
}

/// The stacks that come from turning over the top few pancakes.
fn flips(stack: &[u8]) -> Vec<Vec<u8>> {
    let flip = |top| [stack[..top].iter().rev().copied().collect(), stack[top..].to_vec()].concat();
    (2..=stack.len()).map(flip).collect()
}

fn pancakes(seed: u64) -> Vec<u8> {
    let mut stack = (0..8).collect_vec();
    Random::new(seed).shuffle(&mut stack);
    stack
}

/// Each number leads to the next on its ring of 30, and to one other there.
fn rings(seed: u64) -> Vec<[u32; 2]> {
    let mut random = Random::new(seed);
    (0..30_000)
        .map(|n| [n + 1, random.within(0..30) as u32].map(|to| n / 30 * 30 + to % 30))
        .collect()
}

/// One tile in ten has a mirror or a splitter. The diagonal of splitters keeps the beam from leaving at once.
fn contraption(seed: u64) -> String {
    let mut random = Random::new(seed);
    let tile = |at: Point| match at.x == at.y && at.x < 8 {
        true => b'|',
        false if at.y == at.x + 1 && at.x < 8 => b'-',
        false if random.percent(10) => random.pick(b"/\\|-"),
        false => b'.',
    };
    Grid::from_fn(110, 110, tile).to_string()
}

/// Patches with ragged edges.
fn garden(seed: u64) -> String {
    let mut random = Random::new(seed);
    let plants = Grid::from_fn(20, 20, |_| b'A' + random.within(0..26) as u8);
    let mut patch = |place: i32| (place + random.within(0..2) as i32) / 8;
    Grid::from_fn(140, 140, |at| plants[Point::new(patch(at.x), patch(at.y))]).to_string()
}
