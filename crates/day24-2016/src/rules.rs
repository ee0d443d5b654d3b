//! The puzzle as a search problem, and what to draw.

use sleigh::prelude::*;

use crate::{Ducts, NO_ROUTE};

const VISITED: Tile = Tile::new(b'*', "visited", Paint::Rough);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Robot {
    at: Point,
    /// A bit for each digit that it has yet to visit.
    left: usize,
}

/// The bit of a digit. Any other cell has none.
fn bit(cell: u8) -> usize {
    if cell.is_ascii_digit() { 1 << (cell - b'0') } else { 0 }
}

fn tour(Ducts { map, sites }: &Ducts, must_return: bool) -> impl Answer {
    let start = Robot { at: sites[0], left: sites[1..].iter().map(|&at| bit(map[at])).sum() };
    let steps = move |&Robot { at, left }: &Robot| {
        map.open_neighbours(at).map(move |at| Robot { at, left: left & !bit(map[at]) })
    };
    let tour = search::from([start], steps)
        .to(move |robot| robot.left == 0 && (robot.at == start.at || !must_return))
        .guided(move |robot| {
            let left = sites.iter().filter(|&&at| robot.left & bit(map[at]) != 0);
            left.map(|&at| robot.at.distance(at)).max().unwrap_or(0)
        })
        .indexed(|robot| Some(robot.left * map.cells().len() + map.index_of(robot.at)?));

    let visited = move |robot: &Robot| {
        let visited = sites[1..].iter().filter(|&&at| robot.left & bit(map[at]) == 0);
        visited.map(|&at| VISITED.at(at)).collect()
    };
    Rules::fewest_moves(tour)
        .or(NO_ROUTE)
        .drawn_on(map, |robot| robot.at)
        .tile(Tile::new(b'0', "start", Paint::Start))
        .tiles(b'1'..=b'9', "to visit", Paint::Item)
        .painted_with(*b".#")
        .player(Player::Robot)
        .pieces(visited)
        .fact("Digits left", |robot| robot.left.count_ones())
        .help(match must_return {
            true => "Visit every digit, in any order, and come back to 0.",
            false => "Visit every digit, in any order.",
        })
}

pub fn rules1(ducts: &Ducts) -> Result<impl Answer> {
    Ok(tour(ducts, false))
}

pub fn rules2(ducts: &Ducts) -> Result<impl Answer> {
    Ok(tour(ducts, true))
}
