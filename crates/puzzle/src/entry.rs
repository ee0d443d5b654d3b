//! The trait that a puzzle implements, and its form in a list of puzzles.

use std::fmt;

use crate::stage::Stage;
use crate::{Error, Part, Result, Worked};

/// The day on which a puzzle came out. It prints as `2024/05`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    /// From 2015.
    pub year: u16,
    /// The day of December.
    pub day: u8,
}

impl Date {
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

/// A puzzle. Everything with a default is optional.
#[allow(unused_variables, reason = "the defaults name their arguments for the docs")]
pub trait Puzzle: 'static {
    /// Its crate's name.
    const NAME: &str;
    /// When it came out.
    const DATE: Date;
    /// Its title.
    const TITLE: &str;
    /// A small input of our own, which the simulator opens first.
    const EXAMPLE: Option<&str> = None;

    /// The parsed input.
    type Input;

    /// Parses and validates `text`.
    fn parse(text: &str) -> Result<Self::Input>;

    /// Solves part 1.
    fn part1(input: &Self::Input) -> Result<impl ToString>;

    /// Solves part 2.
    fn part2(input: &Self::Input) -> Result<impl ToString> {
        Err::<u64, _>(Error::Unsolved)
    }

    /// Solves both parts. Replace this where they share work.
    fn both(input: &Self::Input) -> (Result<impl ToString>, Result<impl ToString>) {
        (Self::part1(input), Self::part2(input))
    }

    /// Solves a part the plain way, as a check on the tuned way and to show the route.
    fn by_rules(input: &Self::Input, part: Part) -> Result<Worked> {
        Err(Error::Unsolved)
    }

    /// The rules as a [`Scene`](crate::scene::Scene), to play, watch and draw.
    fn scene(input: &Self::Input) -> Option<Box<dyn Stage + '_>> {
        None
    }

    /// An input with `scale` times the usual side, in which both parts have an answer.
    fn generate(seed: u64, scale: usize) -> Result<String> {
        Err(Error::Other(format!("{} has no generator", Self::NAME)))
    }
}

/// A [`Puzzle`] without its types, so that different ones fit in one list.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// See [`Puzzle::NAME`].
    pub name: &'static str,
    /// See [`Puzzle::DATE`].
    pub date: Date,
    /// See [`Puzzle::TITLE`].
    pub title: &'static str,
    /// See [`Puzzle::EXAMPLE`].
    pub example: Option<&'static str>,
    parse: fn(&str) -> Result<Box<dyn Solver>>,
    generate: fn(u64, usize) -> Result<String>,
}

impl Entry {
    /// The entry of `P`. Keep it in a `static`, so that its code is built with the puzzle's crate.
    pub const fn of<P: Puzzle>() -> Self {
        Self {
            name: P::NAME,
            date: P::DATE,
            title: P::TITLE,
            example: P::EXAMPLE,
            parse: |text| Ok(Box::new(Loaded::<P>(P::parse(text)?))),
            generate: P::generate,
        }
    }

    /// See [`Puzzle::parse`].
    pub fn parse(&self, text: &str) -> Result<Box<dyn Solver>> {
        (self.parse)(text)
    }

    /// See [`Puzzle::generate`].
    pub fn generate(&self, seed: u64, scale: usize) -> Result<String> {
        (self.generate)(seed, scale)
    }
}

/// A parsed input, from [`Entry::parse`].
pub trait Solver {
    /// One part's answer.
    fn part(&self, part: Part) -> Result<String>;
    /// See [`Puzzle::both`].
    fn both(&self) -> [Result<String>; 2];
    /// See [`Puzzle::by_rules`].
    fn by_rules(&self, part: Part) -> Result<Worked>;
    /// See [`Puzzle::scene`].
    fn stage(&self) -> Option<Box<dyn Stage + '_>>;
}

struct Loaded<P: Puzzle>(P::Input);

fn text(answer: Result<impl ToString>) -> Result<String> {
    answer.map(|answer| answer.to_string())
}

impl<P: Puzzle> Solver for Loaded<P> {
    fn part(&self, part: Part) -> Result<String> {
        match part {
            Part::One => text(P::part1(&self.0)),
            Part::Two => text(P::part2(&self.0)),
        }
    }

    fn both(&self) -> [Result<String>; 2] {
        let (part1, part2) = P::both(&self.0);
        [text(part1), text(part2)]
    }

    fn by_rules(&self, part: Part) -> Result<Worked> {
        P::by_rules(&self.0, part)
    }

    fn stage(&self) -> Option<Box<dyn Stage + '_>> {
        P::scene(&self.0)
    }
}
