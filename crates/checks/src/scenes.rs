//! Checks on a puzzle's scenes.

use grid::Direction;
use sleigh::scene::Key;
use sleigh::{Entry, Part, Solver};

/// The puzzle's example, parsed with its own parameters.
pub fn example(puzzle: &Entry) -> Box<dyn Solver> {
    let text = puzzle.example.expect("the puzzle has an example");
    puzzle.parse_with(text, puzzle.example_parameters).unwrap()
}

/// Checks that in each part of the example, following one hint after another wins at the best cost.
pub fn played(puzzle: &Entry) {
    let solver = example(puzzle);
    for part in Part::BOTH {
        let stage = solver.stage_of(part).unwrap_or_else(|| panic!("{part} has no scene"));
        let method = stage.presentation().methods[0];
        let hint = |moves: &[usize]| stage.route(moves, method).unwrap().expect("there is a route");
        let best = hint(&[]);
        // A second hint halfway shows that a search can also begin in the middle of a game.
        let mut moves: Vec<_> =
            best.steps[1..=best.steps.len() / 2].iter().map(|step| step.choice).collect();
        moves.extend(hint(&moves).steps[1..].iter().map(|step| step.choice).collect::<Vec<_>>());
        let end = stage.play(&moves).unwrap();
        assert!(end.won && end.trail.cost() == best.cost(), "{part}: {moves:?}");
    }
}

/// Presses `keys` such as `RRD_` in `part` of `text`, and gives the reason why the last makes no
/// move.
pub fn refusal_of(puzzle: &Entry, text: &str, part: Part, keys: &str) -> String {
    let key = |letter| Direction::from_char(letter).map_or(Key::Space, Key::Arrow);
    let mut before: Vec<_> = keys.chars().map(key).collect();
    let key = before.pop().expect("there is a key");
    let solver = puzzle.parse(text).unwrap();
    let (stage, mut moves) = (solver.stage_of(part).unwrap(), Vec::new());
    for key in before {
        let choices = stage.play(&moves).unwrap().choices;
        moves.push(choices.iter().position(|choice| choice.action.key == Some(key)).unwrap());
    }
    let refusals = stage.play(&moves).unwrap().refusals;
    refusals.into_iter().find(|refusal| refusal.0 == key).expect("a reason is given").1
}

/// The moves that are barred at the start of `part` of `text`, each as `move: reason`.
pub fn barred(puzzle: &Entry, text: &str, part: Part) -> Vec<String> {
    let round = puzzle.parse(text).unwrap().stage_of(part).unwrap().play(&[]).unwrap();
    round.barred.iter().map(|(name, reason)| format!("{name}: {reason}")).collect()
}
