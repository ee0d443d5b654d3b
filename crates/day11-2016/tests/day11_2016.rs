//! Radioisotope Thermoelectric Generators: known answers, refusals, and the tuned solver against the rules.

use day11_2016::PUZZLE;
use proptest::prelude::*;
use proptest::sample::select;

checks::usual_tests!(PUZZLE, example: ["17", "41"]);

/// The sentences for elements whose generators and chips are on these floors.
fn facility(pairs: &[(usize, usize)]) -> String {
    let sentence = |(floor, name): (usize, &str)| {
        let mut items = Vec::new();
        for (&(generator, chip), element) in pairs.iter().zip('b'..) {
            if generator == floor {
                items.push(format!("a {element} generator"));
            }
            if chip == floor {
                items.push(format!("a {element}-compatible microchip"));
            }
        }
        let list = if items.is_empty() { "nothing relevant".into() } else { items.join(", ") };
        format!("The {name} floor contains {list}.\n")
    };
    ["first", "second", "third", "fourth"].into_iter().enumerate().map(sentence).collect()
}

#[test]
fn bad_input_is_refused_with_its_place_and_cause() {
    let pair = facility(&[(0, 1)]);
    checks::refuses(
        &PUZZLE,
        &[
            (
                &pair.replace("second", "third"),
                "line 2, column 1: expected `The second floor contains`",
            ),
            (&pair.replace("generator", "reactor"), "line 1, column 29: expected ` generator` or"),
            (&pair.replace("b-", "c-"), "line 1, column 28: this element has no microchip"),
            (
                &pair.replace("-compatible microchip", " generator"),
                "line 2, column 29: this element has a generator already",
            ),
            (&pair.replace("relevant.", "relevant"), "line 3, column 42: expected a full stop"),
            (&pair.repeat(2), "line 5, column 1: expected the end of the input"),
            (&facility(&[(0, 1); 11]), "line 1, column 178: past the limit of 10 elements"),
        ],
    );
}

#[test]
fn ten_elements_are_solved() {
    let answers = day11_2016::solve(&facility(&[(0, 0); 10])).unwrap();
    assert_eq!(answers.part1.as_deref(), Some("111"));
}

#[test]
fn engines_agree_on_any_floors() {
    let floor = || select(&[0, 0, 1, 2, 3]);
    let pair = prop_oneof![(floor(), floor()), floor().prop_map(|both| (both, both))];
    let inputs = prop::collection::vec(pair, 0..5).prop_map(|pairs| facility(&pairs));
    assert!(checks::agreed_on(&PUZZLE, 150, inputs) > 30);
}
