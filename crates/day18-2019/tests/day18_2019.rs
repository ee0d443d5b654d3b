//! Many-Worlds Interpretation: known answers, refusals, and the tuned solver against the rules.

use day18_2019::PUZZLE;
use proptest::prelude::*;
use sleigh::maps::Maze;
use sleigh::prelude::*;
use sleigh::{Part, Random};

checks::usual_tests!(PUZZLE, example: ["127", "71"]);

#[test]
fn bad_input_is_refused_with_its_place_and_cause() {
    checks::refuses(
        &PUZZLE,
        &[
            ("a.A", "line 1, column 1: a @ is missing"),
            ("@@@\n@@a", "line 2, column 2: one @ too many"),
            ("@.1", "line 1, column 3: '1' is not a cell"),
            (&format!("@{}", "a".repeat(1001)), "line 1, column 1002: past the limit of 1000 keys"),
        ],
    );
}

#[test]
fn a_spent_budget_gives_no_answer() {
    checks::spends(&PUZZLE, Part::One);
}

#[test]
fn engines_agree_on_irregular_vaults() {
    for landmarks in [&b"@abcdeABCD"[..], b"@@abcdABC", b"@@@@abcdeABCDE", b"@aabbcAABZ"] {
        assert!(
            checks::agreed_on(&PUZZLE, 200, checks::maps(4..11, 4..9, b"....##", landmarks)) > 15
        );
    }
    assert!(
        checks::agreed_on(&PUZZLE, 100, checks::maps(5..9, 5..9, b".......#", b"@abcdAB")) > 50
    );
}

#[test]
fn engines_agree_on_mazes_with_a_few_loops() {
    let maze = |seed| {
        let (mut map, mut random) = (Grid::new(11, 9, b'#'), Random::new(seed));
        let mut cells =
            Maze::grow(&mut random, &map, Point::ORIGIN, |_| true).cells().collect_vec();
        cells.extend((0..seed % 4).map(|_| map.point_of(random.within(0..99))));
        random.shuffle(&mut cells);
        let marks = b"abcdefgABC@".iter().chain(std::iter::repeat(&b'.'));
        cells.into_iter().unique().zip(marks).for_each(|(at, &mark)| map[at] = mark);
        map.to_string()
    };
    assert!(checks::agreed_on(&PUZZLE, 400, any::<u64>().prop_map(maze)) > 50);
}

#[test]
fn a_field_of_doors_has_too_many_walks_to_list_and_is_solved_anyway() {
    let mut random = Random::new(1);
    let mut map = Grid::from_fn(26, 18, |at| match (at.x, at.y) {
        (0..25, 17) => b'a' + at.x as u8,
        (1.., 16..) => b'#',
        (4.., _) => b'A' + random.within(0..25) as u8,
        _ => b'.',
    });
    (map[Point::new(1, 1)], map[Point::new(25, 15)]) = (b'@', b'z');
    assert_eq!(checks::agreed(&PUZZLE, &map.to_string())[0].as_deref(), Some("92"));
}

#[test]
fn no_budget_is_spent_on_sites_that_no_robot_can_reach() {
    // A search from each letter in the room would cover all its cells.
    let room = |letter: &str| format!("{}\n", format!("..{letter}..").repeat(6)) + &".".repeat(30);
    for (way_in, letter, expected) in [
        ("#", "A", Some("2")),
        ("Z", "A", Some("2")),
        ("#", "a", Some("2")),
        ("#", "b", None),
        ("B", "b", None),
    ] {
        let rows = vec![room(letter); 15].join("\n");
        let text = format!("{:#<30}\n{way_in:#<30}\n{rows}", "@.a");
        let answers = sleigh::Budget::new(Some(1000)).apply(|| checks::agreed(&PUZZLE, &text));
        assert_eq!(answers[0].as_deref(), expected, "{text}");
    }
}
