//! Timing a solver.

use std::hint::black_box;
use std::time::{Duration, Instant};

use protocol::{Medians, Request};
use sleigh::{Entry, Part, Result, Vectors};

const TIME_TO_SPEND: Duration = Duration::from_millis(400);

/// More rounds than this would not change a median.
const MAX_ROUNDS: usize = 10_000;

pub fn bench(puzzle: &Entry, request: &Request, by_rules: bool) -> Result<Medians> {
    let parse = || puzzle.parse_with(black_box(&request.text), &request.parameters);
    let [one, two, mut micros @ ..] = medians(|| {
        let (solver, parsing) = timed(parse);
        let solver = solver?;
        let [one, two] = Part::BOTH.map(|part| match by_rules {
            _ if !puzzle.date.parts().contains(&part) => Duration::ZERO,
            true => timed(|| solver.by_rules(part)).1,
            false => timed(|| solver.part(part)).1,
        });
        Ok([one, two, parsing, one + two, parsing + one + two])
    })?;
    if !by_rules && parse()?.together().is_some() {
        micros = medians(|| {
            let (solver, parsing) = timed(parse);
            let solver = solver?;
            let (_, solving) = timed(|| solver.together());
            Ok([parsing, solving, parsing + solving])
        })?;
    }
    Ok(Medians { micros, parts: [one, two], vectors: Vectors::current().name().into() })
}

fn timed<T>(job: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (black_box(job()), start.elapsed())
}

/// Calls `measure` again and again, and gives the median of each of its times in microseconds.
fn medians<const N: usize>(measure: impl Fn() -> Result<[Duration; N]>) -> Result<[f64; N]> {
    let (begun, mut rounds) = (Instant::now(), Vec::new());
    while rounds.len() < 3 || (rounds.len() < MAX_ROUNDS && begun.elapsed() < TIME_TO_SPEND) {
        rounds.push(measure()?);
    }
    Ok(std::array::from_fn(|index| {
        let mut times: Vec<_> = rounds.iter().map(|round| round[index].as_nanos() as u64).collect();
        times.sort_unstable();
        times[times.len() / 2] as f64 / 1e3
    }))
}
