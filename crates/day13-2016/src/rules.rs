//! The puzzle as a search problem.

use std::collections::HashSet;

use sleigh::prelude::*;

use crate::parse::Office;
use crate::{CUT_OFF, Parameters, START_IS_WALL, TARGET_IS_WALL};

pub const START: Point = Point::new(1, 1);

pub struct Walk {
    number: u64,
    pub target: Point,
    /// The cells that part 2 counts, for its picture.
    pub counted: HashSet<Point>,
}

impl Walk {
    fn new(&Office { number }: &Office, given: &Parameters) -> Self {
        Self { number, target: Point::new(given.target_x, given.target_y), counted: HashSet::new() }
    }

    pub fn is_open(&self, at: Point) -> bool {
        let (Ok(x), Ok(y)) = (u64::try_from(at.x), u64::try_from(at.y)) else { return false };
        (x * x + 3 * x + 2 * x * y + y + y * y + self.number).count_ones().is_multiple_of(2)
    }

    fn no_route(&self) -> Error {
        match (self.is_open(START), self.is_open(self.target)) {
            (false, _) => START_IS_WALL,
            (_, false) => TARGET_IS_WALL,
            _ => CUT_OFF,
        }
    }
}

impl Problem for Walk {
    type State = Point;

    fn starts(&self) -> impl IntoIterator<Item = Point> {
        self.is_open(START).then_some(START)
    }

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
}

pub fn rules1(office: &Office, given: &Parameters) -> Result<impl Answer> {
    let walk = Walk::new(office, given);
    let no_route = walk.no_route();
    Ok(Rules::fewest_moves(walk).or(no_route).drawn())
}

/// The route that is shown leads to the furthest of the cells that count.
pub fn rules2(office: &Office, given: &Parameters) -> Result<impl Answer> {
    let mut walk = Walk::new(office, given);
    let reached = walk.search().within(given.steps)?;
    walk.counted = reached.iter().map(|(&at, _)| at).collect();
    walk.target = reached.iter().next_back().map_or(START, |(&at, _)| at);
    let no_route = walk.no_route();
    Ok(Rules::fewest_moves(walk).or(no_route).answer(move |_| reached.len()).drawn())
}
