//! Answers the requests of the simulator's page, for one puzzle. It knows nothing of HTTP, and so
//! serves both the local server and, as WebAssembly, the [static site](web).
//!
//! Nothing is kept between requests, so each carries the input's text and the moves so far. What a
//! user can cause, such as a bad input or a spent budget, is a normal reply with an `error` field.

mod listing;
mod opening;
pub mod web;
mod wire;

use std::collections::BTreeMap;
use std::time::Instant;

use serde::{Deserialize, Serialize};
use sleigh::scene::Method;
use sleigh::stage::{Board, Stage};
use sleigh::{Budget, Entry, Error, Part, Result, Solver};

pub use listing::Listing;

/// The size of the largest request.
pub const MOST_BYTES: usize = 4 << 20;
const MOST_STATES: u64 = 5_000_000;
const MOST_CELLS: usize = 4_000_000;
const MOST_MOVES: usize = 20_000;
const MOST_SCALE: usize = 10;

/// What the page asks for.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// The text of the example, or of a generated input.
    Input,
    /// Whether an input is accepted, and how each part of it looks.
    Open,
    /// Both answers, by the tuned solver.
    Solve,
    /// The game after some moves.
    Play,
    /// The best route from where some moves lead.
    Route,
    /// A recording of a search.
    Search,
}

/// The body of every request. Each action reads the fields that it needs.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Request {
    /// The name of the puzzle's crate.
    pub puzzle: String,
    /// Which input is wanted: `example`, `generated`, `sample` or `own`.
    pub source: String,
    text: String,
    /// Without them, the example has its own parameters and any other text the defaults.
    parameters: Option<BTreeMap<String, i64>>,
    /// 1 or 2. Without it, the scene is that of part 2, or else that of part 1.
    part: Option<u8>,
    moves: Vec<usize>,
    method: Option<String>,
    seed: u64,
    scale: usize,
}

impl Request {
    /// The budget for this request. A `limit` replaces the usual one.
    pub fn budget(&self, action: Action, limit: Option<u64>) -> Budget {
        // Tuned solvers have limits of their own, and trying routes one by one takes no memory.
        let keeps_own =
            action == Action::Solve || self.method.as_deref() == Some(Method::LongestSimple.id());
        Budget::new(limit.or((!keeps_own).then_some(MOST_STATES)))
    }
}

/// The body of a reply.
pub struct Reply {
    /// Whether it is JSON. If not, it is a recording.
    pub is_json: bool,
    /// Its bytes.
    pub body: Vec<u8>,
}

impl Reply {
    /// The reply that gives an input's text and the parameters set for it, or says why there is none.
    pub fn input(input: Result<(String, Vec<(String, i64)>)>) -> Self {
        match input {
            Ok((text, set)) => {
                let parameters =
                    set.into_iter().map(|(name, value)| (name.replace('_', "-"), value));
                Self::json(&wire::Input { text, parameters: parameters.collect() })
            }
            Err(error) => Self::error(&error),
        }
    }

    fn error(error: &Error) -> Self {
        Self::json(&wire::Refusal::from(error))
    }

    fn json(value: &impl Serialize) -> Self {
        Self { is_json: true, body: wire::json(value) }
    }
}

/// Answers one request. The caller applies [its budget](Request::budget).
pub fn answer(puzzle: &Entry, action: Action, request: &Request) -> Reply {
    let reply = match action {
        Action::Input => input(puzzle, request),
        Action::Open => {
            parse(puzzle, request).map(|solver| Reply::json(&opening::of(&*solver, &request.text)))
        }
        Action::Solve => solve(puzzle, request),
        Action::Play => on_stage(puzzle, request, |stage, _| {
            let round = stage.play(&request.moves)?;
            fits(size(&round.board))?;
            Ok(Reply::json(&wire::Round::new(&round, stage)))
        }),
        Action::Route => on_stage(puzzle, request, |stage, method| {
            let trail = stage.route(&request.moves, method)?;
            Ok(Reply::json(&wire::Route { trail: trail.as_ref().map(wire::Trail::from) }))
        }),
        Action::Search => on_stage(puzzle, request, |stage, method| {
            let recording = recorder::record_within(stage.footage(method), method, MOST_CELLS)?;
            Ok(Reply { is_json: false, body: wire::recording(&recording) })
        }),
    };
    reply.unwrap_or_else(|error| Reply::error(&error))
}

fn input(puzzle: &Entry, request: &Request) -> Result<Reply> {
    match (request.source.as_str(), puzzle.example) {
        ("example", Some(example)) => {
            let given = puzzle.example_parameters.iter();
            let parameters = given.map(|&(name, value)| (name.into(), value)).collect();
            Ok(Reply::input(Ok((example.into(), parameters))))
        }
        ("generated", _) => {
            sleigh::check_scale(request.scale, MOST_SCALE)?;
            let text = puzzle.generate(request.seed, request.scale)?;
            let needed = puzzle.needed_parameters(&text);
            Ok(Reply::input(Ok((text, needed))))
        }
        _ => Err(Error::Other("there is no such input".into())),
    }
}

fn parse(puzzle: &Entry, Request { text, parameters, .. }: &Request) -> Result<Box<dyn Solver>> {
    match parameters {
        Some(given) => puzzle.parse_with(text, &Vec::from_iter(given.clone())),
        None if puzzle.example == Some(text) => puzzle.parse_with(text, puzzle.example_parameters),
        None => puzzle.parse(text),
    }
}

fn solve(puzzle: &Entry, request: &Request) -> Result<Reply> {
    // WebAssembly has no clock, so there the page times the whole request.
    let begun = (!cfg!(target_family = "wasm")).then(Instant::now);
    let both = parse(puzzle, request)?.both();
    let micros = begun.map(|begun| begun.elapsed().as_micros() as u64);
    let parts = both.into_iter().take(puzzle.date.parts().len()).map(wire::Answer::from).collect();
    Ok(Reply::json(&wire::Answers { parts, micros }))
}

/// Parses the request's input, and runs `work` on its scene if that is within the limits.
fn on_stage(
    puzzle: &Entry,
    request: &Request,
    work: impl FnOnce(&dyn Stage, Method) -> Result<Reply>,
) -> Result<Reply> {
    if request.moves.len() > MOST_MOVES {
        return Err(Error::Other(format!("a game is limited to {MOST_MOVES} moves")));
    }
    let solver = parse(puzzle, request)?;
    let stage = match request.part {
        None => solver.stage(),
        Some(number @ (1 | 2)) => solver.stage_of(Part::BOTH[usize::from(number - 1)]),
        Some(_) => return Err(Error::Other("a part is 1 or 2".into())),
    };
    let no_scene =
        || format!("{} has no scene yet; the tutorial shows how to add one", puzzle.name);
    let stage = stage.ok_or_else(|| Error::Other(no_scene()))?;
    fits(stage.extent())?;
    let mut methods = stage.presentation().methods.iter();
    let method = methods.find(|method| request.method.as_ref().is_none_or(|id| id == method.id()));
    work(&*stage, *method.ok_or_else(|| Error::Other("this puzzle has no such search".into()))?)
}

fn size(board: &Board) -> (usize, usize) {
    (board.glyphs.width(), board.glyphs.height())
}

fn fits((width, height): (usize, usize)) -> Result<()> {
    let refusal = || {
        format!("a map of {width} x {height} is past the simulator's limit of {MOST_CELLS} cells")
    };
    if width.saturating_mul(height) <= MOST_CELLS { Ok(()) } else { Err(Error::Other(refusal())) }
}
