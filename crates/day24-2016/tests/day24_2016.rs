//! Air Duct Spelunking: known answers, refusals, and the tuned solver against the rules.

use day24_2016::PUZZLE;

checks::usual_tests!(PUZZLE, example: ["50", "68"]);

#[test]
fn bad_input_is_refused_with_its_place_and_cause() {
    checks::refuses(
        &PUZZLE,
        &[
            ("1.2", "line 1, column 1: there is no 0"),
            ("0.1\n.1.", "line 2, column 2: one 1 too many"),
            ("0.a", "line 1, column 3: 'a' is not a cell"),
            (&format!("0{}", ".".repeat(2000)), "line 1, column 2001: the grid is past the limit"),
        ],
    );
}

#[test]
fn engines_agree_on_irregular_ducts() {
    assert!(checks::agreed_on(&PUZZLE, 300, checks::maps(3..12, 2..9, b"...#", b"02579")) > 100);
    assert!(checks::agreed_on(&PUZZLE, 30, checks::maps(60..135, 3..9, b"......#", b"013")) > 10);
}
