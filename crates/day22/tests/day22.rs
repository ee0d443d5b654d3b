//! Mode Maze: known answers, refusals, and the tuned solver against the rules.

use day22::PUZZLE;
use proptest::prelude::*;
use proptest::sample::select;
use sleigh::{Budget, Error};

checks::usual_tests!(PUZZLE, example: ["129", "39"]);

#[test]
fn bad_input_is_refused_with_its_place_and_cause() {
    checks::refuses(
        &PUZZLE,
        &[
            ("depth: 510\ntarget: -1,10", "line 2, column 9: out of range"),
            ("depth: 510\n", "line 2, column 1: expected `target:`"),
            ("depth: 510\ntarget: 10", "line 2, column 11: expected a comma"),
            ("depth: 99999999999999999999999\ntarget: 1,1", "line 1, column 8: out of range"),
            ("depth: 510\ntarget: 900000,900000", "line 2, column 9: out of range"),
        ],
    );
}

#[test]
fn the_size_limits_are_exact() {
    assert!(day22::parse("depth: 1000000000\ntarget: 10000,10000").is_ok());
    assert!(checks::refusal(&PUZZLE, "depth: 1\ntarget: 10000,10001").contains("limit of 20000"));
    assert!(checks::refusal(&PUZZLE, "depth: 1000000001\ntarget: 1,1").contains("to 1000000000"));
}

#[test]
fn a_spent_budget_leaves_part_1() {
    let solver = PUZZLE.parse("depth: 4845\ntarget: 200,200").unwrap();
    let spent = Error::Budget { limit: 99, unit: "region-minutes" };
    assert_eq!(Budget::new(Some(99)).apply(|| solver.both()), [Ok("40577".into()), Err(spent)]);
}

fn agree(cases: u32, targets: impl Strategy<Value = (u32, u32)>) {
    // Depth 0 makes a cave that is nearly all rock.
    let depths = prop_oneof![1 => Just(0), 15 => 0..1_000_000_000];
    let scan = |(depth, (x, y))| format!("depth: {depth}\ntarget: {x},{y}");
    assert_eq!(checks::agreed_on(&PUZZLE, cases, (depths, targets).prop_map(scan)), cases);
}

#[test]
fn engines_agree_near_the_mouth() {
    agree(800, (0..20_u32, 0..20_u32));
}

#[test]
fn engines_agree_around_strip_edges() {
    agree(120, (select(&[47, 48, 63, 64, 65, 127, 128]), 0..150_u32));
}

#[test]
fn engines_agree_on_long_caves_either_way() {
    agree(25, (0..16_u32, 400..900_u32));
    agree(25, (400..900_u32, 0..16_u32));
}
