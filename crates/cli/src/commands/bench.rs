//! `bench`: how long parsing and each part take, when they are repeated in one process.

use std::time::Duration;

use anyhow::Result;
use itertools::{Itertools, iproduct};
use protocol::{Job, Medians, Part};
use serde_json::json;

use super::{Context, Exit};
use crate::arguments::{Bench, Engine};
use crate::built::BuiltPuzzle;
use crate::judge::Status;
use crate::outcome::{Outcome, Plan};
use crate::store::Input;
use crate::terminal::{cell, in_markdown, table};
use crate::workspace::Purpose;
use crate::{report, terminal};

const HEADING: [&str; 6] = ["Puzzle", "Input", "Parse", "Part 1", "Part 2", "Total"];

pub fn bench(context: &Context, arguments: &Bench) -> Result<Exit> {
    let purpose = Purpose::showing_if(arguments.engine.contains(&Engine::Rules));
    let puzzles = context.build(&context.puzzles.chosen(arguments.puzzle.as_deref())?, purpose)?;
    let (mut outcomes, mut timings, mut failed) = (Vec::new(), Vec::new(), false);
    for (puzzle, &engine) in iproduct!(&puzzles, &arguments.engine) {
        let input = context.folder.choose(puzzle.date, None);
        let (outcome, medians) = measure(puzzle, input.as_ref(), engine)?;
        failed |= outcome.status().is_failure();
        let Some(medians) = medians else { continue };
        if arguments.json {
            terminal::print_json(as_json(&outcome, &medians, engine))?;
        }
        outcomes.push(outcome);
        timings.push((engine, medians));
    }
    if arguments.json {
        return Ok(Exit::failed_if(failed));
    }

    let rows = outcomes.iter().zip(&timings).map(|(outcome, (engine, medians))| {
        let by = if *engine == Engine::Rules { ", by its rules" } else { "" };
        // A path on this machine means nothing in a README.
        let path = outcome.input.as_deref().filter(|_| !arguments.markdown);
        let input = path.unwrap_or(report::input_name(outcome)).into();
        let [parsing, one, two, total] = columns(outcome, medians);
        [report::heading_among(outcome, &outcomes) + by, input, parsing, one, two, total]
    });
    if arguments.markdown {
        terminal::print(format_args!("| {} |\n|---|---|--:|--:|--:|--:|", HEADING.join(" | ")))?;
        for row in rows {
            let cells = row.iter().map(|text| in_markdown(text)).join(" | ");
            terminal::print(format_args!("| {cells} |"))?;
        }
    } else {
        table(HEADING, 2..6, rows.map(|row| row.map(cell)))?;
    }
    if let Some((_, Medians { vectors, .. })) = timings.first() {
        terminal::say(format_args!(
            "Medians with {vectors}. Repeating one input flatters them a little."
        ));
    }
    Ok(Exit::failed_if(failed))
}

/// Checks `puzzle` on `input`, says what is wrong, and times it if it runs.
pub fn measure(
    puzzle: &BuiltPuzzle,
    input: Option<&Input>,
    engine: Engine,
) -> Result<(Outcome, Option<Medians>)> {
    let outcome = Outcome::of(puzzle, input, &Plan { engine, ..Plan::CHECK });
    report::complain(&outcome);
    let runs = !matches!(outcome.status(), Status::Error | Status::Unsolved);
    let job = Job::Bench { by_rules: engine == Engine::Rules };
    let text = outcome.text.as_ref().filter(|_| runs);
    let medians = text.map(|text| puzzle.ask(job, text, &outcome.set)).transpose()?;
    Ok((outcome.without_text(), medians))
}

/// The times of parsing, of each part and of the whole, as a table shows them.
pub fn columns(outcome: &Outcome, medians: &Medians) -> [String; 4] {
    let ([parsing, _, total], [one, two]) = (medians.micros, of_parts(outcome, medians));
    let in_words = |micros| report::duration(Duration::from_secs_f64(micros / 1e6));
    [Some(parsing), one, two, Some(total)].map(|micros| micros.map_or("-".into(), in_words))
}

/// The microseconds of each part that has an answer.
fn of_parts(outcome: &Outcome, medians: &Medians) -> [Option<f64>; 2] {
    Part::BOTH.map(|part| outcome.answer(part).map(|_| medians.parts[part as usize]))
}

fn as_json(outcome: &Outcome, medians: &Medians, engine: Engine) -> serde_json::Value {
    let ([parsing, solving, total], [one, two]) = (medians.micros, of_parts(outcome, medians));
    let mut object = report::json(outcome);
    object["engine"] = json!(if engine == Engine::Rules { "rules" } else { "fast" });
    object["micros"] = json!(total as u64);
    object["parse_micros"] = json!(parsing);
    object["solve_micros"] = json!(solving);
    object["part1_micros"] = json!(one);
    object["part2_micros"] = json!(two);
    object["vectors"] = json!(medians.vectors);
    object
}
