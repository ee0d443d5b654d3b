//! Amphipod: known answers, refusals, and the tuned solver against the rules.

use day23_2021::PUZZLE;
use proptest::prelude::*;

checks::usual_tests!(PUZZLE, example: ["5456", "30038"]);

#[test]
fn bad_input_is_refused_with_its_place_and_cause() {
    let example = PUZZLE.example.unwrap();
    checks::refuses(
        &PUZZLE,
        &[
            (&example.replace("#...", "#.."), "line 2, column 1: expected `#...........#`"),
            (&example.replace('D', "E"), "line 3, column 8: expected A, B, C or D"),
            (&example.replace('D', "A"), "line 4, column 8: a third A"),
            (&example[..54], "line 5, column 1: expected `#########`"),
        ],
    );
}

const UNFOLDED: &str = include_str!("cases/edge/unfolded.txt");

#[test]
fn seven_lines_are_the_five_with_the_rows_of_part_2() {
    let folded = UNFOLDED.replace("  #D#C#B#A#\n  #D#B#A#C#\n", "");
    assert_eq!(folded.lines().count(), 5);
    for text in [folded, UNFOLDED.replace('\n', " \r\n\t"), UNFOLDED.replace(' ', "")] {
        assert_eq!(PUZZLE.parse(&text).unwrap().both().map(Result::unwrap), ["97", "28421"]);
    }
}

#[test]
fn other_pictures_are_refused_for_their_real_cause() {
    let mid_game = "#############\n#.A.........#\n###.#B#C#D###\n  #A#B#C#D#\n  #########\n";
    checks::refuses(
        &PUZZLE,
        &[
            (mid_game, "line 2, column 3: the hallway must be empty"),
            (
                &UNFOLDED.replace("#D#C#B#A#", "#D#B#C#A#"),
                "line 4, column 3: in a picture of seven lines, this row must be `#D#C#B#A#`",
            ),
            (
                &UNFOLDED.replace("#D#B#A#C#", "#D#C#B#A#"),
                "line 5, column 3: in a picture of seven lines, this row must be `#D#B#A#C#`",
            ),
            (&UNFOLDED.replace("  #D#B#A#C#\n", ""), "line 5, column 3: a burrow has two rows"),
            (&UNFOLDED.replace("#A#A#", "#A#B#"), "line 6, column 6: a third B"),
        ],
    );
}

#[test]
fn engines_agree_on_shuffled_burrows() {
    let burrow = |kinds: Vec<&str>| {
        let (front, back) = (kinds[..4].join("#"), kinds[4..].join("#"));
        format!("#############\n#...........#\n###{front}###\n#{back}#\n#########")
    };
    let inputs = Just(vec!["A", "A", "B", "B", "C", "C", "D", "D"]).prop_shuffle().prop_map(burrow);
    assert_eq!(checks::agreed_on(&PUZZLE, 12, inputs), 12);
}
