//! The puzzle as a search problem.

use sleigh::prelude::*;

use crate::{Parameters, scene::drawn};

pub const BLOCKED: Error = Error::NoAnswer("the fallen bytes leave no route to the exit");
pub const NEVER_BLOCKED: Error = Error::NoAnswer("no byte blocks the last route");

/// The memory after the first bytes have `fallen`, with `#` where they lie.
pub fn memory(bytes: &[Point], fallen: usize, side: usize) -> Grid<u8> {
    let hit = Grid::marking(side, side, bytes.iter().copied().take(fallen));
    hit.map(|&is_hit| if is_hit { b'#' } else { b'.' })
}

pub fn escape(memory: Grid<u8>) -> impl Problem<State = Point> {
    let (start, exit) = (memory.is_open(Point::ORIGIN).then_some(Point::ORIGIN), memory.corner());
    let walk = search::from(start, move |&at| memory.open_neighbours(at));
    walk.to(move |&at| at == exit).guided(move |at| at.distance(exit))
}

pub fn rules1(bytes: &[Point], given: &Parameters) -> Result<impl Answer> {
    Ok(drawn(bytes, given.fallen, given.side, None).or(BLOCKED))
}

/// The route that is shown is the last one, just before the byte blocks it.
pub fn rules2(bytes: &[Point], &Parameters { side, .. }: &Parameters) -> Result<impl Answer> {
    let search = |fallen| escape(memory(bytes, fallen, side)).search().bfs();
    let last = search::bisect(0..bytes.len(), |byte| search(byte + 1).map(|way| way.is_none()))?;
    let (fallen, byte) = (last.unwrap_or(bytes.len()), last.map(|last| bytes[last]));
    Ok(drawn(bytes, fallen, side, byte).try_answer(move |_| byte.ok_or(NEVER_BLOCKED)))
}
