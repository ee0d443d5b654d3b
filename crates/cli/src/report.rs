//! Outcomes as a table or as JSON lines.

use std::time::Duration;

use anyhow::Result;
use protocol::{FailureKind, Part};
use serde_json::json;

use crate::cross_check::CrossCheck;
use crate::judge::{Judged, Status};
use crate::outcome::Outcome;
use crate::parameters::in_words;
use crate::terminal;
use crate::terminal::{BAD, Cell, DOUBTFUL, GOOD, STRONG, Style, cell, harmless, table};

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
    if let Some(name) = &outcome.name {
        object["crate"] = json!(name);
    }
    if !outcome.settings.is_empty() {
        object["parameters"] = outcome.settings.iter().cloned().collect();
    }
    if outcome.wants_cross_check {
        let agreed =
            outcome.parts.iter().filter(|judged| judged.cross_check == Some(CrossCheck::Agreed));
        object["cross_checked"] = agreed.map(|judged| judged.part.number()).collect();
        let reason = |judged: &Judged| {
            Some((judged.part.number().to_string(), json!(judged.why_not_cross_checked()?)))
        };
        object["not_cross_checked"] = outcome.parts.iter().filter_map(reason).collect();
    }
    for judged in &outcome.parts {
        if let Some(suggested) = &judged.suggested {
            object[format!("guess{}", judged.part.number())] = json!(suggested.answer);
            object[format!("doubtful{}", judged.part.number())] = json!(suggested.is_doubtful);
        }
    }
    object
}

/// Prints `outcomes`, then what went wrong in them. Returns how many failed.
pub fn all(outcomes: &[Outcome], as_json: bool) -> Result<usize> {
    if as_json {
        outcomes.iter().try_for_each(|outcome| terminal::print_json(json(outcome)))?;
    } else {
        let has_parameters = outcomes.iter().any(|outcome| !outcome.settings.is_empty());
        let last = if has_parameters { "Parameters" } else { "" };
        let heading = ["Puzzle", "Input", "Part 1", "Part 2", "Status", "Time", last];
        table(heading, 5..6, outcomes.iter().map(|outcome| row(outcome, outcomes)))?;
        outcomes.iter().try_for_each(pictures)?;
    }
    outcomes.iter().for_each(complain);
    Ok(outcomes.iter().filter(|outcome| outcome.status().is_failure()).count())
}

/// Says on stderr what went wrong, and what is in doubt.
pub fn complain(outcome: &Outcome) {
    doubts(outcome).for_each(terminal::warn);
    let input = outcome.input.as_deref().unwrap_or_default();
    for judged in &outcome.parts {
        if let Some(reason) = judged.why_not_cross_checked() {
            terminal::say(format_args!("{input}: {} is not cross-checked: {reason}", judged.part));
        }
    }
    match (outcome.complaint(), &outcome.input) {
        (Some(complaint), Some(input)) if outcome.error.is_none() => {
            terminal::error(format_args!("{input}: {complaint}"));
        }
        (Some(complaint), _) => terminal::error(complaint),
        (None, _) => {}
    }
    advise(outcome);
}

/// Says how to set the parameters, if they look wrong.
pub fn advise(outcome: &Outcome) {
    if let (Some(advice), Some(input)) = (&outcome.advice, &outcome.input) {
        terminal::say(format_args!("hint: {input}: {advice}"));
    }
}

/// How an example came out other than the page suggests.
pub fn doubts(outcome: &Outcome) -> impl Iterator<Item = String> {
    let input = outcome.input.as_deref().unwrap_or_default();
    let differences = outcome.parts.iter().filter(|judged| judged.differs_from_page());
    let differences = differences.filter_map(move |Judged { part, suggested, .. }| {
        Some(format!(
            "{input}: {part} gives {}, but {}",
            answer(outcome, *part),
            suggested.as_ref()?
        ))
    });
    let excuse = move |fault| {
        format!("{input} may not be a true example; if so, mend the file or empty it: {fault}")
    };
    differences.chain(outcome.excused.iter().map(excuse))
}

/// The puzzle's date, and its title if it has one.
pub fn heading(outcome: &Outcome) -> String {
    match &outcome.title {
        Some(title) => format!("{} {title}", outcome.date),
        None => outcome.date.to_string(),
    }
}

pub fn input_name(outcome: &Outcome) -> &str {
    let file = outcome.input.as_ref().and_then(|path| path.rsplit(std::path::is_separator).next());
    file.map_or("none", |name| name.trim_end_matches(".txt"))
}

/// The heading of a row. It names its crate if another among `all` has the same date.
pub fn heading_among(outcome: &Outcome, all: &[Outcome]) -> String {
    let has_twin = all.iter().any(|other| other.date == outcome.date && other.name != outcome.name);
    let name = outcome.name.as_ref().filter(|_| has_twin).map(|name| format!(" ({name})"));
    heading(outcome) + &name.unwrap_or_default()
}

fn row(outcome: &Outcome, all: &[Outcome]) -> [Cell; 7] {
    let time = if outcome.time.is_zero() { String::new() } else { duration(outcome.time) };
    let [one, two] = Part::BOTH.map(|part| match answer(outcome, part) {
        picture if picture.contains('\n') => cell("see below"),
        answer => cell(answer),
    });
    let (status, style) = status(outcome);
    [
        cell(heading_among(outcome, all)),
        cell(input_name(outcome)),
        one,
        two,
        cell(status).styled(style),
        cell(time),
        cell(in_words(&outcome.settings)),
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
    let Some(judged) = outcome.parts.iter().find(|judged| judged.part == part) else { return "-" };
    match (&judged.answer, judged.kind_of_failure()) {
        (Ok(answer), _) => answer,
        (_, Some(FailureKind::NoAnswer)) => "no answer",
        (_, Some(FailureKind::Unsolved)) if outcome.status() != Status::Unsolved => {
            "not solved yet"
        }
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
        (Status::Unsolved, ..) if outcome.input.is_none() => ("no input".into(), DOUBTFUL),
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
