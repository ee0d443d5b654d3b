//! Outcomes as a table or as JSON lines.

use std::time::Duration;

use anyhow::Result;
use comfy_table::{Attribute, Cell, CellAlignment, Color, Table, presets};
use serde_json::json;
use sleigh::Part;
use terminal::{STRONG, harmless};
use worker::Failure;

use crate::judge::{Judged, Status};
use crate::outcome::Outcome;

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
    let (status, mood) = status(outcome);
    let colour = [Color::DarkGreen, Color::DarkYellow, Color::DarkRed][mood as usize];
    [
        cell(heading(outcome)),
        cell(input_name(outcome)),
        one,
        two,
        cell(status).fg(colour),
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

/// How a status should strike the reader.
#[derive(Clone, Copy)]
pub enum Mood {
    Good,
    Doubtful,
    Bad,
}

pub fn status(outcome: &Outcome) -> (String, Mood) {
    let unverified = outcome.parts.iter().find(|judged| judged.status == Status::Unverified);
    if !outcome.status().is_failure() && outcome.parts.iter().any(Judged::differs_from_page) {
        return ("differs from the page".into(), Mood::Doubtful);
    }
    match (outcome.status(), unverified, &outcome.not_cross_checked()[..]) {
        (Status::Ok, None, []) => ("verified".into(), Mood::Good),
        (Status::Ok, None, [part]) => (format!("{part} not cross-checked"), Mood::Doubtful),
        (Status::Ok, None, _) => ("nothing cross-checked".into(), Mood::Doubtful),
        (Status::Ok, Some(judged), _) => (format!("{} unverified", judged.part), Mood::Doubtful),
        (Status::Unverified, ..) => ("unverified".into(), Mood::Doubtful),
        (Status::Unsolved, ..) => ("not solved yet".into(), Mood::Doubtful),
        (failure, ..) => (failure.name().into(), Mood::Bad),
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

pub fn cell(text: impl std::fmt::Display) -> Cell {
    Cell::new(harmless(text))
}

/// Prints aligned columns. The last `numbers` of them hold numbers, and are aligned to the right.
pub fn table<const N: usize>(
    heading: [&str; N],
    numbers: usize,
    rows: impl IntoIterator<Item = [Cell; N]>,
) -> Result<()> {
    let mut table = Table::new();
    // `terminal::print` removes the colours where they are not wanted.
    table.load_style(presets::NOTHING).enforce_styling().style_text_only();
    table
        .set_header(heading.map(|title| cell(title).add_attribute(Attribute::Bold)))
        .add_rows(rows);
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((0, 2));
        if index + numbers >= N {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    terminal::print(table.trim_fmt())
}
