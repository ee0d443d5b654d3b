//! The puzzle as a search problem, and what to draw.

use sleigh::prelude::*;

use crate::{Forest, NO_ROUTE};

fn walk(Forest { map, gaps: [start, end] }: &Forest, is_slippery: bool) -> impl Answer {
    let slope = move |at| Direction::from_char(map[at]).filter(|_| is_slippery);
    let steps = move |&at: &Point| {
        map.open_neighbours(at).filter(move |&next| slope(at).is_none_or(|way| next == at + way))
    };
    let walk =
        search::from([*start], steps).to(move |at| at == end).indexed(|&at| map.index_of(at));
    Rules::longest(walk)
        .or(NO_ROUTE)
        .drawn_on(map, |&at| at)
        .tile(Tile::new(b'#', "forest", Paint::Wall))
        .tile(Tile::new(b'.', "path", Paint::Floor))
        .tiles(*b"<>^v", "slope", if is_slippery { Paint::Water } else { Paint::Rough })
        .painted_with(*b".#<>^v")
        .landmark(*start, Tile::new(b'S', "start", Paint::Start))
        .landmark(*end, Tile::new(b'E', "end", Paint::Goal))
        .refusing(move |&at, way| {
            let down = slope(at).filter(|&down| down != way)?;
            Some(format!("this slope can only be left by going {}", down.name()))
        })
        .help(match is_slippery {
            true => {
                "Take the longest walk from S to E, with no tile twice. Leave a slope as it points."
            }
            false => "Take the longest walk from S to E, and enter no tile twice. Slopes are dry.",
        })
}

pub fn rules1(forest: &Forest) -> Result<impl Answer> {
    Ok(walk(forest, true))
}

pub fn rules2(forest: &Forest) -> Result<impl Answer> {
    Ok(walk(forest, false))
}
