//! What to draw.

use sleigh::prelude::*;

pub const ABOUT: About = About {
    lesson: 5,
    summary: "Cross a cave in which every cell has its own risk.",
    teaches: "Dijkstra's search and A* handle steps that cost different amounts.",
    asks: [
        "Find the lowest total risk from corner to corner.",
        "Find the lowest total risk across 5 x 5 copies of the cave, each riskier than the last.",
    ],
};

pub fn drawn<'a>(
    crossing: Rules<'a, impl Problem<State = Point> + 'a>,
    risks: Grid<u8>,
) -> impl Answer {
    crossing
        .drawn_on(risks, |&at| at)
        .tiles(b'1'..=b'9', "risk", Paint::Shaded)
        .painted_with(b'1'..=b'9')
        .corner_to_corner()
        .unit("risk points")
        .help("Walk from S to E at the lowest risk. Each step costs the digit that it enters.")
}
