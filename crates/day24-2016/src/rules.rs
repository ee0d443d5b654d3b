//! The puzzle as a search problem.

use sleigh::prelude::*;

use crate::NO_ROUTE;
use crate::parse::Ducts;
use crate::scene::drawn;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Robot {
    pub at: Point,
    /// For each digit, whether it has yet to be visited.
    left: [bool; 10],
}

impl Robot {
    pub fn must_visit(self, cell: u8) -> bool {
        cell.is_ascii_digit() && self.left[usize::from(cell - b'0')]
    }

    pub fn digits_left(self) -> usize {
        self.left.into_iter().filter(|&is_left| is_left).count()
    }

    /// The robot after a step to `at`, which holds `cell`.
    fn step(mut self, at: Point, cell: u8) -> Self {
        if cell.is_ascii_digit() {
            self.left[usize::from(cell - b'0')] = false;
        }
        Self { at, ..self }
    }
}

fn tour(ducts: &Ducts, must_return: bool) -> Rules<'_, impl Problem<State = Robot>> {
    let Ducts { map, digits } = ducts;
    let mut start = Robot { at: digits[0], left: [false; 10] };
    for &at in &digits[1..] {
        start.left[usize::from(map[at] - b'0')] = true;
    }
    let steps =
        move |&robot: &Robot| map.open_neighbours(robot.at).map(move |at| robot.step(at, map[at]));
    let tour = search::from([start], steps)
        .to(move |robot| robot.digits_left() == 0 && (robot.at == start.at || !must_return))
        .guided(move |robot| {
            let left = digits.iter().filter(|&&at| robot.must_visit(map[at]));
            left.map(|&at| robot.at.distance(at)).max().unwrap_or(0)
        });
    Rules::fewest_moves(tour).or(NO_ROUTE)
}

/// The fewest steps that visit every digit.
pub fn rules1(ducts: &Ducts) -> Result<impl Answer> {
    Ok(drawn(tour(ducts, false), ducts, false))
}

/// The fewest steps that visit every digit and end on `0`.
pub fn rules2(ducts: &Ducts) -> Result<impl Answer> {
    Ok(drawn(tour(ducts, true), ducts, true))
}
