//! `run-all`: every puzzle, in one table.

use anyhow::Result;

use super::{Context, Verdict, fetch};
use crate::outcome::{Outcome, Plan};
use crate::{console, puzzles, report};

pub fn run_all(context: &Context, json: bool, offline: bool) -> Result<Verdict> {
    let dates: Vec<_> = puzzles::ALL.iter().map(|puzzle| puzzle.date).collect();
    if !offline && let Err(error) = fetch::missing(&context.folder, &dates) {
        console::warn(format_args!("{error:#}. Going on with samples where an input is missing."));
    }
    let outcomes =
        puzzles::ALL.iter().map(|puzzle| match context.folder.choose(puzzle.date, None) {
            Some(input) => Outcome::of(puzzle, &input, Plan::check(context.budget)).without_text(),
            None => Outcome::empty(puzzle.date, None),
        });
    Ok(Verdict::failed_if(report::all(&outcomes.collect::<Vec<_>>(), json)? > 0))
}
