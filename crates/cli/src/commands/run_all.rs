//! `run-all`: every puzzle, in one table.

use anyhow::Result;

use super::{Context, Verdict, fetch, side_by_side};
use crate::outcome::{Outcome, Plan};
use crate::report;

pub fn run_all(context: &Context, json: bool, offline: bool) -> Result<Verdict> {
    if !offline && let Err(error) = fetch::missing(&context.folder, &context.puzzles.dates()) {
        terminal::warn(format_args!("{error:#}. Going on with samples where an input is missing."));
    }
    let puzzles = context.ready(&context.puzzles.all())?;
    if puzzles.is_empty() {
        terminal::say(format_args!(
            "There are no puzzles yet; {} makes one.",
            terminal::command("new YEAR DAY")
        ));
        return Ok(Verdict::Passed);
    }
    let folder = &context.folder;
    let outcomes = side_by_side(&puzzles, |puzzle| {
        let input = folder.choose(puzzle.date, None);
        Outcome::of(puzzle, input.as_ref(), &Plan::CHECK).without_text()
    });
    Ok(Verdict::failed_if(report::all(&outcomes, json)? > 0))
}
