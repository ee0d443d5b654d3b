//! The day or the year that a command means, and whether it has unlocked.

use anyhow::{Result, bail};
use site::{Address, calendar};
use sleigh::Date;

use crate::arguments::WrongCall;

/// The puzzle that unlocked in the last 24 hours. `example` is a call that names another.
pub fn today(example: &str) -> Result<Date> {
    let today = calendar::today(Address::from_environment()?.now()).ok_or_else(|| {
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
pub fn require_unlocked(date: Date, address: &Address) -> Result<()> {
    let left = calendar::locked_for(date, address.now()).map(calendar::in_words);
    left.map_or(Ok(()), |left| bail!("{date} is locked for another {left}"))
}

/// The first day of `year`, else of the latest year. It must have unlocked.
pub fn start_of(year: Option<u16>, address: &Address) -> Result<Date> {
    let year = year.unwrap_or_else(|| calendar::latest_year(address.now()));
    let first = Date::new(year, 1).map_err(WrongCall)?;
    require_unlocked(first, address).map(|()| first)
}
