//! The puzzle as a search problem.

use std::collections::HashSet;

use sleigh::prelude::*;

use crate::Parameters;

pub const START: Point = Point::new(1, 1);

pub struct Office {
    number: u64,
    pub target: Point,
    /// The cells that part 2 counts, for its picture.
    pub counted: HashSet<Point>,
}

impl Office {
    pub fn new(number: u64, given: &Parameters) -> Self {
        Self { number, target: Point::new(given.target_x, given.target_y), counted: HashSet::new() }
    }

    #[inline]
    pub fn is_open(&self, at: Point) -> bool {
        let (Ok(x), Ok(y)) = (u64::try_from(at.x), u64::try_from(at.y)) else { return false };
        (x * x + 3 * x + 2 * x * y + y + y * y + self.number).count_ones().is_multiple_of(2)
    }

    pub fn no_route(&self) -> Error {
        Error::NoAnswer(match (self.is_open(START), self.is_open(self.target)) {
            (false, _) => "the start is a wall",
            (_, false) => "the target is a wall",
            _ => "walls cut the start off from the target",
        })
    }
}

impl Problem for Office {
    type State = Point;

    fn starts(&self) -> impl IntoIterator<Item = Point> {
        self.is_open(START).then_some(START)
    }

    #[inline]
    fn moves(&self, at: &Point, mut go: impl FnMut(Point, Cost)) {
        for next in at.neighbours() {
            if self.is_open(next) {
                go(next, 1);
            }
        }
    }

    fn is_goal(&self, &at: &Point) -> bool {
        at == self.target
    }

    fn estimate(&self, at: &Point) -> Cost {
        at.distance(self.target)
    }

    /// Only the cells near the start have a number. The search hashes the others.
    fn index(&self, at: &Point) -> Option<usize> {
        (at.x.max(at.y) < 64).then(|| (at.y * 64 + at.x) as usize)
    }
}

pub fn rules1(&number: &u64, given: &Parameters) -> Result<impl Answer> {
    let office = Office::new(number, given);
    let no_route = office.no_route();
    Ok(Rules::fewest_moves(office).or(no_route).drawn())
}

/// The route that is shown leads to the furthest of the cells that count.
pub fn rules2(&number: &u64, given: &Parameters) -> Result<impl Answer> {
    let mut office = Office::new(number, given);
    let reached = office.search().within(given.steps)?;
    office.counted = reached.iter().map(|(&at, _)| at).collect();
    office.target = reached.iter().next_back().map_or(START, |(&at, _)| at);
    let no_route = office.no_route();
    Ok(Rules::fewest_moves(office).or(no_route).answer(move |_| reached.len()).drawn())
}
