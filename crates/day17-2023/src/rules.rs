//! The puzzle as a search problem.

use sleigh::prelude::*;

use crate::{NO_ROUTE, scene::drawn};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Crucible {
    pub at: Point,
    pub heading: Direction,
    /// How many blocks it has gone straight.
    pub run: usize,
}

impl Crucible {
    /// The crucible after a step, if runs of `least` to `most` blocks allow it.
    fn step(self, heading: Direction, [least, most]: [usize; 2]) -> Option<Self> {
        let run = if heading == self.heading { self.run + 1 } else { 1 };
        let may_turn = self.run >= least && heading != self.heading.reverse();
        let is_allowed = if heading == self.heading { run <= most } else { may_turn };
        is_allowed.then_some(Self { at: self.at + heading, heading, run })
    }
}

fn crossing(city: &Grid<u8>, runs @ [least, _]: [usize; 2]) -> impl Answer {
    let start = |heading| Crucible { at: Point::ORIGIN, heading, run: 0 };
    let moves = move |&crucible: &Crucible| {
        let steps = Direction::ALL.into_iter().filter_map(move |way| crucible.step(way, runs));
        steps.filter_map(|next| Some((next, Cost::from(*city.get(next.at)?))))
    };
    let crossing = search::weighted([Direction::Right, Direction::Down].map(start), moves)
        // It cannot stop in the middle of a run that is too short.
        .to(move |last| last.at == city.corner() && !(1..least).contains(&last.run))
        .guided(|crucible| crucible.at.distance(city.corner()));
    drawn(Rules::cheapest(crossing).or(NO_ROUTE), city, runs)
}

pub fn rules1(city: &Grid<u8>) -> Result<impl Answer> {
    Ok(crossing(city, [1, 3]))
}

pub fn rules2(city: &Grid<u8>) -> Result<impl Answer> {
    Ok(crossing(city, [4, 10]))
}
