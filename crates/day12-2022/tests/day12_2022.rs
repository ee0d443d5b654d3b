//! Hill Climbing Algorithm: known answers, refusals, and the tuned solver against the rules.

use day12_2022::PUZZLE;
use proptest::prelude::*;

checks::usual_tests!(PUZZLE, example: ["44", "42"]);

#[test]
fn bad_input_is_refused_with_its_place_and_cause() {
    checks::refuses(
        &PUZZLE,
        &[
            ("Sab", "line 1, column 1: there is no E"),
            ("SaE\nbSb", "line 2, column 2: a second S"),
            ("S#E", "line 1, column 2: '#' is not a cell"),
        ],
    );
}

#[test]
fn engines_agree_on_rough_slopes() {
    // The heights rise from left to right, and some cells are too high or too low.
    let rough = checks::maps(54..60, 2..7, b"22222222013", b"SE").prop_map(|map| {
        let cell = |(x, cell): (usize, char)| match cell.to_digit(10) {
            Some(noise) => {
                char::from(b'a' + (x / 2 + noise as usize).saturating_sub(2).min(25) as u8)
            }
            None => cell,
        };
        let lines: Vec<String> =
            map.lines().map(|row| row.chars().enumerate().map(cell).collect()).collect();
        format!("{}\n{}E", lines.join("\n").replace('E', "z"), "z".repeat(lines[0].len() - 1))
    });
    assert!(checks::agreed_on(&PUZZLE, 300, rough) > 10);
}
