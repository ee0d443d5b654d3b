//! Race Condition: known answers, refusals, scenes, and the parts against the rules.

use day20_2024::PUZZLE;
use proptest::prelude::*;
use sleigh::prelude::{Grid, Point};
use sleigh::{Part, Vectors};

checks::usual_tests!(PUZZLE, example: ["35", "5040"]);

#[test]
fn bad_input_is_refused_with_its_place_and_cause() {
    checks::refuses(
        &PUZZLE,
        &[
            ("S.#", "line 1, column 1: there is no E"),
            ("S.E\n.S.", "line 2, column 2: a second S"),
            ("S1E", "line 1, column 2: '1' is not a cell"),
        ],
    );
    assert!(PUZZLE.parse_with("SE", &[("saving", 0)]).is_err());
}

#[test]
fn a_refused_step_says_why() {
    let why = |keys| checks::refusal_of(&PUZZLE, "S#.##E\n......", Part::One, keys);
    assert_eq!(why("RRR"), "the cheat is used up");
    assert_eq!(why("DRRRUR"), "a cheat must end on the track");
}

#[test]
fn a_race_past_16_bits_is_exact() {
    let map = Grid::from_fn(300, 241, |at| match (at.x, at.y % 4) {
        _ if at == Point::ORIGIN => 'S',
        (299, _) if at.y == 240 => 'E',
        (_, 0 | 2) | (299, 1) | (0, 3) => '.',
        _ => '#',
    });
    let text = map.to_string();
    let solver = PUZZLE.parse(&text).unwrap();
    for vectors in Vectors::available() {
        let answers = vectors.apply(|| solver.both().map(Result::unwrap));
        assert_eq!(answers, ["30000", "6336810"]);
    }
}

#[test]
fn engines_agree_on_irregular_tracks() {
    let inputs = (checks::maps(2..40, 1..14, b".....##", b"SE"), 1..8_i64);
    let inputs = inputs.prop_map(|(map, saving)| (map, vec![("saving", saving)]));
    assert!(checks::agreed_on_with(&PUZZLE, 150, inputs) > 50);
}

#[test]
fn threads_change_no_answer() {
    checks::threaded(&PUZZLE, 3);
}
