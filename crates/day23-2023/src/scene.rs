//! What to draw.

use sleigh::prelude::*;

use crate::parse::Forest;
use crate::rules::slope;

pub const ABOUT: About = About {
    lesson: 16,
    summary: "Take the longest walk through a forest, and enter no tile twice.",
    teaches: "The longest route is far harder to find than the shortest.",
    asks: [
        "Find the most steps when slopes can only be left downhill.",
        "Find the most steps when slopes are plain ground.",
    ],
};

pub fn drawn<'a>(
    walk: Rules<'a, impl Problem<State = Point> + 'a>,
    forest: &'a Forest,
    is_slippery: bool,
) -> impl Answer {
    let refusal = move |&at: &Point, way| {
        let down = slope(forest.map[at], is_slippery).filter(|&down| down != way)?;
        Some(format!("this slope can only be left by going {}", down.name()))
    };
    let help = match is_slippery {
        true => {
            "Take the longest walk from S to E, with no tile twice. Leave a slope as it points."
        }
        false => "Take the longest walk from S to E, and enter no tile twice. Slopes are dry.",
    };
    walk.drawn_on(&forest.map, |&at| at)
        .tile(Tile::new(b'#', "forest", Paint::Wall))
        .tile(Tile::new(b'.', "path", Paint::Floor))
        .tiles(*b"<>^v", "slope", if is_slippery { Paint::Water } else { Paint::Rough })
        .painted_with(*b".#<>^v")
        .landmark(forest.start, Tile::new(b'S', "start", Paint::Start))
        .landmark(forest.end, Tile::new(b'E', "end", Paint::Goal))
        .refusing(refusal)
        .help(help)
}
