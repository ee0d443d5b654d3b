//! Seeded lists of bytes.

use maps::Maze;
use sleigh::prelude::*;
use sleigh::{Random, check_scale};

/// The walls of a maze fall first, and then some of its floor. The `side` is 70 x `scale` + 1.
pub fn generate(seed: u64, scale: usize) -> Result<String> {
    check_scale(scale, 28)?;
    let (side, mut random) = (70 * scale + 1, Random::new(seed));
    let maze = Maze::grow(&mut random, &Grid::new(side, side, ()), Point::ORIGIN, |_| true);
    let is_floor = Grid::marking(side, side, maze.cells());
    let corners = [Point::ORIGIN, is_floor.corner()];
    let mut bytes = is_floor.points().filter(|at| !corners.contains(at)).collect_vec();
    random.shuffle(&mut bytes);
    bytes.sort_by_key(|&at| is_floor[at]);
    Ok(bytes[..side * side * 68 / 100].iter().join("\n") + "\n")
}
