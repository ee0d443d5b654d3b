//! A puzzle's side of the [`protocol`]: its process, and the jobs that need only its answers.
//!
//! The jobs that show a puzzle are in `simulator`, which most commands never build.

mod bench;
mod panics;
mod process;
mod solve;

use protocol::{Failure, FailureKind, Input, Job, Listing, Request};
use serde::Serialize;
use sleigh::Entry;

pub use panics::contain;
pub use process::{STACK_BYTES, main, solver_thread};

/// The bytes of a reply, or why there is none.
pub type Reply = Result<Vec<u8>, Failure>;

/// Does the job of `request`, unless that is to show the puzzle.
pub fn answer(puzzle: &Entry, request: &Request) -> Reply {
    match &request.job {
        Job::Describe {} => json(&listing(puzzle, &request.parameters)?),
        Job::Input { source } => {
            let example = puzzle.example.filter(|_| source == "example");
            let text =
                example.ok_or_else(|| FailureKind::Other.saying("there is no such input"))?;
            json(&Input { text: text.into(), parameters: owned(puzzle.example_parameters) })
        }
        &Job::Generate { seed, scale } => {
            let text = puzzle.generate(seed, scale)?;
            json(&Input { parameters: puzzle.needed_parameters(&text), text })
        }
        &Job::Solve { only, by_rules } => json(&solve::solve(puzzle, request, only, by_rules)?),
        &Job::Bench { by_rules } => json(&bench::bench(puzzle, request, by_rules)?),
        _ => Err(FailureKind::Other.saying("this program cannot show its puzzle")),
    }
}

/// What `puzzle` says of itself, with the values that its parameters have under `settings`.
pub fn listing(puzzle: &Entry, settings: &[(String, i64)]) -> sleigh::Result<Listing> {
    let names = puzzle.parameters.iter().map(|parameter| parameter.name.replace('_', "-"));
    Ok(Listing {
        name: puzzle.name.into(),
        date: puzzle.date.to_string(),
        title: puzzle.title.into(),
        sources: Vec::from_iter(puzzle.example.map(|_| "example".into())),
        has_generator: (puzzle.generator)().is_some(),
        lesson: puzzle.about.lesson,
        summary: puzzle.about.summary.into(),
        teaches: puzzle.about.teaches.into(),
        asks: puzzle.about.asks.map(String::from),
        parameters: names.zip(puzzle.values(settings)?).collect(),
        page_parameters: owned(puzzle.page_parameters),
    })
}

/// The reply that holds `value`.
pub fn json(value: &impl Serialize) -> Reply {
    serde_json::to_vec(value).map_err(|error| FailureKind::Other.saying(error))
}

fn owned(settings: &[(&str, i64)]) -> Vec<(String, i64)> {
    settings.iter().map(|&(name, value)| (name.into(), value)).collect()
}
