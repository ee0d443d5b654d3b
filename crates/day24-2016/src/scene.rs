//! What to draw.

use sleigh::prelude::*;

use crate::parse::Ducts;
use crate::rules::Robot;

pub const ABOUT: About = About {
    lesson: 11,
    summary: "Lead a robot to every digit in a maze of air ducts.",
    teaches: "A state can hold the set of places visited.",
    asks: [
        "Find the fewest steps that visit every digit.",
        "Find the fewest steps that visit every digit and end at the start.",
    ],
};

const VISITED: Tile = Tile::new(b'*', "visited", Paint::Rough);

pub fn drawn<'a>(
    tour: Rules<'a, impl Problem<State = Robot> + 'a>,
    ducts: &'a Ducts,
    must_return: bool,
) -> impl Answer {
    let Ducts { map, digits } = ducts;
    let visited = move |robot: &Robot| {
        let visited = digits[1..].iter().filter(|&&at| !robot.must_visit(map[at]));
        visited.map(|&at| VISITED.at(at)).collect()
    };
    let too_early = move |robot: &Robot| {
        let has_left = digits[1..].iter().any(|&at| !robot.must_visit(map[at]));
        let is_short = must_return && robot.at == digits[0] && has_left && robot.digits_left() > 0;
        is_short.then(|| "this is 0, but it ends the tour only once every digit is visited".into())
    };
    let digits_left = |robot: &Robot| match robot.digits_left() {
        0 => "none".into(),
        _ => (b'1'..=b'9').filter(|&digit| robot.must_visit(digit)).map(char::from).join(" "),
    };
    tour.drawn_on(map, |robot| robot.at)
        .tile(Tile::new(b'0', "start", Paint::Start))
        .tiles(b'1'..=b'9', "to visit", Paint::Item)
        .painted_with(*b".#")
        .player(Player::Robot)
        .pieces(visited)
        .remarking(too_early)
        .fact("Digits left", digits_left)
        .help(match must_return {
            true => "Visit every digit, in any order, and come back to 0.",
            false => "Visit every digit, in any order.",
        })
}
