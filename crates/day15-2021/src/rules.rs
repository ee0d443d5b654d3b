//! The puzzle as a search problem, and what to draw.

use std::rc::Rc;

use sleigh::prelude::*;

fn whole_cave(cavern: &Grid<u8>) -> Grid<u8> {
    let (width, height) = (cavern.width() as i32, cavern.height() as i32);
    Grid::from_fn(5 * cavern.width(), 5 * cavern.height(), |at| {
        let risk = cavern[Point::new(at.x % width, at.y % height)];
        let rise = (at.x / width + at.y / height) as u8;
        (risk + rise - 1) % 9 + 1
    })
}

fn crossing(cave: Grid<u8>) -> impl Answer {
    let (exit, width, cave) = (cave.corner(), cave.width(), Rc::new(cave));
    let risks = Rc::clone(&cave);
    let moves = move |at: &Point| {
        let steps = at.neighbours().map(|next| Some((next, Cost::from(*risks.get(next)?))));
        steps.into_iter().flatten()
    };
    let crossing = search::weighted([Point::ORIGIN], moves)
        .to(move |&at| at == exit)
        .guided(move |at| at.distance(exit))
        .indexed(move |at| Some(at.y as usize * width + at.x as usize));
    Rules::cheapest(crossing)
        .drawn_on(cave, |&at| at)
        .tiles(b'1'..=b'9', "risk", Paint::Shaded)
        .painted_with(b'1'..=b'9')
        .corner_to_corner()
        .unit("risk points")
        .help("Walk from S to E at the lowest risk. Each step costs the digit that it enters.")
}

pub fn rules1(cavern: &Grid<u8>) -> Result<impl Answer> {
    Ok(crossing(cavern.clone()))
}

pub fn rules2(cavern: &Grid<u8>) -> Result<impl Answer> {
    Ok(crossing(whole_cave(cavern)))
}
