//! `bench`: how long parsing and solving take in this process.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::Result;
use puzzle::{Entry, Vectors};
use serde_json::json;

use super::{Context, Verdict};
use crate::console::{self, PLAIN};
use crate::outcome::{Outcome, Plan, Status};
use crate::{guard, puzzles, report};

const TIME_FOR_EACH: Duration = Duration::from_millis(400);

pub fn bench(context: &Context, only: Option<&Entry>, as_json: bool) -> Result<Verdict> {
    let (mut rows, mut failed) = (Vec::new(), false);
    for puzzle in
        puzzles::ALL.iter().filter(|puzzle| only.is_none_or(|only| only.date == puzzle.date))
    {
        let Some(input) = context.folder.choose(puzzle.date, None) else { continue };
        let mut outcome = Outcome::of(puzzle, &input, Plan::check(context.budget));
        report::complain(&outcome);
        failed |= outcome.status().is_failure();
        let runs = !matches!(outcome.status(), Status::Error | Status::Unsolved);
        let Some(text) = outcome.text.take().filter(|_| runs) else { continue };

        let [parsing, solving, total] =
            guard::supervise(puzzle, context.budget, || medians(puzzle, &text))?;
        if as_json {
            let mut object = report::json(&outcome);
            object["micros"] = json!(total.as_micros() as u64);
            object["parse_micros"] = json!(parsing.as_nanos() as f64 / 1e3);
            object["solve_micros"] = json!(solving.as_nanos() as f64 / 1e3);
            object["vectors"] = json!(Vectors::current().name());
            console::print(object)?;
        }
        let [parsing, solving, total] = [parsing, solving, total].map(report::duration);
        let name = format!("{} {}", puzzle.date, puzzle.title);
        rows.push([name, input.label(), parsing, solving, total].map(|text| (text, PLAIN)));
    }
    if !as_json {
        report::table(["Puzzle", "Input", "Parse", "Solve", "Total"], rows)?;
        let vectors = Vectors::current().name();
        console::say(format_args!(
            "Medians with {vectors}. Repeating one input flatters them a little."
        ));
    }
    Ok(Verdict::failed_if(failed))
}

/// The median times to parse, to solve, and to do both.
fn medians(puzzle: &Entry, text: &str) -> puzzle::Result<[Duration; 3]> {
    let (begun, mut runs) = (Instant::now(), Vec::new());
    while runs.len() < 3 || begun.elapsed() < TIME_FOR_EACH {
        let start = Instant::now();
        let solver = puzzle.parse(black_box(text))?;
        let parsing = start.elapsed();
        drop(black_box(solver.both()));
        let total = start.elapsed();
        runs.push([parsing, total - parsing, total]);
    }
    let middle = runs.len() / 2;
    Ok([0, 1, 2].map(|column| runs.select_nth_unstable_by_key(middle, |run| run[column]).1[column]))
}
