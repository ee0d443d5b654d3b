//! A Long Walk: known answers, refusals, and the tuned solver against the rules.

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

#[test]
fn a_narrow_hall_has_both_answers_with_and_without_slopes() {
    let both = |text: String| PUZZLE.parse(&text).unwrap().both().map(Result::unwrap);
    let hall = "#..#\n".repeat(40);
    assert_eq!(both(format!("#.##\n{hall}##.#")), ["80", "80"]);
    // A walk cannot step sideways off a slope.
    assert_eq!(both(format!("#.##\n{hall}#vv#\n#vv#\n##.#")), ["82", "84"]);
}

#[test]
fn a_wide_room_that_leads_nowhere_takes_little_work() {
    let room = format!(".#{}\n", ".".repeat(12)).repeat(11);
    let text = format!(".{0}\n{1}\n{room}.{0}", "#".repeat(13), ".".repeat(14));
    let solver = PUZZLE.parse(&text).unwrap();
    let answers = sleigh::Budget::new(Some(100_000)).apply(|| solver.both());
    assert_eq!(answers.map(Result::unwrap), ["13", "13"]);
}

#[test]
fn a_wide_forest_with_no_cycle_takes_one_pass() {
    let solver = PUZZLE.parse(include_str!("cases/wide-and-downhill.txt")).unwrap();
    let answer = sleigh::Budget::new(Some(10_000)).apply(|| solver.part(Part::One));
    assert_eq!(answer, Ok("54".into()));
}
