//! What particular puzzles draw, and why they refuse a move.

use sleigh::Part;

use crate::playing::{after_keys, barred, refusal_of, round, trail};
use crate::puzzle;

#[test]
fn generators_a_barred_trip_names_the_chip() {
    let text = "The first floor contains a b generator, a b-compatible microchip.
                The second floor contains a c generator, a c-compatible microchip.
                The third floor contains nothing relevant.
                The fourth floor contains nothing relevant.";
    let barred = barred(puzzle("day11-2016"), text, Part::One);
    assert_eq!(barred, ["up with a: a would be fried on the second floor"]);
}

#[test]
fn hill_climbing_a_refused_step_says_why() {
    assert_eq!(
        refusal_of(puzzle("day12-2022"), "SbeE", Part::One, "RR"),
        "that would climb by 3, and the most is 1"
    );
}

#[test]
fn cubicles_a_refused_step_says_why() {
    assert_eq!(refusal_of(puzzle("day13-2016"), "15", Part::One, "U"), "the wall is in the way");
}

#[test]
fn reindeer_maze_is_drawn_as_its_text() {
    let text = puzzle("day16").generate(1, 1).unwrap();
    let solver = puzzle("day16").parse(&text).unwrap();
    let round = round(&*solver, Part::One, &[]);
    assert_eq!(round.board.glyphs.to_string(), text.trim_end());
}

#[test]
fn crucible_a_refused_step_says_why() {
    let why = |part, keys| {
        refusal_of(puzzle("day17-2023"), puzzle("day17-2023").example.unwrap(), part, keys)
    };
    assert_eq!(why(Part::One, "RRRR"), "it must turn after 3 blocks");
    assert_eq!(why(Part::One, "RL"), "it cannot turn back");
    assert_eq!(why(Part::Two, "RRD"), "it must go 4 blocks straight before it turns");
}

#[test]
fn many_worlds_a_barred_key_says_why() {
    let barred = barred(puzzle("day18-2019"), "d#b.A.@.ac", Part::One);
    assert_eq!(
        barred,
        ["to b: door A is locked", "to c: key a comes first on the way", "to d: it is walled off"]
    );
}

#[test]
fn many_worlds_taken_keys_and_opened_doors_are_drawn() {
    let solver = puzzle("day18-2019").parse("cb.A.@.a").unwrap();
    let round = round(&*solver, Part::One, &[0, 0]);
    assert_eq!(round.board.glyphs.to_string(), "c@./...*");
}

/// The rules and the tuned solver share the split, so their agreement says nothing about it.
#[test]
fn many_worlds_part_2_splits_the_vault_round_its_robot() {
    let solver = puzzle("day18-2019").parse("a...b\n..@..\nc...d").unwrap();
    let round = round(&*solver, Part::Two, &[]);
    assert_eq!(round.board.glyphs.to_string(), "a@#@b\n.###.\nc@#@d");
}

#[test]
fn ram_run_part_2_shows_the_bytes_and_the_one_that_blocks() {
    let solver = puzzle("day18-2024")
        .parse_with("1,1\n1,0\n1,2\n0,1", &[("side", 3), ("fallen", 1)])
        .unwrap();
    let board = round(&*solver, Part::Two, &[]).board;
    assert_eq!((board.glyphs.to_string().as_str(), board.build_up.len()), ("S#.\n.#.\n.XE", 2));
}

#[test]
fn donut_maze_an_outer_portal_is_shut_on_the_top_level() {
    let why = refusal_of(puzzle("day20-2019"), "AA..BC\n  ##\nZZ..BC", Part::Two, "RR");
    assert_eq!(why, "an outer portal leads up, and this is the top level");
}

#[test]
fn donut_maze_a_jump_names_its_level() {
    let trail = trail(&*checks::example(puzzle("day20-2019")), Part::Two);
    let jump = trail.steps.iter().find(|step| step.is_jump).unwrap();
    assert!(jump.label.ends_with("to level 1"), "{}", jump.label);
}

#[test]
fn race_condition_a_refused_step_says_why() {
    let why = |keys| refusal_of(puzzle("day20-2024"), "S#.##E\n......", Part::One, keys);
    assert_eq!(why("RRR"), "the cheat is used up");
    assert_eq!(why("DRRRUR"), "a cheat must end on the track");
}

#[test]
fn race_condition_a_cheat_is_judged_by_its_ends_alone() {
    let solver = puzzle("day20-2024").parse("S#.E\n.#.#\n.#.#\n...#").unwrap();
    let saved = |part, keys| after_keys(&*solver, part, keys).remark.unwrap();
    // Steps are wasted before the cheat, after it, and within it.
    for (part, keys) in [
        (Part::One, "RRR"),
        (Part::One, "DURRR"),
        (Part::One, "RRDUR"),
        (Part::Two, "RDURR"),
        (Part::Two, "RLRRR"),
    ] {
        assert!(saved(part, keys).starts_with("the cheat saved 6 of"), "{keys}");
    }
    assert!(saved(Part::One, "DRRUR").starts_with("the cheat saved 4 of"));
    assert!(saved(Part::One, "RLDDDRRUUUR").starts_with("the cheat saved 0 of"));
}

#[test]
fn amphipod_a_barred_move_says_why() {
    let solver = checks::example(puzzle("day23-2021"));
    let round = round(&*solver, Part::One, &[0]);
    assert_eq!(
        round.barred,
        [("B from hallway 1 home".into(), "another kind is still in its room".into())]
    );
    assert!(round.board.glyphs.to_string().contains("#B..........#"));
}

#[test]
fn long_walk_a_refused_step_says_why() {
    let why = |keys| refusal_of(puzzle("day23-2023"), "#.#\n.>.\n##.", Part::One, keys);
    assert_eq!(why("DL"), "this slope can only be left by going right");
    let why = refusal_of(puzzle("day23-2023"), "#.#\n...\n##.", Part::One, "DU");
    assert_eq!(why, "the route has been there already");
}

#[test]
fn air_ducts_a_visited_digit_is_drawn_as_visited() {
    let solver = puzzle("day24-2016").parse("01.2").unwrap();
    let round = round(&*solver, Part::One, &[0]);
    assert_eq!(round.board.glyphs.to_string(), "0*.2");
}
