//! `verify`: every input that has answers.

use std::path::Path;

use anyhow::{Result, bail};
use itertools::Itertools;
use puzzle::Error;

use super::{Context, Verdict};
use crate::cli::Verify;
use crate::outcome::{Outcome, Plan, Status};
use crate::store::{AnswersFile, Expected, Input};
use crate::{console, puzzles, report};

pub fn verify(Context { folder, budget }: &Context, arguments: &Verify) -> Result<Verdict> {
    let wanted = |date| arguments.puzzle.is_none_or(|puzzle| puzzle.date == date);
    let (stored, bare): (Vec<_>, Vec<_>) = (folder.inputs()?.into_iter())
        .filter(|&(date, _)| wanted(date))
        .partition(|(_, path)| arguments.record || path.with_extension("toml").exists());
    let mut inputs =
        stored.into_iter().map(|(date, path)| (date, Input::Stored(path))).collect_vec();
    if inputs.is_empty() && !folder.given {
        let dates = puzzles::ALL.iter().map(|puzzle| puzzle.date).filter(|&date| wanted(date));
        inputs
            .extend(dates.filter_map(|date| Some((date, Input::BuiltIn(puzzles::sample(date)?)))));
    }
    if inputs.is_empty() {
        bail!(
            "{} has nothing to verify: no YEAR/DAY/NAME.txt with a NAME.toml",
            folder.root.display()
        );
    }

    let plan = Plan { cross_check: arguments.cross_check, ..Plan::check(*budget) };
    let outcomes = inputs.iter().map(|(date, input)| {
        let Some(puzzle) = puzzles::on(*date) else {
            return Outcome::empty(*date, Some(input.label()));
        };
        let mut outcome = Outcome::of(puzzle, input, plan);
        if let (true, Input::Stored(path)) = (arguments.record, input)
            && let Err(error) = record(path, &mut outcome)
        {
            outcome.trouble = Some(format!("{error:#}"));
        }
        outcome.without_text()
    });
    let outcomes = outcomes.collect_vec();
    let failed = report::all(&outcomes, arguments.json)?;

    let count = |status| outcomes.iter().filter(|outcome| outcome.status() == status).count();
    let others = [
        (failed, "failed"),
        (count(Status::Unsolved), "not solved yet"),
        (count(Status::Unverified) + bare.len(), "without stored answers"),
    ];
    let others: String =
        others.iter().filter(|(n, _)| *n > 0).map(|(n, what)| format!(", {n} {what}")).collect();
    let summary =
        format!("{} of {} inputs verified{others}", count(Status::Ok), outcomes.len() + bare.len());
    if arguments.json {
        console::say(summary);
    } else {
        console::print(summary)?;
    }
    Ok(Verdict::failed_if(failed > 0))
}

/// Stores the answers of the parts that have nothing stored.
fn record(path: &Path, outcome: &mut Outcome) -> Result<()> {
    if outcome.status() > Status::NoAnswer {
        return Ok(());
    }
    for judged in &mut outcome.parts {
        let expected = match (&judged.answer, judged.status) {
            (Ok(answer), Status::Unverified) => Expected::Answer(answer.clone()),
            (Err(Error::NoAnswer(_)), Status::NoAnswer) => Expected::NoAnswer,
            _ => continue,
        };
        AnswersFile::update(path, outcome.text.as_deref(), |file| {
            file.record(judged.part, &expected);
        })?;
        console::say(format_args!("recorded {} of {}", judged.part, path.display()));
        (judged.status, judged.complaint) = (Status::Ok, None);
    }
    Ok(())
}
