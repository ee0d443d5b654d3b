//! Seeded forests.

use maps::Maze;
use sleigh::prelude::*;
use sleigh::{Random, check_scale};

/// A lattice of 6 x 6 forks, joined by winding paths that slope right and down.
pub fn generate(seed: u64, scale: usize) -> Result<String> {
    check_scale(scale, 14)?;
    let (side, mut random) = (140 * scale + 1, Random::new(seed));
    let (first, pitch) = (14 * scale as i32 + 1, 22 * scale as i32);
    let mut map = Grid::new(side, side, b'#');

    for (column, row) in (0..6).cartesian_product(0..6) {
        let fork = Point::new(first + column * pitch, first + row * pitch);
        map[fork] = b'.';
        for (way, is_last) in [(Direction::Right, column == 5), (Direction::Down, row == 5)] {
            if is_last {
                continue;
            }
            let (along, aside) = (way.step(), way.turn_right().step());
            for at in winding_path(&mut random, pitch) {
                map[fork + along * at.x + aside * at.y] = b'.';
            }
            map[fork + along] = way.arrow() as u8;
            map[fork + along * (pitch - 1)] = way.arrow() as u8;
        }
    }

    let (last, edge) = (first + 5 * pitch, side as i32 - 1);
    let ways_in_and_out = [
        [(1, -1), (1, first), (first, first)],
        [(edge - 1, edge + 1), (edge - 1, last), (last, last)],
    ];
    for bends in ways_in_and_out.map(|bends| bends.map(|(x, y)| Point::new(x, y))) {
        let cells = bends.array_windows().filter_map(|[from, to]| from.line_to(*to)).flatten();
        cells.for_each(|at| map[at] = b'.');
    }
    Ok(format!("{map}\n"))
}

/// A path from 2,0 to `pitch - 2`,0. It keeps within the diamond between two forks, so it meets no
/// other.
fn winding_path(random: &mut Random, pitch: i32) -> impl Iterator<Item = Point> + use<> {
    let fork = Point::new(0, pitch / 2);
    let is_inside = |room: Point| (room.y - fork.y).abs() < room.x.min(pitch - room.x);
    let square = Grid::new(pitch as usize, pitch as usize, ());
    let maze = Maze::grow(random, &square, fork + Point::new(2, 0), is_inside);
    maze.path_to(fork + Point::new(pitch - 2, 0)).into_iter().flatten().map(move |at| at - fork)
}
