//! Answers the requests of the simulator's page, for one puzzle. It knows nothing of HTTP.
//!
//! Nothing is kept between requests, so each carries the input's text and the moves so far. What a
//! user can cause, such as a bad input or a spent budget, is a normal reply with an `error` field.

mod wire;

use serde::{Deserialize, Serialize};
use sleigh::scene::Method;
use sleigh::stage::{Board, Stage};
use sleigh::{Entry, Error, Result};

/// The default budget of a search.
pub const MOST_STATES: u64 = 5_000_000;
const MOST_CELLS: usize = 4_000_000;
const MOST_MOVES: usize = 20_000;
const MOST_SCALE: usize = 10;

/// What the page asks for.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// The text of the example, or of a generated input.
    Input,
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
    moves: Vec<usize>,
    method: Option<String>,
    seed: u64,
    scale: usize,
}

/// The body of a reply.
pub struct Reply {
    /// Whether it is JSON. If not, it is a recording.
    pub is_json: bool,
    /// Its bytes.
    pub body: Vec<u8>,
}

impl Reply {
    /// The reply that gives an input's text, or says why there is none.
    pub fn input(text: Result<String>) -> Self {
        text.map_or_else(|error| Self::error(&error), |text| Self::json(&wire::Input { text }))
    }

    fn error(error: &Error) -> Self {
        Self::json(&wire::Refusal::from(error))
    }

    fn json(value: &impl Serialize) -> Self {
        Self { is_json: true, body: wire::json(value) }
    }
}

/// Answers one request. The caller sets the budget.
pub fn answer(puzzle: &Entry, action: Action, request: &Request) -> Reply {
    let reply = match action {
        Action::Input => Ok(Reply::input(input(puzzle, request))),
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
            let recording = recorder::record(stage.footage(method), method)?;
            fits(size(&recording.board))?;
            Ok(Reply { is_json: false, body: wire::recording(&recording) })
        }),
    };
    reply.unwrap_or_else(|error| Reply::error(&error))
}

fn input(puzzle: &Entry, request: &Request) -> Result<String> {
    match (request.source.as_str(), puzzle.example) {
        ("example", Some(example)) => Ok(example.into()),
        ("generated", _) => {
            sleigh::check_scale(request.scale, MOST_SCALE)?;
            puzzle.generate(request.seed, request.scale)
        }
        _ => Err(Error::Other("there is no such input".into())),
    }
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
    let is_example = puzzle.example == Some(&request.text);
    let settings = if is_example { puzzle.example_parameters } else { &[] };
    let solver = puzzle.parse_with(&request.text, settings)?;
    let no_scene =
        || format!("{} has no scene yet; the tutorial shows how to add one", puzzle.name);
    let stage = solver.stage().ok_or_else(|| Error::Other(no_scene()))?;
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
