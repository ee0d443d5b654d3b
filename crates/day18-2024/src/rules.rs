//! The puzzle as a search problem.

use sleigh::prelude::*;

/// The memory with `#` where the `fallen` bytes lie.
pub fn memory(fallen: &[Point], side: usize) -> Grid<u8> {
    let mut memory = Grid::new(side, side, b'.');
    for &at in fallen {
        memory[at] = b'#';
    }
    memory
}

pub fn escape(memory: Grid<u8>) -> impl Problem<State = Point> {
    let (start, exit) = (memory.is_open(Point::ORIGIN).then_some(Point::ORIGIN), memory.corner());
    let walk = search::from(start, move |&at| memory.open_neighbours(at));
    walk.to(move |&at| at == exit).guided(move |at| at.distance(exit))
}

/// How many of the `bytes` can fall and still leave a route, by a binary search.
pub fn bytes_that_leave_a_route(bytes: &[Point], side: usize) -> Result<usize> {
    let is_blocked_after = |last: usize| {
        let route = escape(memory(&bytes[..=last], side)).search().bfs();
        route.map(|route| route.is_none())
    };
    Ok(search::bisect(0..bytes.len(), is_blocked_after)?.unwrap_or(bytes.len()))
}
