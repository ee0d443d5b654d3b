//! Solving one input, and judging the answers against what is stored.

use std::time::{Duration, Instant};

use itertools::Itertools;
use puzzle::{Date, Entry, Error, Part, Solver};

use crate::cli::{self, Engine};
use crate::guard::{contain, supervise};
use crate::store::{Expected, Input, Known};

/// Later ones outweigh earlier ones when parts differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Unsolved,
    Unverified,
    Ok,
    NoAnswer,
    Wrong,
    Error,
}

impl Status {
    pub fn name(self) -> &'static str {
        ["unsolved", "unverified", "ok", "no-answer", "wrong", "error"][self as usize]
    }

    pub fn is_failure(self) -> bool {
        self > Self::Ok
    }
}

/// How to solve.
#[derive(Clone, Copy)]
pub struct Plan {
    pub only: Option<Part>,
    pub engine: Engine,
    pub cross_check: bool,
    /// Whether a stored "no answer" that is confirmed counts as a pass.
    pub accepts_no_answer: bool,
    pub budget: Option<u64>,
}

impl Plan {
    /// Both parts on the tuned path, as `run-all` and `verify` do it.
    pub fn check(budget: Option<u64>) -> Self {
        Self {
            only: None,
            engine: Engine::Fast,
            cross_check: false,
            accepts_no_answer: true,
            budget,
        }
    }

    pub fn parts(&self, date: Date) -> Vec<Part> {
        self.only.map_or_else(|| date.parts().to_vec(), |part| vec![part])
    }
}

pub struct Outcome {
    pub date: Date,
    /// The file, if there was one.
    pub input: Option<String>,
    /// What was read from it; stdin cannot be read twice.
    pub text: Option<String>,
    pub parts: Vec<Judged>,
    /// What kept the parts from being tried.
    pub trouble: Option<String>,
    pub time: Duration,
}

pub struct Judged {
    pub part: Part,
    pub answer: puzzle::Result<String>,
    pub status: Status,
    /// Why the status is a failure.
    pub complaint: Option<String>,
}

impl Outcome {
    /// An outcome with nothing solved.
    pub fn empty(date: Date, input: Option<String>) -> Self {
        Self { date, input, text: None, parts: Vec::new(), trouble: None, time: Duration::ZERO }
    }

    pub fn of(puzzle: &Entry, input: &Input, plan: Plan) -> Self {
        let mut outcome = Self::empty(puzzle.date, Some(input.label()));
        if let Err(trouble) = outcome.solve(puzzle, input, plan) {
            outcome.trouble = Some(format!("{trouble:#}"));
        }
        outcome
    }

    fn solve(&mut self, puzzle: &Entry, input: &Input, plan: Plan) -> anyhow::Result<()> {
        let (text, parts) = (self.text.insert(input.text()?), plan.parts(puzzle.date));
        let answers = supervise(puzzle, plan.budget, || {
            let begun = Instant::now();
            let solver = puzzle.parse(text)?;
            let mut answers = answers(&*solver, &parts, plan.engine);
            self.time = begun.elapsed();
            for (answer, &part) in answers.iter_mut().zip(&parts).filter(|_| plan.cross_check) {
                *answer = cross_checked(answer.clone(), &*solver, part);
            }
            Ok(answers)
        });
        let answers = match answers {
            Err(Error::Unsolved) => return Ok(()),
            answers => answers.map_err(|error| explain(&error, input))?,
        };
        // A damaged answers file is reported, but does not hide the answers.
        let known = input.known(text);
        let nothing = Known::default();
        let judge = |(part, answer)| judge(part, answer, known.as_ref().unwrap_or(&nothing), plan);
        self.parts = parts.into_iter().zip(answers).map(judge).collect();
        known.map(drop)
    }

    /// For keeping many outcomes at once.
    pub fn without_text(self) -> Self {
        Self { text: None, ..self }
    }

    pub fn status(&self) -> Status {
        let worst = self.parts.iter().map(|judged| judged.status).max();
        if self.trouble.is_some() { Status::Error } else { worst.unwrap_or(Status::Unsolved) }
    }

    pub fn answer(&self, part: Part) -> Option<&str> {
        self.parts.iter().find(|judged| judged.part == part)?.answer.as_deref().ok()
    }

