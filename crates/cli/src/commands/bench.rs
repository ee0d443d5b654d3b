//! `bench`: how long parsing and solving take, when they are repeated in one process.

use std::time::Duration;

use anyhow::Result;
use protocol::{Job, Medians};
use serde_json::json;

use super::{Context, Exit};
use crate::judge::Status;
use crate::outcome::{Outcome, Plan};
use crate::terminal::{cell, in_markdown, table};
use crate::workspace::Purpose;
use crate::{report, terminal};

const HEADING: [&str; 5] = ["Puzzle", "Input", "Parse", "Solve", "Total"];

pub fn bench(
    context: &Context,
    only: Option<&str>,
    as_json: bool,
    as_markdown: bool,
) -> Result<Exit> {
    let (mut rows, mut failed) = (Vec::new(), false);
    let mut vectors = None;
    for puzzle in context.build(&context.puzzles.chosen(only)?, Purpose::Solve)? {
        let input = context.folder.choose(puzzle.date, None);
        let outcome = Outcome::of(&puzzle, input.as_ref(), &Plan::CHECK);
        report::complain(&outcome);
        failed |= outcome.status().is_failure();
        if matches!(outcome.status(), Status::Error | Status::Unsolved) {
            continue;
        }
        let (Some(input), Some(text)) = (input, &outcome.text) else { continue };

        let medians: Medians = puzzle.ask(Job::Bench {}, text, &outcome.set)?;
        let [parsing, solving, total] = medians.micros;
        if as_json {
            let mut object = report::json(&outcome);
            object["micros"] = json!(total as u64);
            object["parse_micros"] = json!(parsing);
            object["solve_micros"] = json!(solving);
            object["vectors"] = json!(medians.vectors);
            terminal::print_json(object)?;
        }
        let [parsing, solving, total] =
            medians.micros.map(|micros| report::duration(Duration::from_secs_f64(micros / 1e6)));
        vectors = Some(medians.vectors);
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
    if let (false, Some(vectors)) = (as_json, vectors) {
        terminal::say(format_args!(
            "Medians with {vectors}. Repeating one input flatters them a little."
        ));
    }
    Ok(Exit::failed_if(failed))
}
