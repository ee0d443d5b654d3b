//! `readme`: the table of stars and times in the workspace's README.

use anyhow::{Context as _, Result};
use itertools::Itertools;

use super::{Context, Exit, bench};
use crate::arguments::Engine;
use crate::built::BuiltPuzzle;
use crate::results::{Readme, Row, Score};
use crate::store::AnswersFile;
use crate::terminal;
use crate::workspace::Purpose;

pub fn readme(context: &Context, only: Option<&str>) -> Result<Exit> {
    let (workspace, metadata) = (context.puzzles.workspace.as_ref())
        .context("this times the crates of a workspace, so run `cargo xtask readme` in one")?;
    let path = workspace.root.join("README.md");
    // A fault in the file shows before the wait. It is read again after, as it may be edited meanwhile.
    Readme::read(&path)?;

    let (timed, without_input): (Vec<_>, Vec<_>) = (context.puzzles.chosen(only)?.into_iter())
        .partition(|puzzle| context.folder.own_input(puzzle.date).is_some());
    let (mut scores, mut failed) = (Vec::new(), false);
    for puzzle in context.build(&timed, Purpose::Solve)? {
        let (score, has_failed) = score(context, &puzzle)?;
        scores.push((puzzle.name, score));
        failed |= has_failed;
    }

    let readme = Readme::read(&path)?;
    let rows = metadata.puzzles.iter().zip(&context.puzzles.all).map(|(member, listed)| {
        let measured = scores.iter().find(|(name, _)| *name == member.name);
        let score = measured.map_or_else(|| readme.score(&member.place()), |(_, new)| new.clone());
        Row { date: member.date, title: listed.title.clone(), folder: member.place(), score }
    });
    readme.write(&rows.collect_vec())?;
    let kept = match without_input.len() {
        0 => String::new(),
        count => format!(" Rows that were kept, as their days have no input here: {count}."),
    };
    terminal::say(format_args!("Updated README.md. Puzzles timed: {}.{kept}", scores.len()));
    Ok(Exit::failed_if(failed))
}

/// The stars and times of `puzzle`, and whether it fails. One that fails has no times.
fn score(context: &Context, puzzle: &BuiltPuzzle) -> Result<(Score, bool)> {
    let (folder, date) = (&context.folder, puzzle.date);
    let known =
        AnswersFile::beside(&folder.own(date), folder.own_text(date)?.as_deref())?.known()?;
    let stars = date.parts().iter().filter_map(|&part| known.of(part).accepted()).count();
    let (outcome, medians) = bench::measure(puzzle, folder.own_input(date).as_ref(), Engine::Fast)?;
    let failed = outcome.status().is_failure();
    let times = medians.filter(|_| !failed).map(|medians| bench::columns(&outcome, &medians));
    Ok((Score { stars, times: times.unwrap_or(Score::default().times) }, failed))
}
