//! The list of puzzles, and their names.

use itertools::Itertools;
use puzzle::{Date, Entry};

use crate::{calendar, cli};

pub static ALL: &[&Entry] = &[
    &day16::PUZZLE,
    &day17::PUZZLE,
    &day22::PUZZLE,
    &day24::PUZZLE,
    // `cargo xtask new` adds puzzles above this line.
];

/// The text and answers file of a sample that is built into the binary.
pub fn sample(date: Date) -> Option<(&'static str, &'static str)> {
    macro_rules! samples {
        ($($folder:literal),*) => {
            match date.to_string().as_str() {
                $($folder => Some((
                    include_str!(concat!("../../inputs/", $folder, "/sample.txt")),
                    include_str!(concat!("../../inputs/", $folder, "/sample.toml")),
                )),)*
                _ => None,
            }
        };
    }
    samples!("2024/16", "2016/17", "2018/22", "2022/24")
}

pub fn on(date: Date) -> Option<&'static Entry> {
    ALL.iter().copied().find(|puzzle| puzzle.date == date)
}

/// The puzzle called `day16`, `16`, `day17-2023` or `2024/16`.
pub fn find(name: &str) -> Result<&'static Entry, String> {
    let date = date(name)?;
    let create = || cli::command(format_args!("new {} {}", date.year, date.day));
    on(date).ok_or_else(|| format!("{date} has no crate yet; {} makes one", create()))
}

/// The date that `name` stands for. With a year in the name it needs no crate.
pub fn date(name: &str) -> Result<Date, String> {
    let unknown = || {
        let names = ALL.iter().map(|puzzle| puzzle.name).join(", ");
        format!("no such puzzle; there are {names}, or give a date such as 2024/16")
    };
    let lower = name.to_ascii_lowercase();
    let short = lower.strip_prefix("day").unwrap_or(&lower);
    let swapped = short.split_once('-').map(|(day, year)| (year, day));
    if let Some((year, day)) = short.split_once('/').or(swapped) {
        let (Ok(year), Ok(day)) = (year.parse(), day.parse()) else { return Err(unknown()) };
        return calendar::date(year, day);
    }
    let name = format!("day{:02}", short.parse::<u8>().map_err(|_| unknown())?);
    ALL.iter().find(|puzzle| puzzle.name == name).map(|puzzle| puzzle.date).ok_or_else(unknown)
}
