//! Why a puzzle gave no answer, and where its input is at fault.

/// The result of parsing or solving.
pub type Result<T> = std::result::Result<T, Error>;

/// Why a puzzle, or one part of it, gave no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not an input of this puzzle.
    #[error(transparent)]
    Input(Box<BadInput>),
    /// The part was proved to have no answer, for this reason.
    #[error("{0}")]
    NoAnswer(&'static str),
    /// The solver used up the work that it was allowed before it knew the answer.
    #[error("the work budget of {limit} {unit} is spent")]
    Budget {
        /// How much work was allowed.
        limit: u64,
        /// What was counted.
        unit: &'static str,
    },
    /// The input needs another value of one of the puzzle's parameters.
    #[error("{cause}; it would fit with `{name}` set to {fits}")]
    Parameter {
        /// The parameter's name, as users write it.
        name: &'static str,
        /// A value that would fit.
        fits: i64,
        /// How the input and the present value disagree.
        cause: String,
    },
    /// The solver needs more memory than it may have, or than the system gives.
    #[error("{0}")]
    Memory(String),
    /// Nobody has written this yet.
    #[error("not solved yet")]
    Unsolved,
    /// Anything else, in words for the user.
    #[error("{0}")]
    Other(String),
}

impl From<search::Halt> for Error {
    fn from(halt: search::Halt) -> Self {
        match halt {
            search::Halt::Limit(limit) => Self::Budget { limit, unit: "states" },
            search::Halt::Bytes(_) => Self::Memory(format!("{halt}; --budget N lifts that")),
            search::Halt::Memory => Self::Memory(halt.to_string()),
            other => Self::Other(other.to_string()),
        }
    }
}

/// So that `text.parse()?` works in a part. The parsers' own errors also have a position.
impl From<std::num::ParseIntError> for Error {
    fn from(error: std::num::ParseIntError) -> Self {
        Self::Other(format!("cannot read a number: {error}"))
    }
}

/// A fault in an input, and where it is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
#[non_exhaustive]
pub struct BadInput {
    /// The line, counted from 1.
    pub line: usize,
    /// The column, counted from 1 in characters.
    pub column: usize,
    /// What is wrong.
    pub cause: String,
    /// The line around the fault, short and free of control characters.
    pub excerpt: String,
    /// How many characters of `excerpt` come before the fault.
    pub caret: usize,
}

impl BadInput {
    /// How many characters an excerpt shows on either side of the fault.
    const CONTEXT: usize = 36;

    /// The fault at byte `offset` of `text`.
    #[doc(hidden)]
    pub fn new(text: &str, offset: usize, cause: String) -> Self {
        let (before, after) = text.split_at(offset);
        let in_line = before.rsplit('\n').next().unwrap_or_default();
        let column = in_line.chars().count() + 1;
        let caret = Self::CONTEXT.min(column - 1);
        let left = in_line.chars().skip(column - 1 - caret);
        let right = after.lines().next().unwrap_or_default().chars();
        let visible = |c: char| match c {
            '\t' => ' ',
            c if c.is_control() => char::REPLACEMENT_CHARACTER,
            c => c,
        };
        Self {
            line: before.bytes().filter(|&byte| byte == b'\n').count() + 1,
            column,
            cause,
            excerpt: left.chain(right).take(2 * Self::CONTEXT).map(visible).collect(),
            caret,
        }
    }
}
