//! The jobs that a worker can do.

mod bench;
mod draw;
mod solve;

use serde::{Deserialize, Serialize};
use sleigh::{Entry, Result};

pub use bench::{Bench, Medians};
pub use draw::{Render, Rendered, Route, Routes};
pub use solve::{Solve, Solved};

use crate::Job;

/// Parameters that are set, by name. If one is set twice, the later value counts.
pub type Settings = Vec<(String, i64)>;

/// Asks what a puzzle says of itself.
#[derive(Serialize, Deserialize)]
pub struct Describe;

/// What a puzzle says of itself.
#[derive(Clone, Serialize, Deserialize)]
pub struct About {
    /// Its date, as it prints.
    pub date: String,
    /// Its title.
    pub title: String,
    /// Whether it has an example for the simulator.
    pub has_example: bool,
}

impl Job for Describe {
    const NAME: &str = "describe";
    type Reply = About;

    fn run(self, puzzle: &Entry, _: &str, _: &mut Vec<u8>) -> Result<About> {
        let (date, title) = (puzzle.date.to_string(), puzzle.title.into());
        Ok(About { date, title, has_example: puzzle.example.is_some() })
    }
}

/// Asks for the value of every parameter under these settings.
#[derive(Serialize, Deserialize)]
pub struct Values(pub Settings);

impl Job for Values {
    const NAME: &str = "values";
    type Reply = Vec<i64>;

    fn run(self, puzzle: &Entry, _: &str, _: &mut Vec<u8>) -> Result<Vec<i64>> {
        puzzle.values(&self.0)
    }
}

/// Asks for a generated input.
#[derive(Serialize, Deserialize)]
pub struct Generate {
    /// The same seed gives the same input.
    pub seed: u64,
    /// How many times the usual side it has.
    pub scale: usize,
}

impl Job for Generate {
    const NAME: &str = "generate";
    type Reply = String;

    fn run(self, puzzle: &Entry, _: &str, _: &mut Vec<u8>) -> Result<String> {
        puzzle.generate(self.seed, self.scale)
    }
}

/// Passes on a request of the simulator's page. The reply says whether the bytes are JSON.
#[derive(Serialize, Deserialize)]
pub struct Play(pub game::Action, pub game::Request);

impl Job for Play {
    const NAME: &str = "play";
    type Reply = bool;

    fn run(self, puzzle: &Entry, _: &str, bytes: &mut Vec<u8>) -> Result<bool> {
        let reply = game::answer(puzzle, self.0, &self.1);
        *bytes = reply.body;
        Ok(reply.is_json)
    }
}
