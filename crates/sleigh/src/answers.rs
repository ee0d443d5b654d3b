//! What solving gives.

use std::fmt;

use crate::scene::{Stage, StagedRoute};
use crate::{Error, Result, letters};

/// The compiler leaves out a branch that a constant rules out, and with it all that only it calls.
pub(crate) const ANSWERS_ONLY: bool = cfg!(feature = "answers-only");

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

/// An answer by the plain rules.
#[derive(Debug)]
pub struct ByRules<'a> {
    /// The answer.
    pub answer: String,
    /// The route behind it, which has been replayed, if the rules are drawn.
    pub route: Option<StagedRoute<'a>>,
}

/// What a part can return: any value that prints, or the [`Rules`](crate::Rules) that lead to one.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be an answer, because it does not print",
    note = "use a number, a `String` or `Rules`"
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
    fn by_rules<'a>(self) -> Result<ByRules<'a>>
    where
        Self: 'a,
    {
        Ok(ByRules { answer: self.text()?, route: None })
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
