//! A puzzle as a trait, which is the long way to say what [`day!`](crate::day) says.

use crate::loaded::{Functions, Loaded};
use crate::stage::Stage;
use crate::{Date, Entry, Error, Part, Result, Worked};

/// A puzzle as a type. [`day!`](crate::day) is shorter, and also has parameters and a scene for
/// each part. Everything here that has a default is optional.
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

impl Entry {
    /// The entry of `P`. Keep it in a `static`, so that its code is built with the puzzle's crate.
    pub const fn of<P: Puzzle>() -> Self {
        Self::new(P::NAME, P::DATE, P::TITLE, P::EXAMPLE, &[], P::generate, |text, _| {
            let functions = Functions {
                part: |input, part| match part {
                    Part::One => to_text(P::part1(input)),
                    Part::Two => to_text(P::part2(input)),
                },
                together: |input| {
                    let (part1, part2) = P::both(input);
                    Some([to_text(part1), to_text(part2)])
                },
                by_rules: P::by_rules,
                is_tuned: |_, _| true,
                stage: |input, _| P::scene(input),
            };
            Ok(Loaded::boxed(P::parse(text)?, functions))
        })
    }
}

fn to_text(answer: Result<impl ToString>) -> Result<String> {
    answer.map(|answer| answer.to_string())
}
