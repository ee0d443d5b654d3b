//! Solving a day's examples.
//!
//! An example that Sleigh took from the page may be the wrong block, or be meant for the other part.
//! So it is solved only for the parts that it has an answer for. Where the user has not asked for
//! it, it has a time limit and cannot fail a command.

use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;
use protocol::Part;

use crate::built::BuiltPuzzle;
use crate::judge::Status;
use crate::outcome::{Outcome, Plan};
use crate::store::{Folder, Input, Known};
use crate::{store, terminal};

/// An example is small, so a solver that takes longer has most likely been given the wrong one.
pub const TIME_LIMIT: Duration = Duration::from_secs(5);

pub struct Example {
    input: Input,
    /// The one part to solve, if not both.
    only: Option<Part>,
}

/// The examples of `puzzle` that are for the part `only`, or for any part.
pub fn of(puzzle: &BuiltPuzzle, folder: &Folder, only: Option<Part>) -> Result<Vec<Example>> {
    let inputs = folder.examples(puzzle.date)?.into_iter().map(Input::Stored);
    let all = inputs.map(|input| (known(&input).unwrap_or_default(), input)).collect_vec();
    // A part that is asked for by name, and that no example has an answer for, is tried on all.
    let is_tried_on_all =
        only.is_some_and(|only| !all.iter().any(|(known, _)| has_answer(known, only)));
    let example = |(known, input): (Known, Input)| {
        let is_bare = is_bare(&known);
        let parts = puzzle.date.parts().iter().copied().filter(|&part| {
            only.is_none_or(|only| only == part)
                && (is_bare || is_tried_on_all || has_answer(&known, part))
        });
        let parts = parts.collect_vec();
        (!parts.is_empty()).then(|| Example { input, only: parts.into_iter().exactly_one().ok() })
    };
    Ok(all.into_iter().filter_map(example).collect())
}

impl Example {
    /// Solves it. Being refused, or having no answer, fails it only if the user has stored an answer.
    /// And a part that the page does not give it cannot fail it at all.
    pub fn solve(&self, puzzle: &BuiltPuzzle, plan: &Plan) -> Outcome {
        let plan = Plan { only: self.only, accepts_no_answer: true, ..plan.clone() };
        let mut outcome = Outcome::of(puzzle, Some(&self.input), &plan);
        let known = known(&self.input).unwrap_or_default();
        for judged in &mut outcome.parts {
            if judged.status == Status::NoAnswer {
                (judged.status, judged.complaint) = (Status::Unverified, None);
            } else if judged.status.is_failure()
                && known.is_from_page
                && !has_answer(&known, judged.part)
            {
                judged.status = Status::Unverified;
                outcome.excused.extend(judged.complaint.take());
            }
        }
        let is_vouched = Part::BOTH.iter().any(|&part| known.of(part).expected.is_some());
        if known.is_from_page && !is_vouched && puzzle.built.is_ok() {
            outcome.excused.extend(outcome.error.take());
        }
        outcome
    }

    /// Like [`solve`](Self::solve), within the time limit.
    pub fn solve_briefly(&self, puzzle: &BuiltPuzzle, plan: &Plan) -> Outcome {
        let mut puzzle = puzzle.clone();
        puzzle.time_limit = Some((Instant::now(), TIME_LIMIT));
        self.solve(&puzzle, plan)
    }

    /// Drops the page's guess at `part`, because a solver that the site has accepted disagrees with it.
    pub fn drop_guess(&self, part: Part) -> Result<()> {
        let Input::Stored(path) = &self.input else { return Ok(()) };
        store::AnswersFile::update(path, None, |file| file.drop_suggestion(part))?;
        terminal::say(format_args!(
            "The page's guess at {part} of {} is dropped, as your solver is right.",
            path.display()
        ));
        Ok(())
    }

    /// Whether an answer to `part` is stored or suggested.
    pub fn has_answer(&self, part: Part) -> bool {
        known(&self.input).is_some_and(|known| has_answer(&known, part))
    }
}

/// What `verify` makes of `input`, if that is an example from the page. Only the answers that the
/// user has vouched for can fail.
pub fn verify(puzzle: &BuiltPuzzle, input: &Input, plan: &Plan) -> Option<Outcome> {
    let known = known(input).filter(|known| known.is_from_page && puzzle.built.is_ok())?;
    let is_vouched = |part| known.of(part).expected.is_some();
    let parts = Part::BOTH.into_iter().filter(|&part| has_answer(&known, part)).collect_vec();
    let example = Example { input: input.clone(), only: parts.iter().copied().exactly_one().ok() };
    if !parts.is_empty() && parts.iter().all(|&part| is_vouched(part)) {
        return Some(example.solve(puzzle, plan));
    }

    let mut outcome = example.solve_briefly(puzzle, plan);
    for judged in &mut outcome.parts {
        if judged.status.is_failure() && !is_vouched(judged.part) {
            judged.status = Status::Unverified;
            outcome.excused.extend(judged.complaint.take());
        }
    }
    Some(outcome)
}

/// What is stored about `input`. If that cannot be read, solving the input will say why.
fn known(input: &Input) -> Option<Known> {
    let Input::Stored(path) = input else { return None };
    store::AnswersFile::beside(path, None).ok()?.known().ok()
}

fn is_bare(known: &Known) -> bool {
    !Part::BOTH.into_iter().any(|part| has_answer(known, part))
}

fn has_answer(known: &Known, part: Part) -> bool {
    known.of(part).expected.is_some() || known.of(part).suggested.is_some()
}
