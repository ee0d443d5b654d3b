//! The puzzle as a search problem.

use sleigh::prelude::*;

use crate::parse::Bytes;
use crate::scene::drawn;
use crate::{BLOCKED, NEVER_BLOCKED, Parameters};

/// The memory with `#` where the `fallen` bytes lie.
pub fn memory(fallen: &[Point], side: usize) -> Grid<u8> {
    let mut memory = Grid::new(side, side, b'.');
    for &at in fallen {
        memory[at] = b'#';
    }
    memory
}

fn escape(memory: Grid<u8>) -> impl Problem<State = Point> {
    let (start, exit) = (memory.is_open(Point::ORIGIN).then_some(Point::ORIGIN), memory.corner());
    let walk = search::from(start, move |&at| memory.open_neighbours(at));
    walk.to(move |&at| at == exit).guided(move |at| at.distance(exit))
}

/// How many of the `bytes` can fall and still leave a route, by a binary search.
fn bytes_that_leave_a_route(bytes: &[Point], side: usize) -> Result<usize> {
    let is_blocked_after = |last: usize| {
        let route = escape(memory(&bytes[..=last], side)).search().bfs();
        route.map(|route| route.is_none())
    };
    Ok(search::bisect(0..bytes.len(), is_blocked_after)?.unwrap_or(bytes.len()))
}

/// The fewest steps after the first bytes have `fallen`.
pub fn rules1(Bytes { places, .. }: &Bytes, given: &Parameters) -> Result<impl Answer> {
    let fallen = &places[..given.fallen];
    let rules = Rules::fewest_moves(escape(memory(fallen, given.side))).or(BLOCKED);
    Ok(drawn(rules, fallen, given.side, None))
}

/// The first byte after which there is no route. The route that is shown is the last one before it.
pub fn rules2(Bytes { places, .. }: &Bytes, given: &Parameters) -> Result<impl Answer> {
    let (fallen, later) = places.split_at(bytes_that_leave_a_route(places, given.side)?);
    let next = later.first().copied();
    let last_escape = Rules::fewest_moves(escape(memory(fallen, given.side)));
    Ok(drawn(last_escape, fallen, given.side, next).try_answer(move |_| next.ok_or(NEVER_BLOCKED)))
}
