//! What to draw.

use sleigh::prelude::*;

use crate::parse::Hill;
use crate::rules::height;

pub const ABOUT: About = About {
    lesson: 1,
    summary: "Climb a hill on which a step may rise by one at most.",
    teaches: "Breadth-first search visits a map in rings.",
    asks: [
        "Find the fewest steps from the start to the summit.",
        "Find the fewest steps to the summit from any lowest cell.",
    ],
};

pub fn drawn<'a>(
    climb: Rules<'a, impl Problem<State = Point> + 'a>,
    hill: &'a Hill,
) -> impl Answer {
    let height = |at| height(hill.map[at]);
    let too_steep = move |&at: &Point, way| {
        Some(format!("that would climb by {}, and the most is 1", height(at + way) - height(at)))
    };
    climb
        .drawn_on(&hill.map, |&at| at)
        .tiles(b'a'..=b'z', "height", Paint::Shaded)
        .painted_with(b'a'..=b'z')
        .refusing(too_steep)
        .fact("Height", move |&at| char::from(height(at)))
        .help("Climb to E. A step may go up by one letter at most, and down by any number.")
}
