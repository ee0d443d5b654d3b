//! A Maze of Twisty Little Cubicles: known answers, refusals, and the tuned solver against the rules.

use day13_2016::PUZZLE;
use proptest::prelude::*;
use sleigh::Part;

checks::usual_tests!(PUZZLE, example: ["20", "35"]);

#[test]
fn bad_input_is_refused_with_its_place_and_cause() {
    checks::refuses(
        &PUZZLE,
        &[
            ("-4", "line 1, column 1: out of range"),
            ("1000000001", "line 1, column 1: out of range"),
            ("12\n34", "line 2, column 1: expected the end of the input"),
            ("twelve", "line 1, column 1: expected a number"),
        ],
    );
    assert!(PUZZLE.parse_with("15", &[("target-x", -1)]).is_err());
}

#[test]
fn a_spent_budget_gives_no_answer() {
    checks::spends(&PUZZLE, Part::One);
    checks::spends(&PUZZLE, Part::Two);
}

#[test]
fn engines_agree_on_any_number() {
    let input = (prop_oneof![0..2000_u32, 0..=1_000_000_000_u32], 0..8_i64, 0..8_i64, 0..300_i64);
    let inputs = input.prop_map(|(number, x, y, steps)| {
        (number.to_string(), vec![("target-x", x), ("target-y", y), ("steps", steps)])
    });
    assert!(checks::agreed_on_with(&PUZZLE, 300, inputs) > 10);
}
