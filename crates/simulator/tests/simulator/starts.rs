//! Games of a problem with several starts.

use simulator::{Game, Round};
use sleigh::prelude::*;
use sleigh::scene::{Method, Stage};

fn play(stage: &dyn Stage, moves: &[usize]) -> Round {
    Game::after(stage, moves).unwrap().round().unwrap()
}

/// Follows the hints to the end, and returns what that cost.
fn by_hints(stage: &dyn Stage) -> Cost {
    let mut moves = Vec::new();
    while !play(stage, &moves).won {
        moves.push(
            Game::after(stage, &moves).unwrap().route(Method::AStar).unwrap().unwrap().steps[1]
                .choice,
        );
    }
    play(stage, &moves).trail.cost()
}

/// A cart that goes straight on from one of `starts` until it meets the far edge of the map.
fn cart<'a>(map: &'a Grid<u8>, starts: &[(Point, Direction)]) -> Box<dyn Stage + 'a> {
    let ahead = |&(at, way): &(Point, Direction)| {
        Some(((at + way, way), map.get(at + way).copied()?.into()))
    };
    let problem = search::weighted(starts.to_vec(), ahead).to(|&(at, way)| !map.contains(at + way));
    Rules::cheapest(problem).drawn_on(map, |cart| cart.0).stage().unwrap()
}

#[test]
fn the_first_move_may_come_from_any_start() {
    let map = whole("099\n100\n100", digit_map).unwrap();
    let stage = cart(&map, &[(Point::ORIGIN, Direction::Right), (Point::ORIGIN, Direction::Down)]);
    let choices = play(&*stage, &[]).choices;
    assert_eq!(choices.iter().map(|choice| &choice.action.label).collect_vec(), ["right", "down"]);
    assert_eq!((by_hints(&*stage), play(&*stage, &[0, 0]).trail.cost()), (2, 18));
}

#[test]
fn a_start_somewhere_else_is_named_and_has_no_key() {
    let map = whole("099\n100\n100", digit_map).unwrap();
    let other = Point::new(0, 2);
    let stage = cart(&map, &[(Point::ORIGIN, Direction::Right), (other, Direction::Right)]);
    let action = &play(&*stage, &[]).choices[1].action;
    assert_eq!((action.label.as_str(), action.key), ("from 0,2: right", None));
    assert_eq!((play(&*stage, &[1]).trail.steps[0].at, by_hints(&*stage)), (other, 0));

    let stage = cart(&map, &[(Point::ORIGIN, Direction::Right), (other, Direction::Down)]);
    assert!(play(&*stage, &[]).won, "one start is a goal already");
}
