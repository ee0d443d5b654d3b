//! The puzzle as a search problem.

use sleigh::prelude::*;

use crate::NO_ROUTE;
use crate::parse::Ducts;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Robot {
    pub at: Point,
    /// A bit for each digit that it has yet to visit.
    pub left: usize,
}

impl Robot {
    pub fn must_visit(self, cell: u8) -> bool {
        self.left & bit(cell) != 0
    }
}

/// The bit of a digit. Any other cell has none.
fn bit(cell: u8) -> usize {
    if cell.is_ascii_digit() { 1 << (cell - b'0') } else { 0 }
}

pub fn tour(ducts: &Ducts, must_return: bool) -> Rules<'_, impl Problem<State = Robot>> {
    let Ducts { map, digits } = ducts;
    let start = Robot { at: digits[0], left: digits[1..].iter().map(|&at| bit(map[at])).sum() };
    let steps = move |&Robot { at, left }: &Robot| {
        map.open_neighbours(at).map(move |at| Robot { at, left: left & !bit(map[at]) })
    };
    let tour = search::from([start], steps)
        .to(move |robot| robot.left == 0 && (robot.at == start.at || !must_return))
        .guided(move |robot| {
            let left = digits.iter().filter(|&&at| robot.must_visit(map[at]));
            left.map(|&at| robot.at.distance(at)).max().unwrap_or(0)
        })
        .indexed(|robot| Some(robot.left * map.cells().len() + map.index_of(robot.at)?));
    Rules::fewest_moves(tour).or(NO_ROUTE)
}
