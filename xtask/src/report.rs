//! Outcomes as a table or as JSON lines.

use std::time::Duration;

use anstyle::Style;
use anyhow::Result;
use itertools::Itertools;
use puzzle::{Error, Part};
use serde_json::json;

use crate::console::{self, BAD, DOUBTFUL, GOOD, PLAIN, STRONG};
use crate::outcome::{Outcome, Status};
use crate::puzzles;

pub fn json(outcome: &Outcome) -> serde_json::Value {
    json!({
        "puzzle": outcome.date.to_string(),
        "input": outcome.input,
        "part1": outcome.answer(Part::One),
        "part2": outcome.answer(Part::Two),
        "status": outcome.status().name(),
        "error": outcome.complaint(),
        "micros": outcome.time.as_micros() as u64,
    })
}

/// Prints `outcomes`, then what went wrong in them. Returns how many failed.
pub fn all(outcomes: &[Outcome], as_json: bool) -> Result<usize> {
    if as_json {
        outcomes.iter().try_for_each(|outcome| console::print(json(outcome)))?;
    } else {
        let heading = ["Puzzle", "Input", "Part 1", "Part 2", "Status", "Time"];
        table(heading, outcomes.iter().map(row))?;
    }
    outcomes.iter().for_each(complain);
    Ok(outcomes.iter().filter(|outcome| outcome.status().is_failure()).count())
}

pub fn complain(outcome: &Outcome) {
    match (outcome.complaint(), &outcome.input) {
        (Some(complaint), Some(input)) if outcome.trouble.is_none() => {
            console::error(format_args!("{input}: {complaint}"));
        }
        (Some(complaint), _) => console::error(complaint),
        (None, _) => {}
    }
}

fn row(outcome: &Outcome) -> [(String, Style); 6] {
    let date = outcome.date;
    let puzzle = puzzles::on(date).map_or(date.to_string(), |p| format!("{date} {}", p.title));
    let file = outcome.input.as_ref().map(|path| path.rsplit(std::path::is_separator).next());
    let input = file.flatten().map_or("none", |name| name.trim_end_matches(".txt"));
    let time = if outcome.parts.is_empty() { String::new() } else { duration(outcome.time) };
    let [one, two] = Part::BOTH.map(|part| (answer(outcome, part).replace('\n', " "), PLAIN));
    [(puzzle, PLAIN), (input.into(), PLAIN), one, two, status(outcome), (time, PLAIN)]
}

pub fn answer(outcome: &Outcome, part: Part) -> &str {
    match outcome.parts.iter().find(|judged| judged.part == part).map(|judged| &judged.answer) {
        Some(Ok(answer)) => answer,
        Some(Err(Error::NoAnswer(_))) => "no answer",
        Some(Err(Error::Unsolved)) if outcome.status() != Status::Unsolved => "not solved yet",
        _ => "-",
    }
}

pub fn status(outcome: &Outcome) -> (String, Style) {
    let unchecked = outcome.parts.iter().find(|judged| judged.status == Status::Unverified);
    match (outcome.status(), unchecked) {
        (Status::Ok, None) => ("verified".into(), GOOD),
        (Status::Ok, Some(judged)) => (format!("{} unverified", judged.part), DOUBTFUL),
        (Status::Unverified, _) => ("unverified".into(), DOUBTFUL),
        (Status::Unsolved, _) => ("not solved yet".into(), DOUBTFUL),
        (failure, _) => (failure.name().into(), BAD),
    }
}

pub fn duration(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds if seconds < 1e-5 => format!("{:.1} µs", seconds * 1e6),
        seconds if seconds < 1e-3 => format!("{:.0} µs", seconds * 1e6),
        seconds if seconds < 1.0 => format!("{:.1} ms", seconds * 1e3),
        seconds => format!("{seconds:.2} s"),
    }
}

/// Prints aligned columns. Those that hold times are aligned to the right.
pub fn table<const N: usize>(
    heading: [&str; N],
    rows: impl IntoIterator<Item = [(String, Style); N]>,
) -> Result<()> {
    let rows =
        std::iter::once(heading.map(|title| (title.to_owned(), STRONG))).chain(rows).collect_vec();
    let columns: [_; N] = std::array::from_fn(|column| {
        let cells = || rows.iter().map(|row| &row[column].0);
        let is_time = |cell: &String| [" µs", " ms", " s"].iter().any(|unit| cell.ends_with(unit));
        (cells().map(|cell| cell.chars().count()).max().unwrap_or(0), cells().any(is_time))
    });
    rows.iter().try_for_each(|row| {
        let mut cells = row.iter().zip(columns).map(|((text, style), (width, right))| {
            let padding = " ".repeat(width - text.chars().count());
            let text = format!("{style}{}{style:#}", console::harmless(text));
            if right { padding + &text } else { text + &padding }
        });
        console::print(cells.join("  ").trim_end())
    })
}
