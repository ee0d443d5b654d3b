//! A puzzle's error, in a form that can pass between processes.

use serde::{Deserialize, Serialize};
use sleigh::Error;

/// Why a job, or one part in it, gave no answer. It mirrors [`sleigh::Error`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[allow(missing_docs, reason = "`sleigh::Error` documents the variants and their fields")]
pub enum Failure {
    #[error("line {line}, column {column}: {cause}")]
    Input { line: usize, column: usize, cause: String, excerpt: String, caret: usize },
    #[error("{0}")]
    NoAnswer(String),
    #[error("the work budget of {limit} {unit} is spent")]
    Budget { limit: u64, unit: String },
    #[error("{cause}")]
    Parameter { name: String, fits: i64, cause: String },
    #[error("{0}")]
    Memory(String),
    #[error("not solved yet")]
    Unsolved,
    #[error("{0}")]
    Other(String),
    /// The worker ended without a reply, for example after a stack overflow. This holds its status.
    #[error("the solver ended before it answered ({0}); it may have run out of memory or stack")]
    Crash(String),
    /// The command ended the worker, for this reason.
    #[error("the solver was stopped, because {0}")]
    Stopped(String),
}

impl Failure {
    /// Whether the solver ran out of work, memory or time, and so says nothing of the answer.
    pub fn is_a_limit(&self) -> bool {
        matches!(self, Self::Budget { .. } | Self::Memory(_) | Self::Crash(_) | Self::Stopped(_))
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Input(fault) => {
                let sleigh::BadInput { line, column, cause, excerpt, caret, .. } = *fault;
                Self::Input { line, column, cause, excerpt, caret }
            }
            Error::NoAnswer(reason) => Self::NoAnswer(reason.into()),
            Error::Budget { limit, unit } => Self::Budget { limit, unit: unit.into() },
            Error::Parameter { name, fits, cause } => {
                Self::Parameter { name: name.into(), fits, cause }
            }
            Error::Memory(cause) => Self::Memory(cause),
            Error::Unsolved => Self::Unsolved,
            other => Self::Other(other.to_string()),
        }
    }
}
