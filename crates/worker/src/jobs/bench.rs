//! Timing a solver.

use std::hint::black_box;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use sleigh::{Entry, Result};

use super::Settings;
use crate::Job;

const TIME_TO_SPEND: Duration = Duration::from_millis(400);

/// Asks how long an input takes with these settings, when it is solved again and again.
#[derive(Serialize, Deserialize)]
pub struct Bench(pub Settings);

/// The median times to parse, to solve, and to do both.
pub type Medians = [Duration; 3];

impl Job for Bench {
    const NAME: &str = "bench";
    type Reply = Medians;

    fn run(self, puzzle: &Entry, text: &str, _: &mut Vec<u8>) -> Result<Medians> {
        let (begun, mut runs) = (Instant::now(), Vec::new());
        while runs.len() < 3 || begun.elapsed() < TIME_TO_SPEND {
            let start = Instant::now();
            let solver = puzzle.parse_with(black_box(text), &self.0)?;
            let parsing = start.elapsed();
            drop(black_box(solver.both()));
            let total = start.elapsed();
            runs.push([parsing, total - parsing, total]);
        }
        let middle = runs.len() / 2;
        Ok([0, 1, 2]
            .map(|column| runs.select_nth_unstable_by_key(middle, |run| run[column]).1[column]))
    }
}
