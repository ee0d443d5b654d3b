//! `run-all`: every puzzle, or those of one year, in one table.

use anyhow::Result;
use itertools::Itertools;

use super::{Context, Exit, side_by_side};
use crate::calendar::{self, Clock};
use crate::cookie::Cookie;
use crate::outcome::{Outcome, Plan};
use crate::puzzles::Listed;
use crate::workspace::Purpose;
use crate::{report, terminal};

pub fn run_all(context: &Context, year: Option<&str>, json: bool, offline: bool) -> Result<Exit> {
    let chosen = context.puzzles.chosen(year)?;
    if !offline && let Err(error) = fetch_missing(context, &chosen) {
        terminal::warn(format_args!("{error:#}. Going on with samples where an input is missing."));
    }
    let puzzles = context.build(&chosen, Purpose::Solve)?;
    if puzzles.is_empty() {
        terminal::say(format_args!(
            "There are no puzzles yet; {} makes one.",
            terminal::command("new YEAR DAY")
        ));
        return Ok(Exit::Passed);
    }
    let folder = &context.folder;
    let outcomes = side_by_side(&puzzles, |puzzle| {
        let input = folder.choose(puzzle.date, None);
        Outcome::of(puzzle, input.as_ref(), &Plan::CHECK).without_text()
    });
    Ok(Exit::failed_if(report::all(&outcomes, json)? > 0))
}

/// If there is a cookie, fetches the inputs that are missing and unlocked.
fn fetch_missing(context: &Context, puzzles: &[&Listed]) -> Result<()> {
    let now = Clock::from_environment()?.now();
    let mut dates = puzzles.iter().map(|puzzle| puzzle.date).dedup().collect_vec();
    dates.retain(|&date| {
        let is_missing = context.folder.own_text(date).is_ok_and(|text| text.is_none());
        is_missing && calendar::locked_for(date, now).is_none()
    });
    if dates.is_empty() || !Cookie::is_set() {
        return Ok(());
    }
    #[cfg(feature = "site")]
    return super::fetch::inputs(&context.folder, &dates);
    #[cfg(not(feature = "site"))]
    crate::workspace::restart_with("site")
}
