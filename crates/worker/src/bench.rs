//! Timing a solver.

use std::hint::black_box;
use std::time::{Duration, Instant};

use protocol::{Medians, Request};
use sleigh::{Entry, Result, Vectors};

const TIME_TO_SPEND: Duration = Duration::from_millis(400);

pub fn bench(puzzle: &Entry, request: &Request) -> Result<Medians> {
    let (begun, mut times) = (Instant::now(), [Vec::new(), Vec::new(), Vec::new()]);
    while times[0].len() < 3 || begun.elapsed() < TIME_TO_SPEND {
        let start = Instant::now();
        let solver = puzzle.parse_with(black_box(&request.text), &request.parameters)?;
        let parsing = start.elapsed();
        drop(black_box(solver.both()));
        let total = start.elapsed();
        for (times, time) in times.iter_mut().zip([parsing, total - parsing, total]) {
            times.push(time.as_nanos() as u64);
        }
    }
    let micros = times.map(|mut times| {
        times.sort_unstable();
        times[times.len() / 2] as f64 / 1e3
    });
    Ok(Medians { micros, vectors: Vectors::current().name().into() })
}
