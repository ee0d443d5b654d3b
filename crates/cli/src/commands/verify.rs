//! `verify`: every input that has answers.

use std::path::Path;

use anyhow::{Result, bail};
use itertools::Itertools;

use super::{Context, Exit, side_by_side};
use crate::arguments::Verify;
use crate::built::BuiltPuzzle;
use crate::judge::Status;
use crate::outcome::{Outcome, Plan};
use crate::puzzles::as_year;
use crate::store::{AnswersFile, Expected, Input};
use crate::workspace::Purpose;
use crate::{examples, report, terminal};

pub fn verify(context: &Context, arguments: &Verify) -> Result<Exit> {
    let (folder, mut puzzles) =
        (&context.folder, context.puzzles.chosen(arguments.puzzle.as_deref())?);
    let wanted =
        |date| arguments.puzzle.is_none() || puzzles.iter().any(|puzzle| puzzle.date == date);
    let (stored, bare): (Vec<_>, Vec<_>) = (folder.inputs()?.into_iter())
        .filter(|&(date, _)| wanted(date))
        .partition(|(_, path)| arguments.record || path.with_extension("toml").exists());
    let mut inputs =
        stored.into_iter().map(|(date, path)| (date, Input::Stored(path))).collect_vec();
    if inputs.is_empty() && !folder.given {
        let sample = |date| Some((date, folder.built_in_sample(date)?));
        inputs.extend(puzzles.iter().map(|puzzle| puzzle.date).dedup().filter_map(sample));
    }
    if inputs.is_empty() {
        let place = match arguments.puzzle.as_deref().map(as_year) {
            None => "YEAR/DAY".into(),
            Some(Some(year)) => format!("{year}/DAY"),
            Some(None) => puzzles[0].date.to_string(),
        };
        bail!(
            "{} has nothing to verify: no {place}/NAME.txt with a NAME.toml; --record stores what the \
             solver says now",
            folder.root.display()
        );
    }

    if arguments.record && folder.root.exists() {
        folder.keep_out_of_git()?;
    }

    puzzles.retain(|puzzle| inputs.iter().any(|(date, _)| *date == puzzle.date));
    let puzzles = context.build(&puzzles, Purpose::showing_if(arguments.cross_check))?;
    let plan = Plan { cross_check: arguments.cross_check, ..Plan::CHECK };
    let outcomes = side_by_side(&inputs, |(date, input)| {
        // The crates of one date take turns, so that the second is held to what the first records.
        let crates = puzzles.iter().filter(|puzzle| puzzle.date == *date);
        let outcomes =
            crates.map(|puzzle| check(puzzle, input, &plan, arguments.record)).collect_vec();
        if outcomes.is_empty() {
            vec![Outcome::without_puzzle(*date, Some(input.label()))]
        } else {
            outcomes
        }
    });
    let outcomes = outcomes.into_iter().flatten().collect_vec();
    let failed = report::all(&outcomes, arguments.json)?;

    let count = |status| outcomes.iter().filter(|outcome| outcome.status() == status).count();
    let passed = outcomes.iter().filter(|outcome| outcome.status() == Status::Ok);
    let unchecked = passed.filter(|outcome| !outcome.not_cross_checked().is_empty()).count();
    let others = [
        (failed, "failed"),
        (unchecked, "not cross-checked in full, but as stored"),
        (count(Status::Unsolved), "not solved yet"),
        (count(Status::Unverified) + bare.len(), "without stored answers"),
    ];
    let others: String =
        others.iter().filter(|(n, _)| *n > 0).map(|(n, what)| format!(", {n} {what}")).collect();
    let (verified, all) = (count(Status::Ok) - unchecked, outcomes.len() + bare.len());
    let summary = format!("{verified} of {all} inputs verified{others}");
    if arguments.json {
        terminal::say(summary);
    } else {
        terminal::print(summary)?;
    }
    Ok(Exit::failed_if(failed > 0))
}

fn check(puzzle: &BuiltPuzzle, input: &Input, plan: &Plan, records: bool) -> Outcome {
    // An example from the page is not recorded, since it may be no example at all.
    if let Some(outcome) = examples::verify(puzzle, input, plan) {
        return outcome.without_text();
    }
    let mut outcome = Outcome::of(puzzle, Some(input), plan);
    if let (true, Input::Stored(path)) = (records, input)
        && let Err(error) = record(path, &mut outcome)
    {
        outcome.error = Some(format!("{error:#}"));
    }
    outcome.without_text()
}

/// Stores the answers of the parts that have nothing stored.
fn record(path: &Path, outcome: &mut Outcome) -> Result<()> {
    if outcome.status() > Status::NoAnswer {
        return Ok(());
    }
    if outcome.advice.is_some() {
        let path = path.display();
        terminal::warn(format_args!(
            "{path} is not recorded until its answers file sets a parameter"
        ));
        return Ok(());
    }
    for judged in &mut outcome.parts {
        let expected = match (&judged.answer, judged.status) {
            (Ok(answer), Status::Unverified) => Expected::Answer(answer.clone()),
            (Err(_), Status::NoAnswer) => Expected::NoAnswer,
            _ => continue,
        };
        let (mut is_stored, has_parameters) = (false, !outcome.settings.is_empty());
        AnswersFile::update(path, outcome.text.as_deref(), |file| {
            is_stored = file.record(judged.part, &expected);
            if has_parameters {
                file.note_parameters();
            }
        })?;
        if is_stored {
            terminal::say(format_args!("recorded {} of {}", judged.part, path.display()));
            (judged.status, judged.complaint) = (Status::Ok, None);
        }
    }
    Ok(())
}
