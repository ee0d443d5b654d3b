//! The puzzle as a search problem.

use search::Best;
use sleigh::prelude::*;

use crate::NO_ROUTE;
use crate::parse::Maze;

const STEP: Cost = 1;
const TURN: Cost = 1000;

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
        if self.0.map.is_open(at + facing) {
            go(Reindeer { at: at + facing, facing }, STEP);
        }
        go(Reindeer { at, facing: facing.turn_left() }, TURN);
        go(Reindeer { at, facing: facing.turn_right() }, TURN);
    }

    #[inline]
    fn is_goal(&self, reindeer: &Reindeer) -> bool {
        reindeer.at == self.0.end
    }

    /// The score if there were no walls: the distance, plus a turn unless the end is straight
    /// ahead.
    #[inline]
    fn estimate(&self, &Reindeer { at, facing }: &Reindeer) -> Cost {
        let steps = at.distance(self.0.end);
        let straight_ahead = at + facing.step() * steps as i32 == self.0.end;
        steps * STEP + if straight_ahead { 0 } else { TURN }
    }

    #[inline]
    fn index(&self, &Reindeer { at, facing }: &Reindeer) -> Option<usize> {
        (at, facing).index_on(&self.0.map)
    }
}

/// The lowest score.
pub fn rules1(maze: &Maze) -> Result<impl Answer> {
    Ok(Rules::all_best(Race(maze), Best::cost).or(NO_ROUTE).drawn())
}

/// How many tiles lie on a route with the lowest score.
pub fn rules2(maze: &Maze) -> Result<impl Answer> {
    let tiles = |best: &Best<Reindeer>| best.states().map(|reindeer| reindeer.at).unique().count();
    Ok(Rules::all_best(Race(maze), tiles).or(NO_ROUTE).drawn())
}
