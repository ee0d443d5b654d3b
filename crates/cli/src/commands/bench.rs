//! `bench`: how long parsing and solving take, when they are repeated in one process.

use anyhow::Result;
use serde_json::json;
use sleigh::Vectors;
use terminal::in_markdown;
use worker::jobs::Bench;

use super::{Context, Verdict};
use crate::judge::Status;
use crate::outcome::{Outcome, Plan};
use crate::report;
use crate::table::{cell, table};

const HEADING: [&str; 5] = ["Puzzle", "Input", "Parse", "Solve", "Total"];

pub fn bench(
    context: &Context,
    only: Option<&str>,
    as_json: bool,
    as_markdown: bool,
) -> Result<Verdict> {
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
            terminal::print_json(object)?;
        }
        let [parsing, solving, total] = [parsing, solving, total].map(report::duration);
        // A path on this machine means nothing in a README.
        let input = if as_markdown { report::input_name(&outcome).into() } else { input.label() };
        rows.push([report::heading(&outcome), input, parsing, solving, total]);
    }
    if as_markdown {
        terminal::print(format_args!("| {} |\n|---|---|--:|--:|--:|", HEADING.join(" | ")))?;
        for row in rows {
            terminal::print(format_args!(
                "| {} |",
                row.map(|text| in_markdown(&text)).join(" | ")
            ))?;
        }
    } else if !as_json {
        table(HEADING, 2..5, rows.into_iter().map(|row| row.map(cell)))?;
    }
    if !as_json {
        terminal::say(format_args!(
            "Medians with {vectors}. Repeating one input flatters them a little."
        ));
    }
    Ok(Verdict::failed_if(failed))
}
