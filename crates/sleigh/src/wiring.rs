//! The [`day!`](crate::day) macro, and what the code that it writes calls.
//!
//! The macro imports a default for each optional item with `use defaults::*`. In Rust, an item
//! that the crate defines itself takes precedence over one that is imported like that.

#![allow(missing_docs, reason = "only the macro uses these")]

pub mod call;

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::entry::Generator;
pub use crate::film::{PrintedAsMap, Shown};
pub use crate::loaded::{Functions, frames, part, solver, together};
use crate::returned::{Absent, Generated};
pub use crate::returned::{Parsed, PlainInput};
use crate::scene::Tile;
use crate::{About, Answers, Entry, Error, Result};

/// Names a puzzle, and joins the functions beside it to the commands. Put it in `lib.rs`.
///
/// It finds these items by their names. Only `parse` is required.
///
/// | Item | Purpose |
/// |---|---|
/// | `fn parse(&str) -> Input` | Reads the input into any type, which may borrow from the text and may be in a `Result` or an `Option` |
/// | `fn part1(&Input) -> A`, `part2` | The answers: any value that prints, or [`Rules`](crate::Rules). It may be in a `Result`, or in an `Option` whose `None` means not solved |
/// | `fn rules1(&Input) -> A`, `rules2` | The plain way to an answer, if the part itself is tuned |
/// | `fn both(&Input) -> (A, B)` | Both answers at once, if they share work |
/// | `fn frames(&Input) -> impl Iterator<Item = P>` | A film that is no part's work. Each item is a picture, as for [`frame!`](crate::frame) |
/// | `const FRAME_TILES: &[Tile]` | The names and colours of some characters in its films |
/// | `const ABOUT: About` | A few sentences, with which the simulator explains the puzzle |
/// | `const EXAMPLE: &str` | A small input, which the simulator opens first |
/// | `const EXAMPLE_PARAMETERS: &[(&str, i64)]` | The parameters that it changes, and so do the examples on the puzzle's page |
/// | `const PAGE_PARAMETERS: &[(&str, i64)]` | Those of the page's examples, if they differ from that |
/// | `fn check_parameters(&Input, &Parameters) -> Result<()>` | Refuses an input that needs other parameters, with [`Error::Parameter`] |
/// | `fn check_defaults(&Input, &Parameters) -> Result<()>` | The same for a value that is only unlikely. It is ignored if the user has set the parameter that it names |
/// | `fn generate(seed: u64, scale: usize) -> Result<String>` | Makes inputs, for `generate` |
///
/// It defines `PUZZLE`, an [`Entry`], and `solve(text)`, which gives both answers as text. A crate
/// that wants other types from `solve` can define its own.
///
/// # Parameters
/// Numbers that an example changes follow the title, with their values for a real input. Each is a
/// `usize`, unless it is given another integer type. They become the fields of `Parameters`. A part that
/// needs them takes `&Parameters` as a second argument, and so may the rules, `both` and `frames`. A value outside
/// the range after `in` is refused.
///
/// ```
/// use sleigh::{Part, prelude::*};
///
/// day!(2015 / 2, "Tall Trees", counted = 100 in 1..=500, at_least: u32 = 50);
///
/// pub fn parse(text: &str) -> Result<Vec<u32>> {
///     whole(text, lines(integer))
/// }
///
/// pub fn part1(trees: &[u32], given: &Parameters) -> usize {
///     trees.iter().take(given.counted).filter(|&&tree| tree >= given.at_least).count()
/// }
///
/// pub fn part2(trees: &[u32]) -> u32 {
///     trees.iter().sum()
/// }
///
/// fn main() -> Result<()> {
///     assert_eq!(part1(&[7, 70], &Parameters::default()), 1);
///     assert_eq!(PUZZLE.parse_with("7\n70", &[("at-least", 5)])?.part(Part::One)?, "2");
///     assert!(PUZZLE.parse_with("7", &[("counted", 0)]).is_err());
///     Ok(())
/// }
/// ```
#[macro_export]
macro_rules! day {
    ($year:literal / $day:literal, $title:literal $(,)?) => {
        $crate::day!(@entry $year, $day, $title, [], _values => (), input, _given => (input));
    };
    ($year:literal / $day:literal, $title:literal, $($name:ident $(: $type:ty)? = $default:literal $(in $range:expr)?),+ $(,)?) => {
        /// The numbers that this puzzle's examples change. The defaults are for a real input.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Parameters {$(
            #[doc = concat!("The default is ", stringify!($default), ".")]
            pub $name: $crate::day!(@type $($type)?),
        )+}

        impl ::core::default::Default for Parameters {
            fn default() -> Self {
                Self { $($name: $default),+ }
            }
        }

        impl Parameters {
            /// Gives them back, or an error if one is out of its range.
            pub fn checked(self) -> $crate::Result<Self> {
                $($($crate::wiring::within(stringify!($name), self.$name, $range)?;)?)+
                Ok(self)
            }
        }

        $crate::day!(
            @entry $year, $day, $title,
            [$($crate::Parameter { name: stringify!($name), default: $default }),+],
            values => {
                let mut values = values.iter();
                Parameters { $($name: $crate::wiring::fit(stringify!($name), values.next())?),+ }.checked()?
            },
            input, given => (input, given)
        );
    };
    (@type) => { usize };
    (@type $type:ty) => { $type };
    (@call $function:ident ($input:ident)) => { $function($input) };
    (@call $function:ident ($input:ident, $given:ident)) => {
        $crate::wiring::call::$function($function, $input, $given)
    };
    (
        @entry $year:literal, $day:literal, $title:literal, $declared:expr,
        $values:ident => $parameters:expr, $input:ident, $given:ident => $arguments:tt
    ) => {
        #[allow(unused_imports)]
        use $crate::wiring::defaults::*;

        /// This puzzle, for a list of puzzles.
        pub static PUZZLE: $crate::Entry = $crate::Entry {
            name: env!("CARGO_PKG_NAME"),
            date: $crate::Date { year: $year, day: $day },
            title: $title,
            about: ABOUT,
            example: if EXAMPLE.is_empty() { None } else { Some(EXAMPLE) },
            example_parameters: EXAMPLE_PARAMETERS,
            page_parameters: if PAGE_PARAMETERS.is_empty() { EXAMPLE_PARAMETERS } else { PAGE_PARAMETERS },
            parameters: &$declared,
            frame_tiles: FRAME_TILES,
            generator: || $crate::wiring::generator(generate),
            parser: {
                // A closure here would make the compiler build every function that it names, even
                // those that are never called. Each function is named just once, so that a wrong
                // signature gives one error.
                #[inline(never)]
                #[allow(non_camel_case_types)]
                fn load_input<'a>(
                    text: &'a str,
                    $values: &[i64],
                    is_set: &dyn Fn(&str) -> bool,
                ) -> $crate::Result<Box<dyn $crate::Solver + 'a>> {
                    use $crate::Part::{One, Two};
                    #[allow(unused_imports)]
                    use $crate::wiring::{self as wire, PlainInput as _, PrintedAsMap as _};
                    // With these, the message about a wrong return type can name the function.
                    enum part1 {}
                    enum part2 {}
                    enum rules1 {}
                    enum rules2 {}
                    enum both {}
                    let parameters = $parameters;
                    let parsed = wire::Parsed(parse(text)).input()?;
                    let ($input, $given) = (&parsed, &parameters);
                    $crate::day!(@call check_parameters $arguments)?;
                    wire::unless_set($crate::day!(@call check_defaults $arguments), is_set)?;
                    Ok(wire::solver(
                        (parsed, parameters),
                        wire::Functions {
                            part: |($input, $given), part| match part {
                                One => wire::part::<part1, rules1, _, _, _, _>(
                                    move || $crate::day!(@call part1 $arguments),
                                    move || $crate::day!(@call rules1 $arguments),
                                ),
                                Two => wire::part::<part2, rules2, _, _, _, _>(
                                    move || $crate::day!(@call part2 $arguments),
                                    move || $crate::day!(@call rules2 $arguments),
                                ),
                            },
                            together: |($input, $given)| wire::together::<both, _, _, _, _>(|| $crate::day!(@call both $arguments)),
                            frames: |($input, $given)| wire::frames(
                                move || $crate::day!(@call frames $arguments),
                                |picture| wire::Shown(&picture).frame(),
                            ),
                        },
                    ))
                }
                load_input
            },
        };

        mod default_solve {
            /// Parses `text` and solves both parts.
            #[allow(dead_code)]
            pub fn solve(text: &str) -> $crate::Result<$crate::Answers<String>> {
                $crate::wiring::solve(&super::PUZZLE, text)
            }
        }
        #[allow(unused_imports)]
        pub use default_solve::*;
    };
}

