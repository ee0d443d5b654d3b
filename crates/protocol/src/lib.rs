//! What the commands and a puzzle say to each other.
//!
//! A command never calls a puzzle directly. It sends a [`Request`] to a process of the puzzle's own,
//! which is called a *worker*. So a solver that prints, crashes or exits harms nothing else, and a
//! command needs only the puzzles that it uses to compile. The simulator's page sends the same
//! requests, either through the local server or to a WebAssembly module.
//!
//! The command writes an [`Order`] as a line of JSON, and then the input's text. That goes to the worker's
//! stdin, or into a file that is its second argument if the solver is to have the user's stdin.
//! The worker answers on stdout, where the solver may print too. So each [`Message`] begins with a
//! random mark that the command chose, and the command passes all other output on to stderr. The
//! reply's bytes follow the last message.

mod date;
mod failure;
mod replies;
mod request;

use serde::{Deserialize, Serialize};

pub use date::{Date, Part};
pub use failure::{BadInput, Failure, FailureKind};
pub use replies::{
    Catalogue, DrawnRoute, Input, Listing, Medians, Rendered, Solution, Solved, Timing,
};
pub use request::{Format, Job, MAX_REQUEST_BYTES, Output, Request, Settings};

/// The first argument of a program that is to act as a worker.
pub const WORKER_FLAG: &str = "--as-worker";

/// The first line that a worker reads.
#[derive(Serialize, Deserialize)]
pub struct Order {
    /// What each of the worker's messages begins with.
    pub mark: String,
    /// The limit that replaces each solver's own.
    pub budget: Option<u64>,
    /// What to do. Its text follows this line.
    pub request: Request,
}

/// What a worker says.
#[derive(Serialize, Deserialize)]
pub enum Message {
    /// How much work is done, with its unit, if the solver counts it.
    Progress(Option<String>),
    /// Part 1 is solved, and part 2 is next.
    Part1(Solution),
    /// The job is done, and its reply follows.
    Done,
    /// The job has failed.
    Failed(Failure),
}
