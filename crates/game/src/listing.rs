//! The list of puzzles, which the page asks for first.

use serde::{Deserialize, Serialize};
use sleigh::{About, Entry};

use crate::{MOST_BYTES, Reply};

/// What a puzzle says of itself.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Listing {
    /// The name of its crate.
    pub name: String,
    /// Its date, as it prints.
    pub date: String,
    /// Its title.
    pub title: String,
    /// Which of `example`, `sample` and `own` can be asked for.
    pub sources: Vec<String>,
    lesson: u8,
    summary: String,
    teaches: String,
    asks: [String; 2],
    /// Each parameter's name and default.
    pub parameters: Vec<(String, i64)>,
    /// The parameters that the examples on its page change.
    pub page_parameters: Vec<(String, i64)>,
}

impl Listing {
    /// That of `puzzle`. Whoever keeps its stored inputs adds those to the sources.
    pub fn of(puzzle: &Entry) -> Self {
        let About { lesson, summary, teaches, asks } = puzzle.about;
        let parameters = puzzle.parameters.iter();
        Self {
            name: puzzle.name.into(),
            date: puzzle.date.to_string(),
            title: puzzle.title.into(),
            sources: Vec::from_iter(puzzle.example.map(|_| "example".into())),
            lesson,
            summary: summary.into(),
            teaches: teaches.into(),
            asks: asks.map(String::from),
            parameters: parameters.map(|one| (one.name.replace('_', "-"), one.default)).collect(),
            page_parameters: puzzle
                .page_parameters
                .iter()
                .map(|&(name, value)| (name.into(), value))
                .collect(),
        }
    }
}

impl Reply {
    /// The reply that lists these puzzles.
    pub fn list(puzzles: &[Listing]) -> Self {
        Self::json(&serde_json::json!({ "puzzles": puzzles, "mostBytes": MOST_BYTES }))
    }
}
