//! Outcomes as a table or as JSON lines.

use std::time::Duration;

use anyhow::Result;
use serde_json::json;
use sleigh::Part;
use terminal::{BAD, DOUBTFUL, GOOD, STRONG, Style, harmless};
use worker::Failure;

use crate::judge::{Judged, Status};
use crate::outcome::Outcome;
use crate::table::{Cell, cell, table};

pub fn json(outcome: &Outcome) -> serde_json::Value {
    let mut object = json!({
        "puzzle": outcome.date.to_string(),
        "input": outcome.input,
        "part1": outcome.answer(Part::One),
        "part2": outcome.answer(Part::Two),
        "status": outcome.status().name(),
        "error": outcome.complaint(),
        "micros": outcome.time.as_micros() as u64,
    });
    if let Some(parts) = &outcome.cross_checked {
        object["cross_checked"] = parts.iter().map(|part| part.number()).collect();
    }
    for judged in &outcome.parts {
        if let Some(suggested) = &judged.suggested {
            object[format!("guess{}", judged.part.number())] = json!(suggested);
        }
    }
    object
}

/// Prints `outcomes`, then what went wrong in them. Returns how many failed.
pub fn all(outcomes: &[Outcome], as_json: bool) -> Result<usize> {
    if as_json {
        outcomes.iter().try_for_each(|outcome| terminal::print_json(json(outcome)))?;
    } else {
        let heading = ["Puzzle", "Input", "Part 1", "Part 2", "Status", "Time"];
        table(heading, 1, outcomes.iter().map(row))?;
        outcomes.iter().try_for_each(pictures)?;
    }
    outcomes.iter().for_each(complain);
    Ok(outcomes.iter().filter(|outcome| outcome.status().is_failure()).count())
}

/// Says on stderr what went wrong, and what is in doubt.
pub fn complain(outcome: &Outcome) {
    doubts(outcome).for_each(terminal::warn);
    match (outcome.complaint(), &outcome.input) {
        (Some(complaint), Some(input)) if outcome.trouble.is_none() => {
            terminal::error(format_args!("{input}: {complaint}"));
        }
        (Some(complaint), _) => terminal::error(complaint),
        (None, _) => {}
    }
}

/// How an example came out other than the page suggests.
pub fn doubts(outcome: &Outcome) -> impl Iterator<Item = String> {
    let input = outcome.input.as_deref().unwrap_or_default();
    let differences = outcome.parts.iter().filter(|judged| judged.differs_from_page());
    let differences = differences.map(move |judged| {
        let (part, suggested) = (judged.part, judged.suggested.as_deref().unwrap_or_default());
        format!(
            "{input}: {part} gives {}, but the page suggests {suggested}",
            answer(outcome, part)
        )
    });
    let excused = outcome.excused.iter();
    differences
        .chain(excused.map(move |fault| format!("{input} may not be a true example: {fault}")))
}

/// The puzzle's date, and its title if it has one.
pub fn heading(outcome: &Outcome) -> String {
    outcome.title.iter().fold(outcome.date.to_string(), |date, title| format!("{date} {title}"))
}

pub fn input_name(outcome: &Outcome) -> &str {
    let file = outcome.input.as_ref().and_then(|path| path.rsplit(std::path::is_separator).next());
    file.map_or("none", |name| name.trim_end_matches(".txt"))
}

fn row(outcome: &Outcome) -> [Cell; 6] {
    let time = if outcome.time.is_zero() { String::new() } else { duration(outcome.time) };
    let [one, two] = Part::BOTH.map(|part| match answer(outcome, part) {
        picture if picture.contains('\n') => cell("see below"),
        answer => cell(answer),
    });
    let (status, style) = status(outcome);
    [
        cell(heading(outcome)),
        cell(input_name(outcome)),
        one,
        two,
        cell(status).styled(style),
        cell(time),
    ]
}

/// Prints the answers of several lines, which do not fit in the table.
fn pictures(outcome: &Outcome) -> Result<()> {
    for part in Part::BOTH {
        if let Some(picture) = outcome.answer(part).filter(|answer| answer.contains('\n')) {
            let heading =
                harmless(format_args!("{}, {}, {part}", heading(outcome), input_name(outcome)));
            terminal::print(format_args!("\n{STRONG}{heading}:{STRONG:#}\n{}", harmless(picture)))?;
        }
    }
    Ok(())
}

pub fn answer(outcome: &Outcome, part: Part) -> &str {
    match outcome.parts.iter().find(|judged| judged.part == part).map(|judged| &judged.answer) {
        Some(Ok(answer)) => answer,
        Some(Err(Failure::NoAnswer(_))) => "no answer",
        Some(Err(Failure::Unsolved)) if outcome.status() != Status::Unsolved => "not solved yet",
        _ => "-",
    }
}

pub fn status(outcome: &Outcome) -> (String, Style) {
    let unverified = outcome.parts.iter().find(|judged| judged.status == Status::Unverified);
    if !outcome.status().is_failure() && outcome.parts.iter().any(Judged::differs_from_page) {
        return ("differs from the page".into(), DOUBTFUL);
    }
    match (outcome.status(), unverified, &outcome.not_cross_checked()[..]) {
        (Status::Ok, None, []) => ("verified".into(), GOOD),
        (Status::Ok, None, [part]) => (format!("{part} not cross-checked"), DOUBTFUL),
        (Status::Ok, None, _) => ("nothing cross-checked".into(), DOUBTFUL),
        (Status::Ok, Some(judged), _) => (format!("{} unverified", judged.part), DOUBTFUL),
        (Status::Unverified, ..) => ("unverified".into(), DOUBTFUL),
        (Status::Unsolved, ..) => ("not solved yet".into(), DOUBTFUL),
        (failure, ..) => (failure.name().into(), BAD),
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
