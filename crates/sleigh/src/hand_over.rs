//! Lets a tuned part leave an input of an odd shape to its rules.
//!
//! A part returns only its answer. So the hand-over is noted on the side, for the cross-check, which
//! would otherwise compare the rules with themselves and report that two solvers agree.

use std::cell::Cell;

use crate::{Answer, Part, Result};

thread_local! {
    static IS_LEFT_TO_RULES: Cell<[bool; 2]> = const { Cell::new([false; 2]) };
}

/// Answers `part` by its `rules`, for an input that defeats its tuned solver. `--cross-check` then
/// reports the part as not cross-checked. Call it on the thread that called the part.
///
/// # Errors
/// Those of the rules, or if their answer is not a number.
pub fn leave_to_rules(part: Part, rules: Result<impl Answer>) -> Result<u64> {
    let mut is_left = IS_LEFT_TO_RULES.get();
    is_left[part as usize] = true;
    IS_LEFT_TO_RULES.set(is_left);
    Ok(rules?.text()?.parse()?)
}

/// Runs `job`, and says for each part whether the job left it to its rules.
pub fn noting_hand_overs<T>(job: impl FnOnce() -> T) -> (T, [bool; 2]) {
    IS_LEFT_TO_RULES.set([false; 2]);
    (job(), IS_LEFT_TO_RULES.get())
}
