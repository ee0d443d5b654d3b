//! Seeded tracks.

use maps::Maze;
use sleigh::prelude::*;
use sleigh::{Random, check_scale};

/// One track that fills the map. It is the outline of a maze of walls, which is a loop, cut open.
pub fn generate(seed: u64, scale: usize) -> Result<String> {
    check_scale(scale, 14)?;
    let (half, mut random) = (70 * scale + 1, Random::new(seed));
    let maze = Maze::grow(&mut random, &Grid::new(half, half, ()), Point::new(1, 1), |_| true);
    let is_wall = Grid::marking(half, half, maze.cells());

    let mut map = Grid::new(2 * half - 1, 2 * half - 1, b'#');
    maze.cells().flat_map(|at| (at * 2).neighbours8()).for_each(|at| map[at] = b'.');
    for at in maze.cells() {
        let joined = at.neighbours().into_iter().filter(|&next| is_wall[next]);
        joined.for_each(|next| map[at + next] = b'#');
    }
    let [x, y] = [(); 2].map(|()| 4 * random.within(0..half / 2) as i32 + 1);
    let (start, mut end) = (Point::new(x, y), Point::new(x, y));
    // The gap is made longer than any cheat, so that none leads straight to the end.
    while end.distance(start) < 30
        && let Some(next) = map.open_neighbours(end).next()
    {
        map[end] = b'#';
        end = next;
    }
    (map[start], map[end]) = (b'S', b'E');
    Ok(format!("{map}\n"))
}