    /// All that went wrong, or `None`.
    pub fn complaint(&self) -> Option<String> {
        let of_parts = self.parts.iter().filter_map(|judged| judged.complaint.as_ref());
        Some(self.trouble.iter().chain(of_parts).join("; ")).filter(|text| !text.is_empty())
    }
}

fn answers(solver: &dyn Solver, parts: &[Part], engine: Engine) -> Vec<puzzle::Result<String>> {
    // After a panic the parts are tried apart, so that one cannot hide the other.
    if let (Engine::Fast, 2) = (engine, parts.len())
        && let Ok(both) = contain(|| Ok(solver.both()))
    {
        return both.into();
    }
    let solve = |part| match engine {
        Engine::Fast => solver.part(part),
        Engine::Rules => solver.by_rules(part).map(|worked| worked.answer),
    };
    parts.iter().map(|&part| contain(|| solve(part))).collect()
}

fn cross_checked(
    tuned: puzzle::Result<String>,
    solver: &dyn Solver,
    part: Part,
) -> puzzle::Result<String> {
    let plain = contain(|| solver.by_rules(part)).map(|worked| worked.answer);
    match (&tuned, plain) {
        (_, Err(Error::Unsolved)) | (Err(Error::NoAnswer(_)), Err(Error::NoAnswer(_))) => tuned,
        (Ok(answer), Ok(plain)) if *answer == plain => tuned,
        (Ok(_) | Err(Error::NoAnswer(_)), plain) => {
            let said = plain.unwrap_or_else(|error| error.to_string());
            let tuned = tuned.unwrap_or_else(|error| error.to_string());
            Err(Error::Other(format!("the tuned solver says: {tuned}; the rules engine: {said}")))
        }
        (Err(_), _) => tuned,
    }
}

fn judge(part: Part, answer: puzzle::Result<String>, known: &Known, plan: Plan) -> Judged {
    let stored = known.of(part);
    let wrong = |expected: &str, actual: &str| {
        (Status::Wrong, Some(format!("expected {expected}, got {actual}")))
    };
    let (status, complaint) = match (&answer, &stored.expected) {
        (Ok(actual), Some(Expected::Answer(expected))) if actual == expected => (Status::Ok, None),
        (Ok(actual), Some(Expected::Answer(expected))) => wrong(expected, actual),
        (Ok(actual), Some(Expected::NoAnswer)) => wrong("no answer", actual),
        (Ok(actual), None) => match stored.guesses.rule_out(actual) {
            Some(reason) => (Status::Wrong, Some(reason)),
            None => (Status::Unverified, None),
        },
        (Err(Error::NoAnswer(_)), Some(Expected::Answer(expected))) => wrong(expected, "no answer"),
        (Err(Error::NoAnswer(_)), Some(Expected::NoAnswer)) if plan.accepts_no_answer => {
            (Status::Ok, None)
        }
        (Err(Error::NoAnswer(reason)), _) => (Status::NoAnswer, Some(reason.to_string())),
        (Err(Error::Unsolved), _) => (Status::Unsolved, None),
        (Err(error), _) => (Status::Error, Some(with_advice(error))),
    };
    Judged { part, answer, status, complaint: complaint.map(|text| format!("{part}: {text}")) }
}

pub fn with_advice(error: &Error) -> String {
    match error {
        Error::Budget { unit: "states", .. } => {
            format!(
                "{error}, so the search stopped before it could exhaust memory; --budget N sets another"
            )
        }
        Error::Budget { .. } => {
            format!("{error}, so there is no answer to give; --budget N sets another")
        }
        other => other.to_string(),
    }
}

/// An error from a puzzle, with the file's name and, for bad input, the offending text.
pub fn explain(error: &Error, input: &Input) -> anyhow::Error {
    let Error::Input(fault) = error else { return anyhow::anyhow!(with_advice(error)) };
    let (label, line, column) = (input.label(), fault.line, fault.column);
    let mut message = format!("{label}:{line}:{column}: {}", fault.cause);
    if !fault.excerpt.trim().is_empty() {
        let heading = format!("line {line}, column {column}");
        let indent = heading.len() + " | ".len() + fault.caret;
        message += &format!("\n  {heading} | {}\n  {:indent$}^", fault.excerpt, "");
    }
    anyhow::anyhow!(message)
}

/// The error for a puzzle that has nothing to run on.
pub fn no_input(date: Date) -> String {
    format!("{date} has no input yet; {} gets it", cli::command(format_args!("fetch {date}")))
}
