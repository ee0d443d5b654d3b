//! `stars`: the account's calendar.

use anyhow::Result;
use itertools::Itertools;
use serde_json::json;

use crate::cookie::Cookie;
use crate::site::{Address, Site};
use crate::terminal::{DOUBTFUL, STRONG};
use crate::{dates, terminal};

const DAYS_IN_A_ROW: usize = 5;

pub fn stars(year: Option<u16>, as_json: bool) -> Result<()> {
    let address = Address::from_environment()?;
    let first = dates::start_of(year, address.now())?;
    let days = Site::open(&address, Cookie::require()?)?.stars(first.year)?;
    if as_json {
        let object = |(date, stars): &(protocol::Date, u8)| json!({ "puzzle": date.to_string(), "stars": stars });
        return days.iter().map(object).try_for_each(terminal::print_json);
    }

    let (won, all) = (days.iter().map(|day| day.1).sum::<u8>(), 2 * first.days_in_year());
    terminal::print(format_args!("{STRONG}{}: {won} of {all} stars{STRONG:#}", first.year))?;
    for row in days.chunks(DAYS_IN_A_ROW) {
        let mut cells = row.iter().map(|&(date, stars)| {
            let (won, open) = ("*".repeat(stars.into()), ".".repeat((2 - stars).into()));
            format!("{:>2} {DOUBTFUL}{won}{DOUBTFUL:#}{open}", date.day)
        });
        terminal::print(cells.join("   "))?;
    }
    Ok(())
}
