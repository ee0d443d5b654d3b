//! Chiton: known answers, refusals, and the tuned solver against the rules.

use day15_2021::PUZZLE;

checks::usual_tests!(PUZZLE, example: ["28", "231"]);

#[test]
fn bad_input_is_refused_with_its_place_and_cause() {
    checks::refuses(
        &PUZZLE,
        &[
            ("12\n30", "line 2, column 2: '0' is not a cell"),
            ("12\n3", "line 2, column 2: this row is 1 wide"),
            (&"1\n".repeat(1001), "line 1001, column 1: the grid is past the limit of 1000 x 1000"),
        ],
    );
}

#[test]
fn engines_agree_on_irregular_caverns() {
    for risks in [&b"123456789"[..], b"119", b"19999"] {
        assert_eq!(checks::agreed_on(&PUZZLE, 60, checks::maps(1..20, 1..20, risks, b"")), 60);
    }
}
