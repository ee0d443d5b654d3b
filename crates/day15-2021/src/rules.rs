//! The puzzle as a search problem.

use sleigh::prelude::*;

use crate::parse::Cavern;
use crate::scene::drawn;

/// The risks of part 2.
fn whole_cave(Cavern { risks }: &Cavern) -> Grid<u8> {
    let (width, height) = (risks.width() as i32, risks.height() as i32);
    Grid::from_fn(5 * risks.width(), 5 * risks.height(), |at| {
        let risk = risks[Point::new(at.x % width, at.y % height)];
        let rise = (at.x / width + at.y / height) as u8;
        (risk + rise - 1) % 9 + 1
    })
}

fn crossing(risks: Grid<u8>) -> Rules<'static, impl Problem<State = Point>> {
    // The closure takes the risks, so `on_grid` gets a grid of their size.
    let (exit, shape) = (risks.corner(), risks.map(|_| ()));
    let moves = move |at: &Point| {
        let steps = at.neighbours().map(|next| Some((next, Cost::from(*risks.get(next)?))));
        steps.into_iter().flatten()
    };
    let crossing = search::weighted([Point::ORIGIN], moves)
        .to(move |&at| at == exit)
        .guided(move |at| at.distance(exit))
        .on_grid(&shape);
    Rules::cheapest(crossing)
}

/// The lowest total risk.
pub fn rules1(Cavern { risks }: &Cavern) -> Result<impl Answer> {
    Ok(drawn(crossing(risks.clone()), risks.clone()))
}

/// The lowest total risk across 5 x 5 copies.
pub fn rules2(cavern: &Cavern) -> Result<impl Answer> {
    let risks = whole_cave(cavern);
    Ok(drawn(crossing(risks.clone()), risks))
}
