//! Solving one input, and what came of it.

use std::time::Duration;

use anyhow::{Context, Result};
use itertools::Itertools;
use sleigh::{Date, Part};
use store::{Input, Known};
use worker::Failure;
use worker::jobs::{Settings, Solve, Solved, Values};

use crate::arguments::Engine;
use crate::explain::explain;
use crate::judge::{Judged, Status, judge, tidy};
use crate::ready::Ready;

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
}

impl Plan {
    /// Both parts on the tuned path, as `run-all` and `verify` do it.
    pub const CHECK: Self = Self {
        only: None,
        engine: Engine::Fast,
        cross_check: false,
        accepts_no_answer: true,
        set: Vec::new(),
    };

    pub fn parts(&self, date: Date) -> Vec<Part> {
        self.only.map_or_else(|| date.parts().to_vec(), |part| vec![part])
    }
}

pub struct Outcome {
    pub date: Date,
    /// The puzzle's title, if it has a crate.
    pub title: Option<String>,
    /// The file, if there was one.
    pub input: Option<String>,
    /// What was read from the file. It is kept because stdin cannot be read twice.
    pub text: Option<String>,
    /// The parameters that were set.
    pub settings: Settings,
    pub parts: Vec<Judged>,
    /// The parts that the rules engine has solved too, if a cross-check was asked for.
    pub cross_checked: Option<Vec<Part>>,
    /// What kept the parts from being tried.
    pub trouble: Option<String>,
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
            input,
            text: None,
            settings: Vec::new(),
            parts: Vec::new(),
            cross_checked: None,
            trouble: None,
            excused: Vec::new(),
            time: Duration::ZERO,
        }
    }

    pub fn of(puzzle: &Ready, input: Option<&Input>, plan: &Plan) -> Self {
        let mut outcome = Self::without_puzzle(puzzle.date, input.map(Input::label));
        outcome.title = Some(puzzle.title().into());
        let solved = match (&puzzle.built, input) {
            (Err(failure), _) => Err(failure.clone().into()),
            (Ok(_), Some(input)) => outcome.solve(puzzle, input, plan),
            (Ok(_), None) => Ok(()),
        };
        outcome.trouble = solved.err().map(|trouble| format!("{trouble:#}"));
        outcome
    }

    fn solve(&mut self, puzzle: &Ready, input: &Input, plan: &Plan) -> Result<()> {
        let (text, parts) = (self.text.insert(input.text()?), plan.parts(puzzle.date));
        // A damaged answers file is reported at the end, so that it does not hide the answers.
        let known = input.known(text);
        let stored = known.as_ref().map_or(Ok(Vec::new()), |known| parameters(known, input))?;
        self.settings = [&stored[..], &plan.set].concat();
        // Stored answers say nothing of the puzzle with other parameters.
        let values = |settings: &Settings| puzzle.ask(Values(settings.clone()), "");
        let is_as_stored = plan.set.is_empty() || values(&stored) == values(&self.settings);

        let places = parts.iter().map(|&part| part as usize).collect();
        let job = Solve {
            settings: self.settings.clone(),
            parts: places,
            by_rules: plan.engine == Engine::Rules,
        };
        let solve =
            |job| solve_apart(puzzle, job, text).map_err(|failure| explain(&failure, input));
        let Solved { mut answers, time } = solve(job.clone())?;
        self.time = time;
        if plan.cross_check {
            let plain = solve(Solve { by_rules: true, ..job })?.answers;
            let checked = self.cross_checked.insert(Vec::new());
            for ((answer, plain), &part) in answers.iter_mut().zip(plain).zip(&parts) {
                if plain != Err(Failure::Unsolved) {
                    *answer = agreed(answer.clone(), plain);
                    checked.push(part);
                }
            }
        }

        for (part, answer) in parts.into_iter().zip(answers) {
            // A part that has no rules has not lost its stored answer.
            let lacks_rules = plan.engine == Engine::Rules && answer == Err(Failure::Unsolved);
            if lacks_rules {
                terminal::warn(format_args!(
                    "{part} has no rules, so the rules engine cannot solve it"
                ));
            }
            let mut stored = known.as_ref().map(|known| known.of(part).clone()).unwrap_or_default();
            if lacks_rules || !is_as_stored {
                // The page's suggestion stays, since `--set` is how to give an example its parameters.
                stored = stored.only_suggestion();
            }
            self.parts.push(judge(part, answer, &stored, plan.accepts_no_answer));
        }
        known.map(drop)
    }

    /// Frees the input's text, so that many outcomes can be kept at once.
    pub fn without_text(self) -> Self {
        Self { text: None, ..self }
    }

    pub fn status(&self) -> Status {
        let worst = self.parts.iter().map(|judged| judged.status).max();
        let untried = if self.excused.is_empty() { Status::Unsolved } else { Status::Unverified };
        if self.trouble.is_some() { Status::Error } else { worst.unwrap_or(untried) }
    }

    pub fn answer(&self, part: Part) -> Option<&str> {
        self.parts.iter().find(|judged| judged.part == part)?.answer.as_deref().ok()
    }

    /// The parts that were solved, and should have been cross-checked, but have no rules.
    pub fn not_cross_checked(&self) -> Vec<Part> {
        let solved = self.parts.iter().filter(|judged| judged.answer != Err(Failure::Unsolved));
        let is_unchecked =
            |part: &Part| self.cross_checked.as_ref().is_some_and(|all| !all.contains(part));
        solved.map(|judged| judged.part).filter(is_unchecked).collect()
    }

    /// All that went wrong, or `None`.
    pub fn complaint(&self) -> Option<String> {
        let of_parts = self.parts.iter().filter_map(|judged| judged.complaint.as_ref());
        Some(self.trouble.iter().chain(of_parts).join("; ")).filter(|text| !text.is_empty())
    }
}

