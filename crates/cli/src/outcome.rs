//! Solving one input, and what came of it.

use std::cell::Cell;
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;
use protocol::{Date, Failure, FailureKind, Job, Part, Settings, Solution, Solved};

use crate::arguments::Engine;
use crate::built::BuiltPuzzle;
use crate::cross_check::CrossCheck;
use crate::explain::explain;
use crate::judge::{Judged, Status, judge};
use crate::store::Input;
use crate::{parameters, terminal};

/// How to solve.
#[derive(Clone)]
pub struct Plan {
    pub only: Option<Part>,
    pub engine: Engine,
    pub cross_check: bool,
    /// Whether a stored "no answer" that is confirmed counts as a pass.
    pub accepts_no_answer: bool,
    /// The parameters from `--set`.
    pub set: Settings,
    /// What shows the answer to part 1 while part 2 is still being solved.
    pub show_part1: Option<fn(&Outcome, &Judged)>,
}

impl Plan {
    /// Both parts on the tuned path, as `run-all` and `verify` do it.
    pub const CHECK: Self = Self {
        only: None,
        engine: Engine::Fast,
        cross_check: false,
        accepts_no_answer: true,
        set: Vec::new(),
        show_part1: None,
    };

    pub fn parts(&self, date: Date) -> Vec<Part> {
        self.only.map_or_else(|| date.parts().to_vec(), |part| vec![part])
    }
}

pub struct Outcome {
    pub date: Date,
    /// The puzzle's title, if it has a crate.
    pub title: Option<String>,
    /// The name of that crate.
    pub name: Option<String>,
    /// The file, if there was one.
    pub input: Option<String>,
    /// What was read from the file. It is kept because stdin cannot be read twice.
    pub text: Option<String>,
    /// The parameters that were set for it.
    pub set: Settings,
    /// Every parameter of the puzzle, with the value that it had.
    pub settings: Settings,
    /// How to set the parameters, if the answers look as though they need others.
    pub advice: Option<String>,
    pub parts: Vec<Judged>,
    /// Whether the plan's `show_part1` has been called.
    pub is_part1_shown: Cell<bool>,
    /// Whether a cross-check was asked for.
    pub wants_cross_check: bool,
    /// What kept the parts from being tried.
    pub error: Option<String>,
    /// What went wrong on an example that may itself be wrong, and so is no failure.
    pub excused: Vec<String>,
    pub time: Duration,
}

impl Outcome {
    /// The outcome of an input whose day has no crate.
    pub fn without_puzzle(date: Date, input: Option<String>) -> Self {
        Self {
            date,
            title: None,
            name: None,
            input,
            text: None,
            set: Vec::new(),
            settings: Vec::new(),
            parts: Vec::new(),
            advice: None,
            is_part1_shown: Cell::new(false),
            wants_cross_check: false,
            error: None,
            excused: Vec::new(),
            time: Duration::ZERO,
        }
    }

    pub fn of(puzzle: &BuiltPuzzle, input: Option<&Input>, plan: &Plan) -> Self {
        let mut outcome = Self::without_puzzle(puzzle.date, input.map(Input::label));
        outcome.title = Some(puzzle.title().into());
        outcome.name = Some(puzzle.name.clone());
        outcome.wants_cross_check = plan.cross_check;
        let solved = match (&puzzle.built, input) {
            (Err(failure), _) => Err(failure.clone().into()),
            (Ok(_), Some(input)) => outcome.solve(puzzle, input, plan),
            (Ok(_), None) => Ok(()),
        };
        outcome.error = solved.err().map(|error| format!("{error:#}"));
        outcome
    }