pub mod defaults {
    use super::{About, Absent, Error, Result, Tile};

    pub const ABOUT: About = About::NOTHING;
    pub const EXAMPLE: &str = "";
    pub const EXAMPLE_PARAMETERS: &[(&str, i64)] = &[];
    pub const PAGE_PARAMETERS: &[(&str, i64)] = &[];
    pub const FRAME_TILES: &[Tile] = &[];

    pub fn check_parameters<Input>(_: &Input) -> Result<()> {
        Ok(())
    }

    pub use check_parameters as check_defaults;

    pub fn generate(_seed: u64, _scale: usize) -> Absent {
        unreachable!("its return type says that there is nothing to call")
    }

    pub fn frames<Input>(_: &Input) -> Absent {
        unreachable!("its return type says that there is nothing to call")
    }

    pub fn part1<Input>(_: &Input) -> Result<Absent> {
        Err(Error::Unsolved)
    }

    pub use {part1 as part2, part1 as rules1, part1 as rules2};

    pub fn both<Input>(_: &Input) -> (Result<Absent>, Result<Absent>) {
        (Err(Error::Unsolved), Err(Error::Unsolved))
    }
}

pub fn generator<G: Generated>(generate: impl Fn(u64, usize) -> G + 'static) -> Option<Generator> {
    G::IS_PRESENT.then(|| Box::new(move |seed, scale| generate(seed, scale).text()) as Generator)
}

