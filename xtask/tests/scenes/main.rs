//! The scenes of Sleigh's puzzles. They are checked here, so that a puzzle's own tests need not build
//! the simulator.

mod playing;
mod puzzles;
mod replays;

use simulator::Game;
use sleigh::{Entry, Part};

/// The puzzles that come with Sleigh. One that a user adds has no sample, and need have no scene.
fn included() -> impl Iterator<Item = &'static Entry> {
    xtask::ALL.iter().filter(|built_in| built_in.sample.is_some()).map(|built_in| built_in.puzzle)
}

fn puzzle(name: &str) -> &'static Entry {
    included().find(|puzzle| puzzle.name == name).expect("there is such a puzzle")
}

#[test]
fn hints_win_each_part() {
    included().for_each(playing::played);
}

#[test]
fn each_replay_is_the_plain_search_of_its_name() {
    included().for_each(replays::watched);
}

#[test]
fn the_route_of_each_edge_case_can_be_played_at_its_cost() {
    for puzzle in included() {
        for case in checks::cases(&format!("../crates/{}/tests/cases/edge", puzzle.name)) {
            let solver = puzzle.parse_with(&case.text, &case.parameters).unwrap();
            for staged in Part::BOTH.iter().filter_map(|&part| solver.by_rules(part).ok()?.route) {
                assert_eq!(Game::trail_of(&staged).cost(), staged.route.cost, "{:?}", case.path);
            }
        }
    }
}
