//! What solving gives.

use std::fmt;

use crate::stage::Stage;
use crate::{Error, Result, Worked};

/// One half of a puzzle. `part as usize` is its place in [`Part::BOTH`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// Both answers to an input. `None` is a part that was proved to have none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answers<A = u64, B = A> {
    /// The answer to part 1.
    pub part1: Option<A>,
    /// The answer to part 2.
    pub part2: Option<B>,
}

impl<A, B> Answers<A, B> {
    /// Gathers the results of both parts.
    ///
    /// # Errors
    /// The first error that is not [`Error::NoAnswer`].
    pub fn of((part1, part2): (Result<A>, Result<B>)) -> Result<Self> {
        fn proved<T>(result: Result<T>) -> Result<Option<T>> {
            match result {
                Err(Error::NoAnswer(_)) => Ok(None),
                other => other.map(Some),
            }
        }
        Ok(Self { part1: proved(part1)?, part2: proved(part2)? })
    }
}

/// What a part can return: any value that prints, or the [`Rules`](crate::Rules) that lead to one.
#[diagnostic::on_unimplemented(
    message = "a part cannot return `{Self}`, because that does not print",
    note = "return a number, a `String` or `Rules`; for `None`, use `.ok_or(Error::NoAnswer(\"why\"))?`"
)]
pub trait Answer: Sized {
    #[doc(hidden)]
    const KIND: Kind = Kind::Value;

    /// The answer as it is sent to the site. Letters that are drawn in pixels are read.
    ///
    /// # Errors
    /// For rules: if there is no route, or the search spends its budget.
    fn text(self) -> Result<String>;

    #[doc(hidden)]
    fn worked(self) -> Result<Worked> {
        self.text().map(Worked::new)
    }

    #[doc(hidden)]
    fn stage<'a>(self) -> Option<Box<dyn Stage + 'a>>
    where
        Self: 'a,
    {
        None
    }
}

/// What kind of [`Answer`] a function returns. This is known without calling the function.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// The puzzle has no such function.
    Absent,
    Value,
    Rules,
}

#[diagnostic::do_not_recommend]
impl<T: fmt::Display> Answer for T {
    fn text(self) -> Result<String> {
        let text = self.to_string();
        Ok(letters::read(&text).unwrap_or(text))
    }
}
