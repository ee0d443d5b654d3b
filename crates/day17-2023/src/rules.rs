//! The puzzle as a search problem.

use sleigh::prelude::*;

use crate::NO_ROUTE;
use crate::parse::City;
use crate::scene::drawn;

/// How many blocks a crucible must and may go straight before it turns or stops.
#[derive(Clone, Copy)]
pub struct Runs {
    pub min: usize,
    pub max: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Crucible {
    pub at: Point,
    pub heading: Direction,
    /// How many blocks it has gone straight.
    pub run: usize,
}

impl Crucible {
    /// The crucible after a step, if `runs` allow it.
    fn step(self, heading: Direction, runs: Runs) -> Option<Self> {
        let run = if heading == self.heading { self.run + 1 } else { 1 };
        let may_turn = self.run >= runs.min && heading != self.heading.reverse();
        let is_allowed = if heading == self.heading { run <= runs.max } else { may_turn };
        is_allowed.then_some(Self { at: self.at + heading, heading, run })
    }
}

fn crossing(City { losses }: &City, runs: Runs) -> Rules<'_, impl Problem<State = Crucible>> {
    let start = |heading| Crucible { at: Point::ORIGIN, heading, run: 0 };
    let moves = move |&crucible: &Crucible| {
        let steps = Direction::ALL.into_iter().filter_map(move |way| crucible.step(way, runs));
        steps.filter_map(|next| Some((next, Cost::from(*losses.get(next.at)?))))
    };
    let crossing = search::weighted([Direction::Right, Direction::Down].map(start), moves)
        // It cannot stop in the middle of a run that is too short.
        .to(move |last| last.at == losses.corner() && !(1..runs.min).contains(&last.run))
        .guided(|crucible| crucible.at.distance(losses.corner()));
    Rules::cheapest(crossing).or(NO_ROUTE)
}

/// The least loss of heat in runs of 1 to 3.
pub fn rules1(city: &City) -> Result<impl Answer> {
    let runs = Runs { min: 1, max: 3 };
    Ok(drawn(crossing(city, runs), city, runs))
}

/// The least loss of heat in runs of 4 to 10.
pub fn rules2(city: &City) -> Result<impl Answer> {
    let runs = Runs { min: 4, max: 10 };
    Ok(drawn(crossing(city, runs), city, runs))
}