pub fn solve(puzzle: &Entry, text: &str) -> Result<Answers<String>> {
    let [part1, mut part2] = puzzle.parse(text)?.both();
    if puzzle.date.parts().len() == 1 {
        part2 = Err(Error::NoAnswer("the last day has only one part"));
    }
    Answers::of((part1, part2))
}

/// What `check_defaults` has said, unless that is about a parameter which the user has set.
pub fn unless_set(checked: Result<()>, is_set: &dyn Fn(&str) -> bool) -> Result<()> {
    match checked {
        Err(Error::Parameter { name, .. }) if is_set(name) => Ok(()),
        checked => checked,
    }
}

/// A parameter's value in the type of its field.
pub fn fit<T: TryFrom<i64>>(name: &str, value: Option<&i64>) -> Result<T> {
    let value = *value.expect("the entry has a value for each parameter");
    let (name, too) = (name.replace('_', "-"), if value < 0 { "low" } else { "high" });
    let refusal = |_| Error::Other(format!("{value} is too {too} for the parameter `{name}`"));
    value.try_into().map_err(refusal)
}

/// Checks that a parameter's value is in its `range`.
pub fn within<T: PartialOrd + Display>(
    name: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<()> {
    let refusal = || {
        let (name, least, most) = (name.replace('_', "-"), range.start(), range.end());
        Error::Other(format!("the parameter `{name}` must be from {least} to {most}, not {value}"))
    };
    range.contains(&value).then_some(()).ok_or_else(refusal)
}
