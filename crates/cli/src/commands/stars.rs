//! `stars`: the account's calendar.

use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;
use protocol::Date;
use serde_json::json;

use crate::cookie::Cookie;
use crate::site::{Address, Site};
use crate::store::Account;
use crate::terminal::{DOUBTFUL, STRONG};
use crate::{calendar, dates, terminal};

const DAYS_IN_A_ROW: usize = 5;

/// A prompt or a status bar may call `stars` very often, so the site is asked only once in this time.
const FRESH_FOR: Duration = Duration::from_secs(5 * 60);

pub fn stars(year: Option<u16>, as_json: bool) -> Result<()> {
    let address = Address::from_environment()?;
    let first = dates::start_of(year, address.now())?;
    let days = days(&address, first.year)?;
    if as_json {
        let object =
            |&(day, stars)| json!({ "puzzle": Date { day, ..first }.to_string(), "stars": stars });
        return days.iter().map(object).try_for_each(terminal::print_json);
    }

    let (won, all) = (days.iter().map(|day| day.1).sum::<u8>(), 2 * first.days_in_year());
    terminal::print(format_args!("{STRONG}{}: {won} of {all} stars{STRONG:#}", first.year))?;
    for row in days.chunks(DAYS_IN_A_ROW) {
        let mut cells = row.iter().map(|&(day, stars)| {
            let (won, open) = ("*".repeat(stars.into()), ".".repeat((2 - stars).into()));
            format!("{day:>2} {DOUBTFUL}{won}{DOUBTFUL:#}{open}")
        });
        terminal::print(cells.join("   "))?;
    }
    Ok(())
}

/// Each unlocked day of `year` with its stars, from a recent copy or else from the site.
fn days(address: &Address, year: u16) -> Result<Vec<(u8, u8)>> {
    let (mut site, name) = (Site::open(address, Cookie::require()?)?, Account::calendar(year));
    if let Some((json, age)) = site.account.recall_recent(&name, address.now(), FRESH_FOR)
        && let Ok(days) = serde_json::from_str(&json)
    {
        let [age, left] = [age, FRESH_FOR - age].map(calendar::in_words);
        terminal::say(format_args!("This copy is {age} old. It is renewed in {left}."));
        return Ok(days);
    }
    let days = site.stars(year)?;
    site.account.note_with_time(&name, address.now(), &serde_json::to_string(&days)?)?;
    Ok(days)
}
