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

    // A depth-first dig joins all tiles with odd coordinates, so the end can be reached.
    tiles[start] = 'S';
    let mut tunnel = vec![start];
    while let Some(&at) = tunnel.last() {
        let beyond = |wall: Point| wall * 2 - at;
        let solid = at.neighbours().into_iter().filter(|&w| tiles.get(beyond(w)) == Some(&'#'));
        match solid.collect_vec().as_slice() {
            [] => tunnel.truncate(tunnel.len() - 1),
            walls => {
                let wall = random.pick(walls);
                (tiles[wall], tiles[beyond(wall)]) = ('.', '.');
                tunnel.push(beyond(wall));
            }
        }
    }
    for (y, x) in (1..=last).cartesian_product(1..=last) {
        if (x + y) % 2 == 1 && random.percent(LOOPS) {
            tiles[Point::new(x, y)] = '.';
        }
    }
    tiles[end] = 'E';
    Ok(format!("{tiles}\n"))
}
