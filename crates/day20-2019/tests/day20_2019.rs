//! Donut Maze: known answers, refusals, and the tuned solver against the rules.

use day20_2019::PUZZLE;
use proptest::prelude::*;
use sleigh::prelude::*;
use sleigh::{Part, Random};

checks::usual_tests!(PUZZLE, example: ["31", "72"]);

#[test]
fn bad_input_is_refused_with_its_place_and_cause() {
    checks::refuses(
        &PUZZLE,
        &[
            ("AA..#", "line 1, column 1: no tile is labelled ZZ"),
            ("AA..ZZ\n  ##\nBC.#", "line 3, column 3: BC must label two tiles, not 1"),
            ("AA..ZZ\n  ##\nAA.#", "line 3, column 3: AA must label one tile, not 2"),
            ("AA.ZZ", "line 1, column 3: this tile has two labels"),
            ("AA..ZZ\n  ## Q", "line 2, column 6: this letter is in no label"),
            ("AA.x.ZZ", "line 1, column 4: 'x' is not a cell"),
        ],
    );
}

/// The example's ring with other walls, and its labels in another order.
fn rebuilt(seed: u64) -> String {
    let (mut random, text) = (Random::new(seed), PUZZLE.example.unwrap());
    let before = whole(text, ragged_map(b"#.ABCDEFGHIZ")).unwrap();
    let is_inside = |at: Point| {
        at.neighbours8().iter().all(|&near| matches!(before.get(near), Some(b'#' | b'.')))
    };
    let mut map = Grid::from_fn(before.width(), before.height(), |at| match before[at] {
        _ if is_inside(at) && random.percent(12) => random.pick(b"#."),
        cell => cell,
    });
    let is_letter = |at: &Point| before.get(*at).is_some_and(u8::is_ascii_uppercase);
    let pairs =
        before.points().flat_map(|at| [[at, at + Direction::Right], [at, at + Direction::Down]]);
    let places = pairs.filter(|pair| pair.iter().all(is_letter)).collect_vec();
    let mut labels = places.iter().map(|pair| pair.map(|at| before[at])).collect_vec();
    random.shuffle(&mut labels);
    places.concat().into_iter().zip(labels.concat()).for_each(|(at, letter)| map[at] = letter);
    map.to_string()
}

#[test]
fn engines_agree_on_irregular_donuts() {
    assert!(checks::agreed_on(&PUZZLE, 300, any::<u64>().prop_map(rebuilt)) > 100);
}

/// A generated donut without the walls inside its ring.
fn open_ring() -> String {
    let text = PUZZLE.generate(1, 1).unwrap();
    let map = whole(&text, ragged_map(b"#.ABCDEFGHIJKLMNOPQRSTUVWXYZ")).unwrap();
    let is_inside =
        |at: Point| at.neighbours8().iter().all(|&near| matches!(map.get(near), Some(b'#' | b'.')));
    Grid::from_fn(map.width(), map.height(), |at| if is_inside(at) { b'.' } else { map[at] })
        .to_string()
}

#[test]
fn an_open_ring_is_left_to_the_rules_and_obeys_the_budget() {
    let text = open_ring();
    assert_eq!(checks::agreed(&PUZZLE, &text).map(Option::unwrap), ["44", "104"]);
    // A search from each gate would settle about 600,000 tiles.
    let solve = |limit| {
        sleigh::Budget::new(Some(limit)).apply(|| PUZZLE.parse(&text).unwrap().part(Part::Two))
    };
    assert_eq!(solve(100_000), Ok("104".into()));
    assert_eq!(solve(100), Err(Error::Budget { limit: 100, unit: "states" }));
    checks::spends(&PUZZLE, Part::Two);
}