    fn solve(&mut self, puzzle: &BuiltPuzzle, input: &Input, plan: &Plan) -> Result<()> {
        self.text = Some(input.text()?);
        let (text, parts) = (self.text.as_deref().unwrap_or_default(), plan.parts(puzzle.date));
        // A damaged answers file is reported at the end, so that it does not hide the answers. But
        // it may hold parameters, without which they could be wrong.
        let known = input.known(text);
        let defaults = puzzle.defaults();
        let stored = match &known {
            Ok(known) => parameters::of_input(puzzle.listing()?, known, input)?,
            Err(_) if defaults.is_empty() => Vec::new(),
            Err(_) => return known.map(drop),
        };
        self.set = [&stored[..], &plan.set].concat();
        self.settings = puzzle.values(&self.set)?;
        // Stored answers say nothing of the puzzle with other parameters.
        let is_as_stored = puzzle.values(&stored)? == self.settings;

        let stored = |part| known.as_ref().map(|known| known.of(part).clone()).unwrap_or_default();
        let on_part1 = |solution: Solution| {
            if let (Some(show), Ok(_)) = (plan.show_part1, &solution.answer)
                && !self.is_part1_shown.replace(true)
            {
                show(self, &judge(Part::One, solution, &stored(Part::One), false));
            }
        };
        let solve = |by_rules| {
            let solved = solve_apart(puzzle, plan.only, by_rules, text, &self.set, &on_part1);
            solved.map_err(|failure| explain(&failure, input))
        };
        let solved = solve(plan.engine == Engine::Rules)?;
        let by_rules = plan.cross_check.then(|| solve(true)).transpose()?;
        self.time = Duration::from_secs_f64(solved.micros.unwrap_or(0.0) / 1e6);

        for (index, (part, mut solution)) in parts.into_iter().zip(solved.parts).enumerate() {
            let is_unsolved = solution
                .answer
                .as_ref()
                .is_err_and(|failure| failure.kind == FailureKind::Unsolved);
            let cross_check = match &by_rules {
                Some(by_rules) if !is_unsolved => {
                    Some(CrossCheck::of(&solution, &by_rules.parts[index]))
                }
                _ => None,
            };
            if let Some(CrossCheck::Failed(cause)) = &cross_check {
                solution.answer = Err(FailureKind::Other.saying(cause));
            }
            // A part that has no rules has not lost its stored answer.
            let lacks_rules = plan.engine == Engine::Rules && is_unsolved;
            if lacks_rules {
                terminal::warn(format_args!(
                    "{part} has no rules, so the rules engine cannot solve it"
                ));
            }
            let mut stored = stored(part);
            if lacks_rules || !is_as_stored {
                // The page's suggestion stays, since `--set` is how to give an example its parameters.
                stored = stored.only_suggestion();
            }
            self.parts.push(Judged {
                cross_check,
                ..judge(part, solution, &stored, plan.accepts_no_answer)
            });
        }
        self.advice = parameters::advice(puzzle.listing()?, input, self);
        match input {
            // Only its parameters would have counted, and this puzzle has none.
            Input::Named(_) => Ok(()),
            _ => known.map(drop),
        }
    }

    /// Frees the input's text, so that many outcomes can be kept at once.
    pub fn without_text(self) -> Self {
        Self { text: None, ..self }
    }

    pub fn status(&self) -> Status {
        let mut worst = self.parts.iter().map(|judged| judged.status).max();
        // One part that matches must not vouch for a stored answer that could not be compared.
        if worst == Some(Status::Ok) && self.parts.iter().any(|judged| judged.is_unreadable) {
            worst = Some(Status::Unverified);
        }
        let untried = if self.excused.is_empty() { Status::Unsolved } else { Status::Unverified };
        if self.error.is_some() { Status::Error } else { worst.unwrap_or(untried) }
    }

    pub fn answer(&self, part: Part) -> Option<&str> {
        self.parts.iter().find(|judged| judged.part == part)?.answer.as_deref().ok()
    }

    /// The parts for which the cross-check compared nothing.
    pub fn not_cross_checked(&self) -> Vec<Part> {
        let skipped = self.parts.iter().filter(|judged| judged.why_not_cross_checked().is_some());
        skipped.map(|judged| judged.part).collect()
    }

    /// All that went wrong, or `None`.
    pub fn complaint(&self) -> Option<String> {
        let of_parts = self.parts.iter().filter_map(|judged| judged.complaint.as_ref());
        Some(self.error.iter().chain(of_parts).join("; ")).filter(|text| !text.is_empty())
    }
}

/// Solves the part `only`, or all. One part cannot hide the other by ending the worker, or by using
/// up the time.
fn solve_apart(
    puzzle: &BuiltPuzzle,
    only: Option<Part>,
    by_rules: bool,
    text: &str,
    settings: &Settings,
    on_part1: &dyn Fn(Solution),
) -> Result<Solved, Failure> {
    let count = if only.is_some() { 1 } else { puzzle.date.parts().len() };
    if count == 1 || puzzle.time_limit.is_none() {
        match puzzle.ask_and_listen(Job::Solve { only, by_rules }, text, settings, on_part1) {
            Err(Failure { kind: FailureKind::Crash, .. }) if count == 2 => {
                terminal::say(format_args!(
                    "{} ended early, so each part is tried again alone",
                    puzzle.name
                ));
            }
            Err(
                failure @ Failure {
                    kind: FailureKind::Crash | FailureKind::Stopped | FailureKind::Unsolved,
                    ..
                },
            ) => {
                let solution =
                    Solution { answer: Err(failure), is_tuned: false, is_picture: false };
                return Ok(Solved { parts: vec![solution; count], micros: None });
            }
            solved => return solved.map(|(solved, _)| solved),
        }
    }
    let alone = |part| solve_apart(puzzle, Some(part), by_rules, text, settings, on_part1);
    let one = alone(Part::One)?;
    on_part1(one.parts[0].clone());
    let two = alone(Part::Two)?;
    let micros = Some(one.micros.unwrap_or(0.0) + two.micros.unwrap_or(0.0));
    Ok(Solved { parts: [one.parts, two.parts].concat(), micros })
}
