//! Inputs and timing for the benchmarks that compare.

use std::path::Path;
use std::time::{Duration, Instant};

use sleigh::Entry;

/// The inputs of `puzzle` in the folder named on the command line, or else six generated ones.
pub fn inputs(puzzle: &Entry) -> Vec<String> {
    inputs_of(&puzzle.date.to_string(), |seed| puzzle.generate(seed, 1).unwrap())
}

/// The same for any `date`, such as `2023/16`.
pub fn inputs_of(date: &str, generate: impl Fn(u64) -> String) -> Vec<String> {
    let Some(folder) = std::env::args().skip(1).find(|argument| !argument.starts_with('-')) else {
        return (1..=6).map(generate).collect();
    };
    // Cargo runs a benchmark in its own crate; a relative folder is meant from the workspace.
    let folder = Path::new("../..").join(folder).join(date);
    let paths = folder.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path());
    let inputs = paths.filter(|path| path.extension().is_some_and(|extension| extension == "txt"));
    // The peer refuses CRLF.
    let read = |path| std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    let texts: Vec<_> = inputs.map(read).collect();
    if texts.is_empty() {
        println!("There are no inputs in {}", folder.display());
    }
    texts
}

/// Each job's median microseconds for one input.
///
/// The jobs take turns, so that noise hits them alike. In a turn a job does every input once, so
/// that the branch predictor cannot learn one.
pub fn race<T, const N: usize>(inputs: &[T], jobs: [&dyn Fn(&T); N]) -> [f64; N] {
    let mut turns = [(); N].map(|()| Vec::new());
    let begun = Instant::now();
    while turns[0].len() < 9 || begun.elapsed() < Duration::from_secs(3) {
        for (job, turns) in jobs.iter().zip(&mut turns) {
            let start = Instant::now();
            inputs.iter().for_each(|input| job(std::hint::black_box(input)));
            turns.push(start.elapsed().as_secs_f64() * 1e6 / inputs.len() as f64);
        }
    }
    turns.map(|mut turns| {
        turns.sort_by(f64::total_cmp);
        turns[turns.len() / 2]
    })
}
