//! The day or the year that a command means, and whether it has unlocked.

use std::time::SystemTime;

use anyhow::{Result, bail};
use protocol::Date;

use crate::arguments::WrongCall;
use crate::calendar::Clock;
use crate::{calendar, terminal};

/// The puzzle that unlocked in the last 24 hours. `example` is a call that names another.
pub fn today(example: &str) -> Result<Date> {
    let today = calendar::today(Clock::from_environment()?.now()).ok_or_else(|| {
        let example = terminal::command(example);
        WrongCall(format!("no puzzle came out in the last 24 hours, so name one, as in {example}"))
    })?;
    terminal::say(format_args!("Today's puzzle is {today}."));
    Ok(today)
}

/// The puzzle's `name` if one was given, else that of [`today`].
pub fn name_or_today(name: Option<String>, example: &str) -> Result<String> {
    name.map_or_else(|| Ok(today(example)?.to_string()), Ok)
}

/// Refuses a day that has not unlocked, so that it costs no request.
pub fn require_unlocked(date: Date, now: SystemTime) -> Result<()> {
    let left = calendar::locked_for(date, now).map(calendar::in_words);
    left.map_or(Ok(()), |left| bail!("{date} is locked for another {left}"))
}

/// The first day of `year`, else of the latest year. It must have unlocked.
pub fn start_of(year: Option<u16>, now: SystemTime) -> Result<Date> {
    let year = year.unwrap_or_else(|| calendar::latest_year(now));
    let first = Date::new(year, 1).map_err(WrongCall)?;
    require_unlocked(first, now).map(|()| first)
}
