//! Two Steps Forward: known answers, refusals, and the tuned solver against the rules.

use day17::PUZZLE;
use sleigh::{Budget, Error, Part};

checks::usual_tests!(PUZZLE, example: ["DRDDRR", "34"]);

#[test]
fn bad_input_is_refused_with_its_place_and_cause() {
    checks::refuses(
        &PUZZLE,
        &[
            (
                "Puzzle inputs differ by user.  Please log in",
                "line 1, column 1: this is the site's \"please log in\" reply",
            ),
            ("abcdefgh\nijklmnop", "line 2, column 1: a second word"),
        ],
    );
    assert_eq!(checks::refusal(&PUZZLE, "café"), "line 1, column 4: 'é' is not printable ASCII");
}

#[test]
fn the_size_limit_is_exact() {
    checks::agreed(&PUZZLE, &"z".repeat(1024));
    assert!(checks::refusal(&PUZZLE, &"z".repeat(1025)).contains("limit of 1024 letters"));
}

#[test]
fn a_spent_budget_leaves_the_part_that_was_found() {
    let solver = PUZZLE.parse(include_str!("cases/edge/huge-tree.txt")).unwrap();
    let spent = |unit| Error::Budget { limit: 5000, unit };
    Budget::new(Some(5000)).apply(|| {
        assert_eq!(solver.both(), [Ok("RRDDULDDRR".into()), Err(spent("rooms"))]);
        assert_eq!(solver.by_rules(Part::Two).err().unwrap(), spent("states"));
    });
}

#[test]
fn engines_agree_on_passcodes_of_every_length() {
    let routes = checks::agreed_on(&PUZZLE, 600, "[!-~]{1,140}");
    assert!(routes > 20, "enough of them reach the vault");
}

#[test]
fn the_answer_and_the_budget_are_the_same_on_any_number_of_threads() {
    let solver = PUZZLE.parse(include_str!("cases/edge/huge-tree.txt")).unwrap();
    let (longest, rooms) = (solver.by_rules(Part::Two).unwrap().answer, 281_345);
    for threads in [1, 2, 3, 40].map(sleigh::Threads::new) {
        let within =
            |limit| Budget::new(Some(limit)).apply(|| threads.apply(|| solver.part(Part::Two)));
        assert_eq!(within(rooms), Ok(longest.clone()));
        assert_eq!(within(rooms - 1), Err(Error::Budget { limit: rooms - 1, unit: "rooms" }));
    }
}
