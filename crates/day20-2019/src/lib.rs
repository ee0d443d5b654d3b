//! Donut Maze (2019, day 20): portals, and levels without end.
//!
//! In a ring-shaped maze, two tiles with the same label are one step apart. Part 1 is the fewest
//! steps from `AA` to `ZZ`. In part 2 an inner portal also leads one level down and an outer one
//! up, and the route must end on the level where it began, which is the top.
//!
//! The idea is that the level is one more number in the state. The parts also shrink the maze to a
//! [`maps::Network`] first, so that a move goes from one label to the next.
//!
//! # Why the levels can end
//! On the way down to its deepest level and back, a route has for each level a labelled tile where
//! it last enters the level and one where it next leaves. With more levels than there are pairs of
//! such tiles, two levels have the same pair. Cutting out what lies between them leaves a shorter
//! route. So a best route never goes deeper than the square of the number of labelled tiles.
//!
//! ```
//! let donut = day20_2019::parse("AA..BC\n  ##\nZZ..BC\n")?;
//! assert_eq!(day20_2019::part1(&donut)?, 3);
//! # Ok::<(), sleigh::Error>(())
//! ```

mod generate;
mod parse;
mod rules;
mod scene;

use maps::Network;
use sleigh::prelude::*;

use generate::generate;
pub use parse::{Donut, parse};
use parse::{END, START};
use rules::{rules1, rules2};
use scene::ABOUT;

day!(2019 / 20, "Donut Maze");

const EXAMPLE: &str = include_str!("example.txt");
const NO_ROUTE: Error = Error::NoAnswer("no route leads from AA to ZZ");
const NO_WAY_UP: Error = Error::NoAnswer("no route reaches ZZ on the top level");

/// The fewest steps.
pub fn part1(donut: &Donut) -> Result<u64> {
    fewest_steps(donut, &walks(donut), 0)?.ok_or(NO_ROUTE)
}

/// The fewest steps if portals change the level.
pub fn part2(donut: &Donut) -> Result<u64> {
    both(donut).1
}

fn both(donut: &Donut) -> (Result<u64>, Result<u64>) {
    let walks = walks(donut);
    let steps = |descent, no_route| fewest_steps(donut, &walks, descent)?.ok_or(no_route);
    match steps(0, NO_ROUTE) {
        // A route through the levels would also be one without them.
        Err(Error::NoAnswer(_)) => (Err(NO_ROUTE), Err(NO_WAY_UP)),
        flat => (flat, steps(1, NO_WAY_UP)),
    }
}

/// For each gate, the next ones that it can reach on foot, and the steps.
fn walks(donut: &Donut) -> Vec<Vec<(usize, u64)>> {
    let places = donut.gates.iter().map(|gate| gate.at).collect_vec();
    Network::of(&donut.map, |tile| tile == b'.', &places).neighbours()
}

/// A state is a gate and a level. An inner portal goes down by `descent`.
fn fewest_steps(donut: &Donut, walks: &[Vec<(usize, u64)>], descent: i32) -> Result<Option<u64>> {
    let moves = |&(gate, level): &(usize, i32)| {
        let jump = donut.jump(gate, level, descent).map(|next| (next, 1));
        walks[gate].iter().map(move |&(to, steps)| ((to, level), steps)).chain(jump)
    };
    let climb = least_climb(donut, walks);
    let maze = search::weighted([(START, 0)], moves)
        .to(|&state| state == (END, 0))
        .guided(|&(_, level)| (level as u64).saturating_sub(1) * climb)
        .indexed(|&(gate, level)| (level as usize).checked_mul(walks.len())?.checked_add(gate));
    Ok(maze.search().astar()?.map(|route| route.cost))
}

/// The fewest steps from one jump upwards to the next, which usually means crossing the ring.
fn least_climb(donut: &Donut, walks: &[Vec<(usize, u64)>]) -> u64 {
    let is_outer = |gate: usize| donut.gates[gate].is_outer;
    let has_outer_pair =
        donut.gates[2..].chunks(2).any(|pair| pair.iter().all(|gate| gate.is_outer));
    let inner = (0..walks.len()).filter(|&gate| !is_outer(gate));
    let crossings = inner.flat_map(|gate| &walks[gate]).filter(|walk| is_outer(walk.0));
    1 + crossings.map(|walk| walk.1).min().filter(|_| !has_outer_pair).unwrap_or(0)
}
