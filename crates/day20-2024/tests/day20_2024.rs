//! Race Condition: known answers, refusals, and the tuned solver against the rules.

use day20_2024::PUZZLE;
use proptest::prelude::*;
use sleigh::Vectors;
use sleigh::prelude::{Grid, Point};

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
fn a_race_past_16_bits_is_exact() {
    let map = Grid::from_fn(300, 241, |at| match (at.x, at.y % 4) {
        _ if at == Point::ORIGIN => 'S',
        (299, _) if at.y == 240 => 'E',
        (_, 0 | 2) | (299, 1) | (0, 3) => '.',
        _ => '#',
    });
    // An open tile beyond the end makes it a job for the rules.
    let text = map.to_string();
    let forked = format!("{text}\n{}.", "#".repeat(299));
    let solver = PUZZLE.parse(&text).unwrap();
    for vectors in Vectors::available() {
        let answers = vectors.apply(|| solver.both().map(Result::unwrap));
        assert_eq!(answers, ["30000", "6336810"]);
    }
    assert_eq!(checks::agreed(&PUZZLE, &forked).map(Option::unwrap), ["30000", "6336905"]);
}

#[test]
fn engines_agree_on_irregular_tracks() {
    let inputs = (checks::maps(2..40, 1..14, b".....##", b"SE"), 1..8_i64);
    let inputs = inputs.prop_map(|(map, saving)| (map, vec![("saving", saving)]));
    assert!(checks::agreed_on_with(&PUZZLE, 150, inputs) > 50);
}

#[test]
fn engines_agree_on_single_tracks() {
    let track = |(seed, width, height, saving): (u64, usize, usize, i64)| {
        let mut map = Grid::new(2 * width + 1, 2 * height + 1, b'#');
        let (maze, end) = (
            sleigh::maps::Maze::grow(&mut sleigh::Random::new(seed), &map, Point::ORIGIN, |_| true),
            map.corner(),
        );
        maze.path_to(end).unwrap().into_iter().for_each(|at| map[at] = b'.');
        (map[Point::ORIGIN], map[end]) = (b'S', b'E');
        (map.to_string(), vec![("saving", saving)])
    };
    let inputs = (any::<u64>(), 1..25_usize, 0..12_usize, 1..60_i64).prop_map(track);
    assert_eq!(checks::agreed_on_with(&PUZZLE, 60, inputs), 60);
}
