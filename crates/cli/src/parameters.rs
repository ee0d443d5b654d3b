//! Which parameters an input has, and what to say if they look wrong.

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use protocol::{FailureKind, Listing, Settings};

use crate::explain::how_to_set;
use crate::judge::{Judged, Status};
use crate::outcome::Outcome;
use crate::store::{Input, Known};

/// A longer text is hardly an example from a puzzle's page.
const MAX_EXAMPLE_BYTES: usize = 4000;

/// The parameters that are set for `input`: by its puzzle if it is an example, and then by its answers file.
pub fn of_input(puzzle: &Listing, known: &Known, input: &Input) -> Result<Settings> {
    let declared = if input.is_example() { &puzzle.page_parameters[..] } else { &[] };
    let file = || format!("in the answers file of {}", input.label());
    let stored = known.parameters().with_context(file)?;
    let is_known =
        |name: &str| puzzle.parameters.iter().any(|(own, _)| *own == name.replace('_', "-"));
    if let Some((name, _)) = stored.iter().find(|(name, _)| !is_known(name)) {
        let known = puzzle.parameters.iter().map(|(name, _)| name).join(", ");
        let known = if known.is_empty() { "none" } else { &known };
        bail!("{}: {} has no parameter `{name}`; it has {known}", file(), puzzle.name);
    }
    Ok([declared, &stored].concat())
}

/// Parameters and their values, as `--set` takes them.
pub fn in_words(settings: &[(String, i64)]) -> String {
    settings.iter().map(|(name, value)| format!("{name}={value}")).join(" ")
}

/// How to give `input` other parameters, if its `outcome` suggests that the defaults are not for it.
pub fn advice(puzzle: &Listing, input: &Input, outcome: &Outcome) -> Option<String> {
    if puzzle.parameters.is_empty() || !outcome.set.is_empty() {
        return None;
    }
    let disagrees = |judged: &Judged| judged.status == Status::Wrong || judged.differs_from_page();
    let advice = if input.is_example() && outcome.parts.iter().any(disagrees) {
        format!("If the page gives it others, {}", how_to_set(&[("NAME", "VALUE")], input))
    } else if !puzzle.page_parameters.is_empty() && may_be_an_example(outcome) {
        format!("If it is the page's example, {}", how_to_set(&puzzle.page_parameters, input))
    } else {
        return None;
    };
    Some(format!("it was solved with the defaults, {}. {advice}", in_words(&puzzle.parameters)))
}

/// With a real input's parameters, a small example tends to give 0 or no answer.
fn may_be_an_example(outcome: &Outcome) -> bool {
    let gives_nothing = |judged: &Judged| match &judged.answer {
        Ok(answer) => answer == "0",
        Err(failure) => failure.kind == FailureKind::NoAnswer,
    };
    outcome.text.as_ref().is_some_and(|text| text.len() <= MAX_EXAMPLE_BYTES)
        && outcome.parts.iter().any(gives_nothing)
        && outcome.parts.iter().all(|judged| judged.status != Status::Ok)
}
