//! Square maps of `#` and `.`, of which the cases of most puzzles are made.

use sleigh::Random;
use sleigh::prelude::*;

/// Whether a cell is open, in a map of the given side. The top row is open, and leads to the last cell.
pub type Walls = fn(Point, i32) -> bool;

pub const SHAPES: [(&str, Walls); 3] =
    [("open", |_, _| true), ("winding", winding), ("crowded", crowded)];

/// One corridor that goes to and fro. The side must be one more than a multiple of four.
fn winding(at: Point, side: i32) -> bool {
    at.y % 2 == 0 || at.x == if at.y % 4 == 1 { side - 1 } else { 0 }
}

/// A quarter of the cells are walls, so that most others are forks.
fn crowded(at: Point, side: i32) -> bool {
    at.y == 0 || at.x == side - 1 || !Random::new((at.y * side + at.x) as u64).percent(25)
}

pub fn map(walls: Walls, side: usize) -> Grid<u8> {
    Grid::from_fn(side, side, |at| if walls(at, side as i32) { b'.' } else { b'#' })
}

/// The cells that can be reached from the first, nearest first.
pub fn reached(map: &Grid<u8>) -> Vec<Point> {
    let steps = maps::Ways::over(map, |cell| cell != b'#').steps_from([Point::ORIGIN]);
    map.points().filter(|&at| steps[at] != maps::UNREACHED).sorted_by_key(|&at| steps[at]).collect()
}

/// The map with `marks` on scattered cells that can be reached. The later a mark, the further it is.
pub fn scattered(mut map: Grid<u8>, marks: &[u8]) -> Grid<u8> {
    let (cells, mut random) = (reached(&map), Random::new(1));
    for (share, &mark) in cells.chunks(cells.len() / marks.len()).zip(marks) {
        map[random.pick(share)] = mark;
    }
    map
}
