//! Blizzard Basin: known answers, refusals, and the tuned solver against the rules.

use day24::PUZZLE;
use proptest::prelude::*;
use proptest::sample::select;
use sleigh::{Budget, Error};

checks::usual_tests!(PUZZLE, example: ["18", "49"]);

#[test]
fn bad_input_is_refused_with_its_place_and_cause() {
    checks::refuses(
        &PUZZLE,
        &[
            ("#.###\n..>.#\n###.#", "line 2, column 1: expected `#`: there is a hole"),
            ("#.###\n#.>.#\n#####", "line 3, column 1: this wall has no gap for the exit"),
            ("#.#\n#.#", "line 1, column 1: the valley has no inside"),
            ("#..##\n#.>.#\n###.#", "line 1, column 3: a second gap"),
            ("#.###\n#.#.#\n###.#", "line 2, column 3: a wall inside"),
        ],
    );
    for (top, message) in [
        (".###", "line 1, column 1: expected a corner `#`"),
        ("###.", "line 1, column 4: expected a corner `#`"),
        ("#v.#", "line 1, column 2: expected `#` or `.`"),
        ("#.v#", "line 1, column 3: a blizzard in the wall"),
    ] {
        assert_eq!(checks::refusal(&PUZZLE, &format!("{top}\n#..#\n#.##")), message);
    }
}

/// A valley with gates in the given columns.
fn valley(
    (width, height): (usize, usize),
    gates: [usize; 2],
    mut cell: impl FnMut(usize) -> char,
) -> String {
    let [top, bottom] = gates.map(|x| format!("{}.{}\n", "#".repeat(x + 1), "#".repeat(width - x)));
    let rows =
        (0..height).map(|y| format!("#{}#\n", (0..width).map(|_| cell(y)).collect::<String>()));
    top + &rows.collect::<String>() + &bottom
}

#[test]
fn the_size_limit_is_exact() {
    let calm = |size| valley(size, [0, 0], |_| '.');
    assert_eq!(day24::solve(&calm((1, 2000))).unwrap().part2, Some(3 * 2001));
    assert_eq!(day24::solve(&calm((2000, 1))).unwrap().part2, Some(3 * 2));
    for size in [(1, 2001), (2001, 1)] {
        assert!(checks::refusal(&PUZZLE, &calm(size)).contains("past the limit"));
    }
}

#[test]
fn a_long_period_is_proved_uncrossable_unless_the_budget_ends_first() {
    let barred = valley((71, 70), [0, 70], |y| if y == 66 { '>' } else { '.' });
    assert_eq!(day24::solve(&barred).unwrap().part1, None);
    let result = Budget::new(Some(1_000_000)).apply(|| day24::solve(&barred));
    assert_eq!(result, Err(Error::Budget { limit: 1_000_000, unit: "cell-minutes" }));
}

fn agree(cases: u32, sizes: impl Strategy<Value = (usize, usize)>) {
    let valleys = (sizes, select(&[10, 50, 80, 100])).prop_flat_map(|((width, height), stormy)| {
        let cell = (0..100, select(&['<', '>', '^', 'v']))
            .prop_map(move |(roll, blizzard)| if roll >= 100 - stormy { blizzard } else { '.' });
        let cells = prop::collection::vec(cell, width * height);
        (cells, [0..width, 0..width]).prop_map(move |(cells, gates)| {
            let mut cells = cells.into_iter();
            valley((width, height), gates, |_| cells.next().unwrap())
        })
    });
    assert!(checks::agreed_on(&PUZZLE, cases, valleys) > cases / 4);
}

#[test]
fn engines_agree_on_small_valleys() {
    agree(1500, (1..12_usize, 1..8_usize));
}

#[test]
fn engines_agree_around_word_sizes() {
    agree(150, (1..20_usize, select(&[31, 32, 33, 63, 64, 65, 127, 128, 129])));
    agree(40, (60..140_usize, 1..20_usize));
}

#[test]
fn what_one_axis_blocks_is_proved_in_less_than_a_period() {
    let barred = valley((71, 70), [0, 70], |y| if y == 66 { '>' } else { '.' });
    let result = Budget::new(Some(71 * 70 * 71 * 70 / 2)).apply(|| day24::solve(&barred));
    assert_eq!(result.unwrap().part1, None);
}

#[test]
fn engines_agree_where_periods_are_long_and_the_way_is_narrow() {
    // Few of these can be crossed in good time, so they are tried one axis at a time as well.
    let cell = select(&['<', '>', '^', 'v', '<', '>', '^', 'v', '>', '>', '>', '>', '.']);
    let stormy = |cells: Vec<char>| {
        let mut cells = cells.into_iter();
        valley((19, 17), [3, 15], |_| cells.next().unwrap())
    };
    let answered =
        checks::agreed_on(&PUZZLE, 40, proptest::collection::vec(cell, 19 * 17).prop_map(stormy));
    assert!((1..40).contains(&answered), "{answered} have a route");
}
