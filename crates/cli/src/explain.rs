//! A puzzle's failures, in words that help the user on.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anyhow::anyhow;
use sleigh::Date;
use store::Input;
use worker::Failure;

/// The failure, and for a spent budget what to do about it.
pub fn with_advice(failure: &Failure) -> String {
    let Failure::Budget { unit, .. } = failure else { return failure.to_string() };
    let result = match unit.as_str() {
        "states" => "the search stopped before it could exhaust memory or time",
        _ => "there is no answer to give",
    };
    format!("{failure}, so {result}; --budget N sets another")
}

/// The failure, and for bad input the file's name and the offending text.
pub fn explain(failure: &Failure, input: &Input) -> anyhow::Error {
    if let Failure::Parameter { name, fits, cause } = failure {
        let advice = how_to_set(&format!("{name}={fits}"), input);
        return anyhow!("{}: {cause}; {fits} would fit, so {advice}", input.label());
    }
    let Failure::Input { line, column, cause, excerpt, caret } = failure else {
        return anyhow!(with_advice(failure));
    };
    let message = format!("{}:{line}:{column}: {cause}", input.label());
    if excerpt.trim().is_empty() {
        return anyhow!(message);
    }
    let at = excerpt.chars().take(*caret).map(char::len_utf8).sum();
    let snippet =
        Snippet::source(excerpt).line_start(*line).annotation(AnnotationKind::Primary.span(at..at));
    anyhow!(
        "{message}\n{}",
        Renderer::plain().render(&[Group::with_level(Level::ERROR).element(snippet)])
    )
}

/// The ways to give `input` a `setting` such as `side=7`.
pub fn how_to_set(setting: &str, input: &Input) -> String {
    let stored = input.answers_path().map(|path| {
        format!(
            ", or write {} under [parameters] in {}",
            setting.replace('=', " = "),
            path.display()
        )
    });
    format!("add --set {setting} to `run`{}", stored.unwrap_or_default())
}

/// The error for a puzzle that has nothing to run on.
pub fn no_input(date: Date) -> String {
    format!("{date} has no input yet; {} gets it", terminal::command(format_args!("fetch {date}")))
}
