//! Reindeer Maze: known answers, refusals, and the tuned solver against the rules.

use day16::PUZZLE;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use sleigh::{Budget, Error};

checks::usual_tests!(PUZZLE, example: ["8032", "44"]);

#[test]
fn bad_input_is_refused_with_its_place_and_cause() {
    checks::refuses(
        &PUZZLE,
        &[
            ("#.##\n#.v#\n##.#", "line 2, column 3: 'v' is not a cell"),
            ("####\n#.E#\n####", "line 1, column 1: there is no S"),
            ("#####\n#S.E#\n#..#\n#####", "line 3, column 5: this row is 4 wide"),
            ("#####\n#SxE#\n#####", "line 2, column 3: 'x' is not a cell"),
            ("Day 16\n#####\n#S.E#\n#####", "line 1, column 1: 'D' is not a cell"),
            ("#####\n#SEE#\n#####", "line 2, column 4: a second E"),
        ],
    );
    assert!(checks::refusal(&PUZZLE, "EEES").starts_with("line 1, column 2: a second E"));
}

#[test]
fn the_size_limit_is_exact() {
    let corridor = |tiles: usize| format!("S{}E", ".".repeat(tiles - 2));
    assert_eq!(day16::solve(&corridor(5000)).unwrap().part1, Some(4999));
    assert!(checks::refusal(&PUZZLE, &corridor(5001)).contains("limit of 5000 x 5000"));
}

#[test]
fn a_spent_budget_gives_no_answer() {
    let maze = PUZZLE.generate(1, 1).unwrap();
    let result = Budget::new(Some(9)).apply(|| day16::solve(&maze));
    assert_eq!(result, Err(Error::Budget { limit: 9, unit: "states" }));
}

/// Mazes with walls scattered over them, from none to many.
fn scattered(sizes: impl Strategy<Value = (usize, usize)>) -> impl Strategy<Value = String> {
    (sizes, select(&[0, 2, 10, 25, 35])).prop_flat_map(|((width, height), walls)| {
        let tile = (0..100).prop_map(move |roll| if roll >= 100 - walls { '#' } else { '.' });
        let tiles = prop::collection::vec(tile, width * height);
        (tiles, any::<[Index; 2]>()).prop_map(move |(mut tiles, [start, onward])| {
            let start = start.index(tiles.len());
            let end = (start + 1 + onward.index(tiles.len() - 1)) % tiles.len();
            (tiles[start], tiles[end]) = ('S', 'E');
            tiles.chunks(width).flat_map(|row| row.iter().chain(&['\n'])).collect()
        })
    })
}

#[test]
fn engines_agree_on_small_mazes() {
    assert!(checks::agreed_on(&PUZZLE, 1500, scattered((2..12_usize, 1..12_usize))) > 750);
}

#[test]
fn engines_agree_across_word_boundaries() {
    let side = || select(&[2, 3, 7, 63, 64, 65, 128, 130]);
    assert!(checks::agreed_on(&PUZZLE, 120, scattered((side(), side()))) > 60);
}

#[test]
fn engines_agree_where_steps_outweigh_turns() {
    assert!(checks::agreed_on(&PUZZLE, 6, scattered(Just((3000, 6)))) > 1);
    checks::agreed(&PUZZLE, &PUZZLE.generate(3, 4).unwrap());
}
