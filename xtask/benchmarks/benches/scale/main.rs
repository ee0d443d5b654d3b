//! Time and peak memory as inputs grow, on open, winding and crowded shapes of every puzzle, and
//! beside the rules engine.
//!
//! `cargo bench --bench scale [-- PUZZLE...]`. Memory is what the tuned solver allocates, touched or
//! not. Work is cells; for day24, cells times minutes. Growth is time for each unit of work, against
//! the first size.

mod cases;
mod mazes;
mod walls;

use std::time::{Duration, Instant};

use sleigh::{Entry, Error, Part, Result, Solver};

use cases::Case;

#[global_allocator]
static MEMORY: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

type Answers = [Result<String>; 2];

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|name| !name.starts_with('-')).collect();
    println!(
        "{:<38}{:>10}{:>8}{:>7}{:>11}{:>9}  answers",
        "case", "ms", "MiB", "growth", "rules, ms", "ratio"
    );
    for puzzle in xtask::ALL.iter().map(|listed| listed.puzzle) {
        if wanted.is_empty() || wanted.iter().any(|name| name == puzzle.name) {
            cases::of(puzzle).into_iter().for_each(|cases| series(puzzle, cases));
        }
    }
}

/// Prints a line for each size of one shape. The ratio is the tuned solver's time over that of the rules.
/// A `*` after the name marks a case in which the tuned solver left a part to the rules.
fn series(puzzle: &Entry, cases: Vec<Case>) {
    let mut first_rate = None;
    for case in cases {
        let before = MEMORY.current_usage();
        MEMORY.reset_peak_usage();
        let ((time, answers), is_left_to_rules) =
            sleigh::noting_hand_overs(|| timed(puzzle, &case, |solver| solver.both()));
        let mark = if is_left_to_rules.contains(&true) { " *" } else { "" };
        let mib = (MEMORY.peak_usage() - before) as f64 / f64::from(1 << 20);
        let by_rules =
            |solver: &dyn Solver| Part::BOTH.map(|part| Ok(solver.by_rules(part)?.answer));
        let (rules_time, plain) = timed(puzzle, &case, by_rules);

        let work = (case.cells * minutes(puzzle, &case, &answers)) as f64;
        let growth = (work > 0.0).then(|| time / work / *first_rate.get_or_insert(time / work));
        let growth = growth.map_or("-".into(), |growth| format!("{growth:.2}"));
        for (tuned, plain) in answers.iter().zip(&plain).filter(|(_, plain)| is_finished(plain)) {
            assert_eq!(tuned.as_ref().ok(), plain.as_ref().ok(), "{}", case.name);
            assert!(is_finished(tuned), "only the tuned solver gives up on {}", case.name);
        }
        // Where the rules gave up, they would have taken longer still.
        let sign = if plain.iter().all(is_finished) { "" } else { "<" };
        let [one, two] = answers.map(|answer| answer.unwrap_or_else(|error| error.to_string()));
        println!(
            "{:<38}{:>10.3}{mib:>8.1}{growth:>7}{:>11.3}{:>9}  {}",
            format!("{} {}{mark}", puzzle.name, case.name),
            time * 1e3,
            rules_time * 1e3,
            format!("{sign}{:.3}", time / rules_time),
            if one == two { one } else { format!("{one}, {two}") },
        );
    }
}

/// The median seconds from text to answers.
fn timed(puzzle: &Entry, case: &Case, solve: impl Fn(&dyn Solver) -> Answers) -> (f64, Answers) {
    let (begun, mut times) = (Instant::now(), Vec::new());
    loop {
        let start = Instant::now();
        let answers = solve(&*puzzle.parse_with(&case.text, &case.settings).unwrap());
        times.push(start.elapsed().as_secs_f64());
        if begun.elapsed() > Duration::from_millis(200) {
            times.sort_by(f64::total_cmp);
            return (times[times.len() / 2], answers);
        }
    }
}

fn is_finished(answer: &Result<String>) -> bool {
    matches!(answer, Ok(_) | Err(Error::NoAnswer(_)))
}

fn minutes(puzzle: &Entry, case: &Case, answers: &Answers) -> usize {
    match (puzzle.name, &answers[1]) {
        ("day24", Ok(minutes)) => minutes.parse().unwrap(),
        // The minutes of the proof grow with the side.
        ("day24", Err(Error::NoAnswer(_))) => case.cells.isqrt(),
        ("day24", Err(_)) => 0,
        _ => 1,
    }
}
