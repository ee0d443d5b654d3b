//! Why a puzzle gave no answer.

use itertools::Itertools;
use protocol::{BadInput, Failure, FailureKind};

/// The result of parsing or solving. With a second type it is the standard one, as in `Result<T, String>`.
pub type Result<T, E = Error> = std::result::Result<T, E>;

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
    /// What [`Entry::parse`](crate::Entry::parse) makes of [`Parameter`](Self::Parameter). It names
    /// every parameter that must change, and not only the first.
    #[error("{cause}; it would fit with {}", set_to(.fitting))]
    Parameters {
        /// The names, each with a value. Together they fit the input.
        fitting: Vec<(String, i64)>,
        /// How the input and the present values disagree.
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

impl Error {
    /// The error for whatever a puzzle's function has failed with.
    #[cold]
    pub(crate) fn of_any(error: Box<dyn std::error::Error>) -> Self {
        if let Some(&halt) = error.downcast_ref::<search::Halt>() {
            return halt.into();
        }
        error.downcast().map_or_else(|other| Self::Other(other.to_string()), |own| *own)
    }
}

fn set_to(settings: &[(String, i64)]) -> String {
    settings.iter().map(|(name, value)| format!("`{name}` set to {value}")).join(" and ")
}

impl From<search::Halt> for Error {
    fn from(halt: search::Halt) -> Self {
        match halt {
            search::Halt::Limit(limit) => Self::Budget { limit, unit: "states" },
            search::Halt::Bytes(_) => {
                Self::Memory(format!("{halt}; a --budget above 25000000 lifts that"))
            }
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

/// So that `.ok_or("why")?` works in a part. It is a failure, and no proof that there is no answer.
impl From<&str> for Error {
    fn from(why: &str) -> Self {
        Self::Other(why.into())
    }
}

impl From<String> for Error {
    fn from(why: String) -> Self {
        Self::Other(why)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let message = error.to_string();
        let kind = match error {
            Error::Input(fault) => FailureKind::Input(fault),
            Error::NoAnswer(_) => FailureKind::NoAnswer,
            Error::Budget { unit, .. } => FailureKind::Budget(unit.into()),
            Error::Parameter { name, fits, .. } => {
                FailureKind::Parameter(vec![(name.into(), fits)])
            }
            Error::Parameters { fitting, .. } => FailureKind::Parameter(fitting),
            Error::Memory(_) => FailureKind::Memory,
            Error::Unsolved => FailureKind::Unsolved,
            Error::Other(_) => FailureKind::Other,
        };
        Self { message, kind }
    }
}
