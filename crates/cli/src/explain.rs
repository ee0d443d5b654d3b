//! A puzzle's failures, in words that help the user on.

use std::fmt::Display;

use anyhow::anyhow;
use itertools::Itertools;
use protocol::{BadInput, Date, Failure, FailureKind};

use crate::store::{Folder, Input};
use crate::terminal;

/// The failure, and for a spent budget what to do about it.
pub fn with_advice(failure: &Failure) -> String {
    let FailureKind::Budget(unit) = &failure.kind else { return failure.to_string() };
    let result = match unit.as_str() {
        "states" => "the search stopped before it could exhaust memory or time",
        _ => "there is no answer to give",
    };
    format!("{failure}, so {result}; --budget N sets another")
}

/// The failure, and for bad input the file's name and the offending text.
pub fn explain(failure: &Failure, input: &Input) -> anyhow::Error {
    let label = input.label();
    match &failure.kind {
        FailureKind::Parameter(fitting) => {
            anyhow!("{label}: {failure}, so {}", how_to_set(fitting, input))
        }
        FailureKind::Input(fault) => {
            anyhow!("{label}:{}:{}: {}{}", fault.line, fault.column, fault.cause, excerpt(fault))
        }
        _ => anyhow!(with_advice(failure)),
    }
}

/// The line around a fault, with a mark under its place.
fn excerpt(BadInput { line, excerpt, caret, .. }: &BadInput) -> String {
    if excerpt.trim().is_empty() {
        return String::new();
    }
    let before: String = excerpt.chars().take(*caret).collect();
    let (margin, indent) = (line.to_string().len(), console::measure_text_width(&before));
    format!("\n{line} | {excerpt}\n{:margin$} | {:indent$}^", "", "")
}

/// The ways to give `input` these `settings`.
pub fn how_to_set(settings: &[(impl Display, impl Display)], input: &Input) -> String {
    let flags = as_flags(settings);
    let Some(path) = input.answers_path() else { return format!("add {flags} to `run`") };
    let lines = settings.iter().map(|(name, value)| format!("`{name} = {value}`")).join(" and ");
    format!("add {flags} to `run`, or write {lines} under [parameters] in {}", path.display())
}

/// The flags that make these `settings`.
pub fn as_flags(settings: &[(impl Display, impl Display)]) -> String {
    settings.iter().map(|(name, value)| format!("--set {name}={value}")).join(" ")
}

/// The error for a puzzle that has nothing to run on.
pub fn no_input(date: Date) -> String {
    format!("{date} has no input yet; {} gets it", terminal::command(format_args!("fetch {date}")))
}

/// The error for a puzzle whose examples are wanted, if it has none.
pub fn no_example(folder: &Folder, date: Date) -> String {
    format!(
        "{date} has no example yet, or only emptied ones; {} takes them from the page, or save one as {}",
        terminal::command(format_args!("read {date}")),
        folder.example(date, 1).display()
    )
}
