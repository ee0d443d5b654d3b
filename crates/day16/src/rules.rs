//! The puzzle as a search problem.

use grid::{Direction, Point};
use itertools::Itertools;
use puzzle::{Part, Result, Worked};
use search::{Cost, Problem};

use crate::{Maze, NO_ROUTE};

pub const STEP: Cost = 1;
pub const TURN: Cost = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reindeer {
    pub at: Point,
    pub facing: Direction,
}

pub struct Race<'a>(pub &'a Maze);

impl Problem for Race<'_> {
    type State = Reindeer;

    fn starts(&self) -> impl IntoIterator<Item = Reindeer> {
        [Reindeer { at: self.0.start, facing: Direction::Right }]
    }

    #[inline]
    fn moves(&self, &Reindeer { at, facing }: &Reindeer, mut go: impl FnMut(Reindeer, Cost)) {
        if self.0.is_open(at + facing) {
            go(Reindeer { at: at + facing, facing }, STEP);
        }
        go(Reindeer { at, facing: facing.turn_left() }, TURN);
        go(Reindeer { at, facing: facing.turn_right() }, TURN);
    }

    #[inline]
    fn is_goal(&self, reindeer: &Reindeer) -> bool {
        reindeer.at == self.0.end
    }

    /// The steps if there were no walls, and a turn unless the end is straight ahead.
    #[inline]
    fn estimate(&self, &Reindeer { at, facing }: &Reindeer) -> Cost {
        let steps = at.distance(self.0.end);
        let straight_ahead = at + facing.step() * steps as i32 == self.0.end;
        steps * STEP + if straight_ahead { 0 } else { TURN }
    }

    #[inline]
    fn index(&self, &Reindeer { at, facing }: &Reindeer) -> Option<usize> {
        Some((at.y as usize * self.0.width + at.x as usize) * 4 + facing as usize)
    }
}

impl Race<'_> {
    pub fn work(&self, part: Part) -> Result<Worked> {
        let best = puzzle::search(self).all_best()?.ok_or(NO_ROUTE)?;
        let tiles = best.states().map(|reindeer| reindeer.at).sorted().dedup().collect_vec();
        let answer = match part {
            Part::One => best.cost(),
            Part::Two => tiles.len() as u64,
        };
        Ok(Worked::new(answer).along(self, &best.route())?.marking(tiles))
    }
}
