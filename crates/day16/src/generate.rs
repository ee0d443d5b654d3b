//! Seeded mazes.

use sleigh::prelude::*;
use sleigh::{Random, check_scale};

use crate::parse::MAX_SIDE;

const USUAL_SIDE: usize = 140;

/// How many in a hundred of the walls between corridors are opened to make loops.
const LOOPS: usize = 9;

pub fn generate(seed: u64, scale: usize) -> Result<String> {
    check_scale(scale, (MAX_SIDE - 1) / USUAL_SIDE)?;
    let side = USUAL_SIDE * scale + 1;
    let mut random = Random::new(seed);
    let mut tiles = Grid::new(side, side, '#');
    let last = side as i32 - 2;
    let (start, end) = (Point::new(1, last), Point::new(last, 1));

    // The maze joins all tiles with odd coordinates, so the end can be reached.
    for at in maps::Maze::grow(&mut random, &tiles, start, |_| true).cells() {
        tiles[at] = '.';
    }
    for (y, x) in (1..=last).cartesian_product(1..=last) {
        if (x + y) % 2 == 1 && random.percent(LOOPS) {
            tiles[Point::new(x, y)] = '.';
        }
    }
    tiles[start] = 'S';
    tiles[end] = 'E';
    Ok(format!("{tiles}\n"))
}
