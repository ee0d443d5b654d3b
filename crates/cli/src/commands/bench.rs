//! `bench`: how long parsing and solving take, when they are repeated in one process.

use anyhow::Result;
use serde_json::json;
use sleigh::Vectors;
use worker::jobs::Bench;

use super::{Context, Verdict};
use crate::judge::Status;
use crate::outcome::{Outcome, Plan};
use crate::report;

pub fn bench(context: &Context, only: Option<&str>, as_json: bool) -> Result<Verdict> {
    let (mut rows, mut failed) = (Vec::new(), false);
    let vectors = Vectors::current().name();
    for puzzle in context.ready(&context.puzzles.chosen(only)?)? {
        let input = context.folder.choose(puzzle.date, None);
        let outcome = Outcome::of(&puzzle, input.as_ref(), &Plan::CHECK);
        report::complain(&outcome);
        failed |= outcome.status().is_failure();
        let runs = !matches!(outcome.status(), Status::Error | Status::Unsolved);
        let (Some(input), Some(text), true) = (input, &outcome.text, runs) else { continue };

        let [parsing, solving, total] = puzzle.ask(Bench(outcome.settings.clone()), text)?;
        if as_json {
            let mut object = report::json(&outcome);
            object["micros"] = json!(total.as_micros() as u64);
            object["parse_micros"] = json!(parsing.as_nanos() as f64 / 1e3);
            object["solve_micros"] = json!(solving.as_nanos() as f64 / 1e3);
            object["vectors"] = json!(vectors);
            terminal::print(object)?;
        }
        let [parsing, solving, total] = [parsing, solving, total].map(report::duration);
        rows.push(
            [report::heading(&outcome), input.label(), parsing, solving, total].map(report::cell),
        );
    }
    if !as_json {
        report::table(["Puzzle", "Input", "Parse", "Solve", "Total"], 3, rows)?;
        terminal::say(format_args!(
            "Medians with {vectors}. Repeating one input flatters them a little."
        ));
    }
    Ok(Verdict::failed_if(failed))
}
