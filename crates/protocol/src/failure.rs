//! Why a job gave no reply, or a part no answer.

use serde::{Deserialize, Serialize};

use crate::Settings;

/// An error in a form that can pass between processes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[error("{message}")]
pub struct Failure {
    /// What went wrong, in words for the user.
    #[serde(rename = "error")]
    pub message: String,
    /// What a command needs in order to act on it.
    pub kind: FailureKind,
}

/// The kinds of [`Failure`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
pub enum FailureKind {
    /// The text is not an input of this puzzle.
    Input(Box<BadInput>),
    /// The part was proved to have no answer.
    NoAnswer,
    /// The work budget, which counts this unit, is spent.
    Budget(String),
    /// The input needs other parameters, such as these.
    Parameter(Settings),
    /// The solver needs more memory than it can have.
    Memory,
    /// Nobody has written this yet.
    Unsolved,
    /// The puzzle's code panicked.
    Panic,
    /// The worker ended without a reply, for example after a stack overflow.
    Crash,
    /// The command ended the worker.
    Stopped,
    /// Anything else.
    Other,
}

impl FailureKind {
    /// A failure of this kind.
    pub fn saying(self, message: impl ToString) -> Failure {
        Failure { message: message.to_string(), kind: self }
    }
}

/// A fault in an input, and where it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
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
