//! The puzzle as a search problem.

use sleigh::prelude::*;

use crate::NO_ROUTE;
use crate::parse::Forest;
use crate::scene::drawn;

/// The way in which a walk must leave `tile`, if it has no choice.
pub fn slope(tile: u8, is_slippery: bool) -> Option<Direction> {
    if is_slippery { Direction::from_char(tile) } else { None }
}

fn walk(forest: &Forest, is_slippery: bool) -> Rules<'_, impl Problem<State = Point>> {
    let Forest { map, start, end } = forest;
    let steps = move |&at: &Point| {
        let slope = slope(map[at], is_slippery);
        map.open_neighbours(at).filter(move |&next| slope.is_none_or(|way| next == at + way))
    };
    let walk = search::from([*start], steps).to(move |at| at == end).on_grid(map);
    Rules::longest(walk).or(NO_ROUTE)
}

/// The most steps if slopes are slippery.
pub fn rules1(forest: &Forest) -> Result<impl Answer> {
    Ok(drawn(walk(forest, true), forest, true))
}

/// The most steps if slopes are plain ground.
pub fn rules2(forest: &Forest) -> Result<impl Answer> {
    Ok(drawn(walk(forest, false), forest, false))
}
