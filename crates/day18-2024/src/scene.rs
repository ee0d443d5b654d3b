//! What to draw.

use sleigh::prelude::*;

use crate::rules::memory;

pub const ABOUT: About = About {
    lesson: 3,
    summary: "Escape from a square of memory while bytes fall on it.",
    teaches: "A binary search finds the moment when a changing map closes.",
    asks: [
        "Find the fewest steps across {side} x {side} cells after {fallen} bytes have fallen.",
        "Find the first byte that leaves no route. The map has the last escape before it falls.",
    ],
};

const NEXT: Tile = Tile::new(b'X', "byte that blocks the last route", Paint::Locked);

/// The escape round the `fallen` bytes, with a mark where the `next` will land.
pub fn drawn<'a>(
    escape: Rules<'a, impl Problem<State = Point> + 'a>,
    fallen: &'a [Point],
    side: usize,
    next: Option<Point>,
) -> Rules<'a, impl Scene> {
    let memory = memory(fallen, side);
    let exit = memory.corner();
    let last_escape = move |&at: &Point| {
        let next = next.filter(|_| at == exit)?;
        Some(format!(
            "that was just in time, as the next byte falls on {next} and blocks every route"
        ))
    };
    escape
        .drawn_on(memory, |&at| at)
        .tile(Tile::new(b'#', "fallen byte", Paint::Wall))
        .corner_to_corner()
        .built_up(fallen.iter().copied())
        .pieces(move |_| next.iter().map(|&at| NEXT.at(at)).collect())
        .remarking(last_escape)
        .help("Run from the top left corner to the bottom right one, round the fallen bytes.")
}
