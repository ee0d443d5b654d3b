//! The jobs that the page asks for.

use itertools::Itertools;
use protocol::{Job, Request};
use sleigh::scene::{Method, Stage};
use sleigh::{Entry, Error, Part, Result, Solver};
use worker::{Reply, json};

use crate::opening::{self, MAX_CELLS, fits};
use crate::{Film, Game, Limits, Source, methods_of, recorder, wire};

const MAX_MOVES: usize = 20_000;

/// The most frames of a film that the page holds, and the most runs of equal cells in them.
const MAX_FRAMES: usize = 1000;
const MAX_RUNS: usize = 4_000_000;

/// Does any job but those that draw for the commands, which the static site need not hold.
pub fn answer(puzzle: &Entry, request: &Request) -> Reply {
    let parse = || puzzle.parse_with(&request.text, &request.parameters);
    match &request.job {
        Job::Open {} => json(&opening::of(puzzle, &*parse()?, &request.text)),
        Job::Play { part, moves } => {
            let solver = parse()?;
            let stage = stage(&*solver, *part)?;
            let round = game(&*stage, moves)?.round()?;
            fits(round.board.size())?;
            json(&wire::Round::of(round, stage.style().has_map))
        }
        Job::Route { part, moves, method } => {
            let solver = parse()?;
            let stage = stage(&*solver, *part)?;
            let trail = game(&*stage, moves)?.route(search(&*stage, method)?)?;
            json(&wire::Route { trail: trail.as_ref().map(wire::Trail::from) })
        }
        Job::Search { part, method } => {
            let solver = parse()?;
            let stage = stage(&*solver, *part)?;
            wire::recording(
                &*stage,
                &recorder::record(&*stage, search(&*stage, method)?, MAX_CELLS)?,
            )
        }
        &Job::Film { part, is_still } => {
            let sources =
                part.map(Source::Part).into_iter().chain(Source::ALL).unique().collect_vec();
            let frames = if is_still { 1 } else { MAX_FRAMES };
            let limits = Limits { runs: MAX_RUNS, ..Limits::keeping(frames) };
            let film = Film::first_of(puzzle, &*parse()?, &sources, limits)?;
            wire::film(&film.ok_or_else(|| Error::Other("this input gives no frames".into()))?)
        }
        _ => worker::answer(puzzle, request),
    }
}

/// The scene of `part`. Without a part it is that of part 2, or else that of part 1.
pub fn stage_of(solver: &dyn Solver, part: Option<Part>) -> Option<Box<dyn Stage + '_>> {
    match part {
        Some(part) => solver.stage(part),
        None => solver.stage(Part::Two).or_else(|| solver.stage(Part::One)),
    }
}

/// The stage's search that has this `id`, or without one its first.
pub fn method_named(stage: &dyn Stage, id: Option<&str>) -> Option<Method> {
    match id {
        Some(id) => stage.searches().methods.iter().copied().find(|method| method.id() == id),
        None => methods_of(stage).first().copied(),
    }
}

fn stage(solver: &dyn Solver, part: Option<Part>) -> Result<Box<dyn Stage + '_>> {
    let missing = "this has no scene yet; the tutorial shows how to add one";
    let stage = stage_of(solver, part).ok_or_else(|| Error::Other(missing.into()))?;
    fits(stage.size())?;
    Ok(stage)
}

fn search(stage: &dyn Stage, id: &Option<String>) -> Result<Method> {
    let missing = || Error::Other("this puzzle has no such search".into());
    method_named(stage, id.as_deref()).ok_or_else(missing)
}

fn game<'a>(stage: &'a dyn Stage, moves: &[usize]) -> Result<Game<'a>> {
    if moves.len() > MAX_MOVES {
        return Err(Error::Other(format!("a game is limited to {MAX_MOVES} moves")));
    }
    Game::after(stage, moves)
}
