//! Which days have a puzzle, and its parts.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One half of a puzzle. `part as usize` is its place in [`Part::BOTH`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub enum Part {
    /// Part 1.
    One,
    /// Part 2.
    Two,
}

impl Part {
    /// Part 1, then part 2.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// 1 or 2.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "part {}", self.number())
    }
}

impl From<Part> for u8 {
    fn from(part: Part) -> Self {
        part.number()
    }
}

impl TryFrom<u8> for Part {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::BOTH.into_iter().find(|part| part.number() == number).ok_or("a part is 1 or 2")
    }
}

/// The day on which a puzzle came out. It prints as `2024/05`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    /// The year, from 2015 on.
    pub year: u16,
    /// The day of December.
    pub day: u8,
}

impl Date {
    /// The date, if it has or will have a puzzle.
    ///
    /// # Errors
    /// A sentence that says why it has none.
    pub fn new(year: u16, day: u8) -> Result<Self, String> {
        let date = Self { year, day };
        if !(2015..=9999).contains(&year) {
            return Err(format!("{year} is no year of Advent of Code, which began in 2015"));
        }
        if !(1..=date.days_in_year()).contains(&day) {
            return Err(format!("{year} has days 1 to {}, not {day}", date.days_in_year()));
        }
        Ok(date)
    }

    /// How many puzzles its year has.
    pub const fn days_in_year(self) -> u8 {
        if self.year < 2025 { 25 } else { 12 }
    }

    /// The parts that have an answer: a year's last day has only one.
    pub fn parts(self) -> &'static [Part] {
        if self.day == self.days_in_year() { &[Part::One] } else { &Part::BOTH }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{:02}", self.year, self.day)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_calendar_shrinks_in_2025() {
        assert!(Date::new(2024, 25).is_ok() && Date::new(9999, 12).is_ok());
        for (year, day) in [(2025, 13), (2024, 26), (2024, 0), (2014, 1)] {
            assert!(Date::new(year, day).is_err());
        }
    }
}
