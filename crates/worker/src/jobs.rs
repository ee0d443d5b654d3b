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

/// The memory that one request of the simulator may take.
#[cfg(target_os = "linux")]
const MOST_BYTES_IN_PLAY: u64 = 512 << 20;

/// Parameters that are set, by name. If one is set twice, the later value counts.
pub type Settings = Vec<(String, i64)>;

/// Asks what a puzzle says of itself.
#[derive(Serialize, Deserialize)]
pub struct Describe;

impl Job for Describe {
    const NAME: &str = "describe";
    type Reply = game::Listing;

    fn run(self, puzzle: &Entry, _: &str, _: &mut Vec<u8>) -> Result<game::Listing> {
        Ok(game::Listing::of(puzzle))
    }
}

/// Asks for a generated input, and the parameters that must be set for it.
#[derive(Serialize, Deserialize)]
pub struct Generate {
    /// The same seed gives the same input.
    pub seed: u64,
    /// How many times the usual side it has.
    pub scale: usize,
}

impl Job for Generate {
    const NAME: &str = "generate";
    type Reply = (String, Settings);

    fn run(self, puzzle: &Entry, _: &str, _: &mut Vec<u8>) -> Result<Self::Reply> {
        let text = puzzle.generate(self.seed, self.scale)?;
        let needed = puzzle.needed_parameters(&text);
        Ok((text, needed))
    }
}

/// Passes on a request of the simulator's page. The reply says whether the bytes are JSON.
#[derive(Serialize, Deserialize)]
pub struct Play(pub game::Action, pub game::Request);

impl Job for Play {
    const NAME: &str = "play";
    type Reply = bool;

    fn run(self, puzzle: &Entry, _: &str, bytes: &mut Vec<u8>) -> Result<bool> {
        // If this fails, the system has set a lower limit already.
        #[cfg(target_os = "linux")]
        let _ = rlimit::Resource::DATA.set(MOST_BYTES_IN_PLAY, MOST_BYTES_IN_PLAY);
        let reply = game::answer(puzzle, self.0, &self.1);
        *bytes = reply.body;
        Ok(reply.is_json)
    }
}
