//! Solving an input.

use std::time::Instant;

use protocol::{Failure, Request, Solution, Solved};
use sleigh::{Entry, Part, Result, Solver};

use crate::panics::contain;

pub fn solve(
    puzzle: &Entry,
    request: &Request,
    only: Option<Part>,
    by_rules: bool,
) -> Result<Solved> {
    // WebAssembly has no clock.
    let begun = (!cfg!(target_family = "wasm")).then(Instant::now);
    let solver = puzzle.parse_with(&request.text, &request.parameters)?;
    let wanted = if only.is_some() { only.as_slice() } else { puzzle.date.parts() };
    let (mut parts, is_left_to_rules) =
        sleigh::noting_hand_overs(|| solutions(&*solver, wanted, by_rules));
    for (solution, &part) in parts.iter_mut().zip(wanted) {
        solution.is_tuned &= !is_left_to_rules[part as usize];
    }
    Ok(Solved { parts, micros: begun.map(|begun| begun.elapsed().as_secs_f64() * 1e6) })
}

fn solutions(solver: &dyn Solver, parts: &[Part], by_rules: bool) -> Vec<Solution> {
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
        solution(answer, !by_rules && solver.is_tuned(part))
    };
    parts.iter().map(solve).collect()
}

fn solution(answer: std::result::Result<String, Failure>, is_tuned: bool) -> Solution {
    let is_picture = answer.as_deref().is_ok_and(sleigh::is_picture);
    Solution { answer, is_tuned, is_picture }
}
