//! A Long Walk: known answers, refusals, scenes, and the parts against the rules.

use day23_2023::PUZZLE;
use proptest::prelude::*;
use proptest::sample::Index;
use sleigh::Part;

checks::usual_tests!(PUZZLE, example: ["46", "58"]);

/// Puts a row with one gap above and below `inside`.
fn forest((inside, top, bottom): (String, Index, Index)) -> String {
    let width = inside.lines().next().unwrap().len();
    let [top, bottom] =
        [top, bottom].map(|gap| format!("{:#<width$}", "#".repeat(gap.index(width)) + "."));
    format!("{top}\n{inside}\n{bottom}")
}

#[test]
fn bad_input_is_refused_with_its_place_and_cause() {
    checks::refuses(
        &PUZZLE,
        &[
            ("#.#", "line 1, column 1: a forest has at least two rows"),
            ("#..\n#.#", "line 1, column 3: this row must have just one gap"),
            ("#.#\n###", "line 2, column 1: this row must have just one gap"),
            ("#.#\n#O#\n#.#", "line 2, column 2: 'O' is not a cell"),
        ],
    );
}

#[test]
fn a_refused_step_says_why() {
    let why = |keys| checks::refusal_of(&PUZZLE, "#.#\n.>.\n##.", Part::One, keys);
    assert_eq!(why("DL"), "this slope can only be left by going right");
    let why = checks::refusal_of(&PUZZLE, "#.#\n...\n##.", Part::One, "DU");
    assert_eq!(why, "the route has been there already");
}

#[test]
fn a_spent_budget_gives_no_answer() {
    checks::spends(&PUZZLE, Part::One);
    checks::spends(&PUZZLE, Part::Two);
}

#[test]
fn engines_agree_on_irregular_forests() {
    for tiles in [&b"...#"[..], b"..........###<>^v", b"......>v"] {
        let inputs = (checks::maps(1..7, 1..6, tiles, b""), any::<Index>(), any::<Index>());
        assert!(checks::agreed_on(&PUZZLE, 300, inputs.prop_map(forest)) > 50);
    }
}
