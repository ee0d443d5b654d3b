//! `run-all`: every puzzle, in one table.

use anyhow::Result;

use super::{Context, Exit, side_by_side};
use crate::calendar::{self, Clock};
use crate::cookie::Cookie;
use crate::outcome::{Outcome, Plan};
use crate::workspace::Purpose;
use crate::{report, terminal};

pub fn run_all(context: &Context, json: bool, offline: bool) -> Result<Exit> {
    if !offline && let Err(error) = fetch_missing(context) {
        terminal::warn(format_args!("{error:#}. Going on with samples where an input is missing."));
    }
    let puzzles = context.build(&context.puzzles.chosen(None)?, Purpose::Solve)?;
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
fn fetch_missing(context: &Context) -> Result<()> {
    let (now, mut dates) = (Clock::from_environment()?.now(), context.puzzles.dates());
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
