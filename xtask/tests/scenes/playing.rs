//! Playing a puzzle's scene.

use checks::example;
use simulator::{Game, Round, Trail};
use sleigh::prelude::Direction;
use sleigh::scene::Key;
use sleigh::{Entry, Part, Solver};

/// What a player of `part` sees after `moves`.
pub fn round(solver: &dyn Solver, part: Part, moves: &[usize]) -> Round {
    let stage = solver.stage(part).unwrap_or_else(|| panic!("{part} has no scene"));
    Game::after(&*stage, moves).unwrap().round().unwrap()
}

/// The route that the rules of `part` find.
pub fn trail(solver: &dyn Solver, part: Part) -> Trail {
    Game::trail_of(&solver.by_rules(part).unwrap().route.expect("the rules are drawn"))
}

/// Checks that in each part of the example, following one hint after another wins at the best cost.
pub fn played(puzzle: &Entry) {
    let solver = example(puzzle);
    for part in Part::BOTH {
        // Mode Maze's first part is a sum, and no search.
        if (puzzle.name, part) == ("day22", Part::One) {
            continue;
        }
        let stage = solver.stage(part).unwrap_or_else(|| panic!("{part} has no scene"));
        let method = stage.searches().methods[0];
        let hint = |moves: &[usize]| {
            Game::after(&*stage, moves).unwrap().route(method).unwrap().expect("there is a route")
        };
        let best = hint(&[]);
        // A second hint halfway shows that a search can also begin in the middle of a game.
        let mut moves: Vec<_> =
            best.steps[1..=best.steps.len() / 2].iter().map(|step| step.choice).collect();
        moves.extend(hint(&moves).steps[1..].iter().map(|step| step.choice).collect::<Vec<_>>());
        let end = round(&*solver, part, &moves);
        assert!(end.won && end.trail.cost() == best.cost(), "{} {part}: {moves:?}", puzzle.name);
    }
}

fn key_of(letter: char) -> Key {
    Direction::from_char(letter).map_or(Key::Space, Key::Arrow)
}

/// What a player of `part` sees after pressing `keys`, such as `RRD_`.
pub fn after_keys(solver: &dyn Solver, part: Part, keys: &str) -> Round {
    let mut moves = Vec::new();
    for key in keys.chars().map(key_of) {
        let choices = round(solver, part, &moves).choices;
        moves.push(choices.iter().position(|choice| choice.action.key == Some(key)).unwrap());
    }
    round(solver, part, &moves)
}

/// Presses `keys` in `part` of `text`, and gives the reason why the last makes no move.
pub fn refusal_of(puzzle: &Entry, text: &str, part: Part, keys: &str) -> String {
    let mut before = keys.chars();
    let key = key_of(before.next_back().expect("there is a key"));
    let refusals = after_keys(&*puzzle.parse(text).unwrap(), part, before.as_str()).refusals;
    refusals.into_iter().find(|refusal| refusal.0 == key).expect("a reason is given").1
}

/// The moves that are barred at the start of `part` of `text`, each as `move: reason`.
pub fn barred(puzzle: &Entry, text: &str, part: Part) -> Vec<String> {
    let round = round(&*puzzle.parse(text).unwrap(), part, &[]);
    round.barred.iter().map(|(name, reason)| format!("{name}: {reason}")).collect()
}
