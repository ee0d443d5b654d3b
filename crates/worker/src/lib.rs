//! Runs one puzzle's code in a process of its own, which is called a *worker*.
//!
//! A command never calls a puzzle directly. It starts a [`Worker`] and gives it one [`Job`]. So a
//! solver that prints, crashes or exits harms nothing else, and a command needs only the puzzles
//! that it uses to compile.
//!
//! The command writes a line of JSON to the worker's stdin, followed by the input's text. The worker
//! answers on stdout, where the solver may print too. So each of its messages begins with a random
//! mark that the command chose, and the command passes all other output on to stderr. Raw bytes,
//! such as a picture, follow the last message.

mod ask;
mod failure;
pub mod jobs;
mod panics;
mod work;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sleigh::Entry;

pub use ask::Worker;
pub use failure::Failure;
pub use work::{is_called, main};

/// The first argument of a program that is to act as a worker.
const FLAG: &str = "--as-worker";

/// Something that a worker can do with its puzzle.
pub trait Job: Serialize + DeserializeOwned {
    /// Its name on the worker's command line.
    const NAME: &str;

    /// What it gives back.
    type Reply: Serialize + DeserializeOwned;

    /// Does the job on the input `text`, inside the worker. Bulky results go in `bytes`.
    fn run(self, puzzle: &Entry, text: &str, bytes: &mut Vec<u8>) -> sleigh::Result<Self::Reply>;
}

/// The first line that a worker reads.
#[derive(Serialize, Deserialize)]
struct Order<J> {
    mark: String,
    budget: Option<u64>,
    job: J,
}

/// What a worker says.
#[derive(Serialize, Deserialize)]
enum Message<Reply> {
    /// How much work is done, with its unit, if the solver counts it.
    Progress(Option<String>),
    Done(Result<Reply, Failure>),
}
