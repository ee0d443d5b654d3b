//! The puzzle as a search problem.

use sleigh::prelude::*;

use crate::NO_ROUTE;
use crate::parse::Hill;

pub fn height(cell: u8) -> u8 {
    match cell {
        b'S' => b'a',
        b'E' => b'z',
        letter => letter,
    }
}

/// The starts of part 2.
pub fn low_cells(hill: &Hill) -> Vec<Point> {
    hill.map.find_where(|&cell| height(cell) == b'a').collect()
}

pub fn climb(hill: &Hill, starts: Vec<Point>) -> Rules<'_, impl Problem<State = Point>> {
    let Hill { map, end, .. } = hill;
    let steps = move |&at: &Point| {
        map.neighbours(at).filter(move |&next| height(map[next]) <= height(map[at]) + 1)
    };
    let climb = search::from(starts, steps).to(move |at| at == end).guided(|at| at.distance(*end));
    Rules::fewest_moves(climb).or(NO_ROUTE)
}
