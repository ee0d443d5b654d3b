//! What to draw.

use sleigh::prelude::*;

use crate::parse::City;
use crate::rules::{Crucible, Runs};

pub const ABOUT: About = About {
    lesson: 7,
    summary: "Push a crucible through a city, in straight runs of a limited length.",
    teaches: "A state can remember how it came.",
    asks: [
        "Find the least loss of heat, in runs of 1 to 3 blocks.",
        "Find the least loss of heat, in runs of 4 to 10 blocks.",
    ],
};

pub fn drawn<'a>(
    crossing: Rules<'a, impl Problem<State = Crucible> + 'a>,
    city: &'a City,
    Runs { min, max }: Runs,
) -> impl Answer {
    let refusal = move |crucible: &Crucible, way| match crucible.heading {
        ahead if way == ahead => Some(format!("it must turn after {max} blocks")),
        ahead if way == ahead.reverse() => Some("it cannot turn back".into()),
        _ => Some(format!("it must go {min} blocks straight before it turns")),
    };
    let end = city.losses.corner();
    let too_soon = move |&Crucible { at, run, .. }: &Crucible| {
        let why =
            format!("it needs {min} blocks in a straight line to stop on E, and has gone {run}");
        (at == end && (1..min).contains(&run)).then_some(why)
    };
    crossing
        .drawn_on(&city.losses, |crucible| crucible.at)
        .tiles(b'1'..=b'9', "heat lost", Paint::Shaded)
        .painted_with(b'1'..=b'9')
        .player(Player::Crucible)
        .corner_to_corner()
        .refusing(refusal)
        .remarking(too_soon)
        .fact("Run", move |Crucible { run, heading, .. }| {
            format!("{run} {} (of {min} to {max})", heading.name())
        })
        .unit("heat points")
        .help("Steer the crucible from S to E in straight runs. Each block costs its digit.")
}
