//! The puzzle as a search problem, and what to draw.

use sleigh::prelude::*;

use crate::{Hill, NO_ROUTE};

#[inline]
pub fn height(cell: u8) -> u8 {
    match cell {
        b'S' => b'a',
        b'E' => b'z',
        letter => letter,
    }
}

#[inline]
pub fn may_step(from: u8, to: u8) -> bool {
    to.saturating_sub(from) <= 1
}

fn climb(Hill { map, end, .. }: &Hill, starts: Vec<Point>) -> impl Answer {
    let height = |at| height(map[at]);
    let steps =
        move |&at: &Point| map.neighbours(at).filter(move |&to| may_step(height(at), height(to)));
    let climb = search::from(starts, steps).to(move |at| at == end).guided(|at| at.distance(*end));
    let too_steep = move |&at: &Point, way| {
        Some(format!("that would climb by {}, and the most is 1", height(at + way) - height(at)))
    };
    Rules::fewest_moves(climb)
        .or(NO_ROUTE)
        .drawn_on(map, |&at| at)
        .tiles(b'a'..=b'z', "height", Paint::Shaded)
        .painted_with(b'a'..=b'z')
        .refusing(too_steep)
        .fact("Height", move |&at| char::from(height(at)))
        .help("Climb to E. A step may go up by one letter at most, and down by any number.")
}

pub fn rules1(hill: &Hill) -> Result<impl Answer> {
    Ok(climb(hill, vec![hill.start]))
}

pub fn rules2(hill: &Hill) -> Result<impl Answer> {
    Ok(climb(hill, hill.map.find_where(|&cell| height(cell) == b'a').collect()))
}
