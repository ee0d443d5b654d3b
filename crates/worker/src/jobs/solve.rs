//! Solving an input.

use std::time::{Duration, Instant};

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use sleigh::{Entry, Part, Result, Solver};

use super::Settings;
use crate::panics::contain;
use crate::{Failure, Job};

/// Asks for the answers to an input.
#[derive(Clone, Serialize, Deserialize)]
pub struct Solve {
    /// The parameters to set.
    pub settings: Settings,
    /// The parts to solve, each as its place in [`Part::BOTH`].
    pub parts: Vec<usize>,
    /// Whether to use the rules engine instead of the tuned solver.
    pub by_rules: bool,
}

/// The answers to an input.
#[derive(Serialize, Deserialize)]
pub struct Solved {
    /// One for each part that was asked for.
    pub answers: Vec<std::result::Result<String, Failure>>,
    /// For each of those, whether a solver other than the rules engine gave it.
    pub are_tuned: Vec<bool>,
    /// How long parsing and solving took.
    pub time: Duration,
}

impl Job for Solve {
    const NAME: &str = "solve";
    type Reply = Solved;

    fn run(self, puzzle: &Entry, text: &str, _: &mut Vec<u8>) -> Result<Solved> {
        let begun = Instant::now();
        let solver = puzzle.parse_with(text, &self.settings)?;
        let (answers, are_tuned): (Vec<_>, _) = self.answers(&*solver).into_iter().unzip();
        let time = begun.elapsed();
        Ok(Solved {
            answers: answers.into_iter().map(|answer| Ok(answer?)).collect(),
            are_tuned,
            time,
        })
    }
}

impl Solve {
    fn answers(&self, solver: &dyn Solver) -> Vec<(Result<String>, bool)> {
        // After a panic the parts are tried apart, so that one cannot hide the other.
        if self.parts.len() == 2
            && !self.by_rules
            && let Ok(Some(both)) = contain(|| Ok(solver.together()))
        {
            return both.map(|answer| (answer, true)).into();
        }
        let solve = |part| match self.by_rules {
            false => solver.part(part),
            true => solver.by_rules(part).map(|worked| worked.answer),
        };
        let parts = self.parts.iter().map(|&part| Part::BOTH[part]);
        parts
            .map(|part| (contain(|| solve(part)), !self.by_rules && solver.is_tuned(part)))
            .collect_vec()
    }
}
