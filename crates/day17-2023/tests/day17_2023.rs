//! Clumsy Crucible: known answers, refusals, and the tuned solver against the rules.

use day17_2023::PUZZLE;

checks::usual_tests!(PUZZLE, example: ["58", "65"]);

#[test]
fn bad_input_is_refused_with_its_place_and_cause() {
    checks::refuses(
        &PUZZLE,
        &[
            ("12\n30", "line 2, column 2: '0' is not a cell"),
            ("12\n345", "line 2, column 3: this row is 3 wide"),
            (&"1".repeat(2001), "line 1, column 2001: the grid is past the limit of 2000 x 2000"),
        ],
    );
}

#[test]
fn engines_agree_on_irregular_cities() {
    for losses in [&b"123456789"[..], b"119"] {
        assert!(checks::agreed_on(&PUZZLE, 150, checks::maps(1..16, 1..16, losses, b"")) > 100);
        assert_eq!(checks::agreed_on(&PUZZLE, 6, checks::maps(30..70, 30..70, losses, b"")), 6);
    }
}

#[test]
fn threads_change_no_answer() {
    checks::threaded(&PUZZLE, &PUZZLE.generate(1, 3).unwrap());
}