/// The parameters that the answers file of `input` sets.
pub fn parameters(known: &Known, input: &Input) -> Result<Settings> {
    known.parameters().with_context(|| format!("in the answers file of {}", input.label()))
}

/// Runs `job`. If that ends the worker, each part gets its own, so that one cannot hide the other.
fn solve_apart(puzzle: &Ready, job: Solve, text: &str) -> Result<Solved, Failure> {
    let for_each_part =
        |failure| Solved { answers: vec![Err(failure); job.parts.len()], time: Duration::ZERO };
    match (puzzle.ask(job.clone(), text), &job.parts[..]) {
        (Err(Failure::Crash(_) | Failure::Stopped(_)), &[one, two]) => {
            let alone =
                |part| solve_apart(puzzle, Solve { parts: vec![part], ..job.clone() }, text);
            let (one, two) = (alone(one)?, alone(two)?);
            Ok(Solved { answers: [one.answers, two.answers].concat(), time: one.time + two.time })
        }
        (Err(failure @ (Failure::Crash(_) | Failure::Stopped(_) | Failure::Unsolved)), _) => {
            Ok(for_each_part(failure))
        }
        (solved, _) => solved,
    }
}

/// The tuned solver's result, or an error if the rules engine contradicts it.
fn agreed(
    tuned: Result<String, Failure>,
    plain: Result<String, Failure>,
) -> Result<String, Failure> {
    match (&tuned, plain) {
        (Err(Failure::NoAnswer(_)), Err(Failure::NoAnswer(_))) => tuned,
        (Ok(answer), Ok(plain)) if tidy(answer) == tidy(&plain) => tuned,
        (Ok(_) | Err(Failure::NoAnswer(_)), plain) => {
            let [tuned, plain] =
                [tuned, plain].map(|said| said.unwrap_or_else(|error| error.to_string()));
            Err(Failure::Other(format!(
                "the tuned solver says: {tuned}; the rules engine: {plain}"
            )))
        }
        (Err(_), _) => tuned,
    }
}
