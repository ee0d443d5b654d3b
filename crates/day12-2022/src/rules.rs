//! The puzzle as a search problem.

use sleigh::prelude::*;

use crate::NO_ROUTE;
use crate::parse::Hill;
use crate::scene::drawn;

pub fn height(cell: u8) -> u8 {
    match cell {
        b'S' => b'a',
        b'E' => b'z',
        letter => letter,
    }
}

fn climb(hill: &Hill, starts: Vec<Point>) -> Rules<'_, impl Problem<State = Point>> {
    let Hill { map, end, .. } = hill;
    let steps = move |&at: &Point| {
        map.neighbours(at).filter(move |&next| height(map[next]) <= height(map[at]) + 1)
    };
    let climb = search::from(starts, steps).to(move |at| at == end).guided(|at| at.distance(*end));
    Rules::fewest_moves(climb.on_grid(map)).or(NO_ROUTE)
}

/// The fewest steps from `S`.
pub fn rules1(hill: &Hill) -> Result<impl Answer> {
    Ok(drawn(climb(hill, vec![hill.start]), hill))
}

/// The fewest steps from any cell of height `a`. The search starts from all of them at once.
pub fn rules2(hill: &Hill) -> Result<impl Answer> {
    let low_cells = hill.map.find_where(|&cell| height(cell) == b'a').collect();
    Ok(drawn(climb(hill, low_cells), hill))
}
