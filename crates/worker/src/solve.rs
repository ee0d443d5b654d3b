//! Solving an input.

use std::time::Instant;

use protocol::{Failure, Message, Request, Solution, Solved};
use sleigh::{Entry, Part, Result, Solver};

use crate::panics::contain;
use crate::process::tell;

pub fn solve(
    puzzle: &Entry,
    request: &Request,
    only: Option<Part>,
    by_rules: bool,
) -> Result<Solved> {
    // WebAssembly has no clock.
    let now = || (!cfg!(target_family = "wasm")).then(Instant::now);
    let micros_since = |then: Option<Instant>| then.map(|then| then.elapsed().as_secs_f64() * 1e6);
    let (begun, mut telling) = (now(), 0.0);
    let solver = puzzle.parse_with(&request.text, &request.parameters)?;
    let wanted = if only.is_some() { only.as_slice() } else { puzzle.date.parts() };
    let between = |part1: &Solution| {
        let paused = now();
        tell(&Message::Part1(part1.clone()));
        telling = micros_since(paused).unwrap_or(0.0);
    };
    let (mut parts, is_left_to_rules) =
        sleigh::noting_hand_overs(|| solutions(&*solver, wanted, by_rules, between));
    for (solution, &part) in parts.iter_mut().zip(wanted) {
        solution.is_tuned &= !is_left_to_rules[part as usize];
    }
    Ok(Solved { parts, micros: micros_since(begun).map(|micros| micros - telling) })
}

/// `between` is given the solution of part 1 before part 2 begins.
fn solutions(
    solver: &dyn Solver,
    parts: &[Part],
    by_rules: bool,
    mut between: impl FnMut(&Solution),
) -> Vec<Solution> {
    // After a panic the parts are tried apart, so that one cannot hide the other.
    if parts.len() == 2
        && !by_rules
        && let Ok(Some(both)) = contain(|| Ok(solver.together()))
    {
        return both.map(|answer| solution(answer.map_err(Failure::from), true)).into();
    }
    let solve = |&part: &Part| {
        let answer = contain(|| {
            Ok(if by_rules { solver.by_rules(part)?.answer } else { solver.part(part)? })
        });
        let solution = solution(answer, !by_rules && solver.is_tuned(part));
        if parts.len() == 2 && part == Part::One {
            between(&solution);
        }
        solution
    };
    parts.iter().map(solve).collect()
}

fn solution(answer: std::result::Result<String, Failure>, is_tuned: bool) -> Solution {
    let is_picture = answer.as_deref().is_ok_and(sleigh::is_picture);
    Solution { answer, is_tuned, is_picture }
}
