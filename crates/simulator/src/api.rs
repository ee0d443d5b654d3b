//! The requests that the page makes.
//!
//! What a user can cause, such as a bad input or a spent budget, is a normal reply with an `error`
//! field. Error statuses are for requests that the page would not send.

use std::sync::Arc;

use axum::extract::State;
use axum::extract::rejection::JsonRejection;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router};
use puzzle::scene::Method;
use puzzle::stage::Stage;
use puzzle::{Budget, Entry, Error, Result};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::Semaphore;

use crate::{Shelf, Source, wire};

pub const MOST_BODY_BYTES: usize = 4 << 20;
const MOST_STATES: u64 = 5_000_000;
const MOST_CELLS: usize = 4_000_000;
const MOST_MOVES: usize = 20_000;
const MOST_SCALE: usize = 10;
const MOST_JOBS: usize = 8;

pub struct Server {
    puzzles: Vec<&'static Entry>,
    shelf: Box<dyn Shelf>,
    states: u64,
    jobs: Arc<Semaphore>,
}

/// The body of every request; each reads the fields that it needs.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Request {
    puzzle: String,
    text: String,
    moves: Vec<usize>,
    method: Option<String>,
    source: String,
    seed: u64,
    scale: usize,
}

pub fn routes() -> Router<Arc<Server>> {
    Router::new()
        .route("/api/puzzles", get(puzzles))
        .route("/api/input", job(input))
        .route("/api/play", job(play))
        .route("/api/route", job(route))
        .route("/api/search", job(search))
}

async fn puzzles(State(server): State<Arc<Server>>) -> Json<Value> {
    let describe = |puzzle: &&Entry| {
        let has = |source| server.shelf.has(puzzle.date, source);
        let sources = [
            ("example", puzzle.example.is_some()),
            ("sample", has(Source::Sample)),
            ("own", has(Source::Own)),
        ];
        let sources: Vec<_> =
            sources.iter().filter(|source| source.1).map(|source| source.0).collect();
        json!({ "name": puzzle.name, "date": puzzle.date.to_string(), "title": puzzle.title, "sources": sources })
    };
    Json(
        json!({ "puzzles": server.puzzles.iter().map(describe).collect::<Value>(), "mostBytes": MOST_BODY_BYTES }),
    )
}

/// A route whose `work` runs on a thread of its own, so that a slow one holds up no other.
fn job(work: fn(&Server, &Entry, &Request) -> Result<Response>) -> MethodRouter<Arc<Server>> {
    let refuse =
        |status: StatusCode, error: &str| (status, Json(json!({ "error": error }))).into_response();
    post(
        move |State(server): State<Arc<Server>>,
              body: std::result::Result<Json<Request>, JsonRejection>| async move {
            let request = match body {
                Ok(Json(request)) => request,
                Err(refusal) if refusal.status() == StatusCode::PAYLOAD_TOO_LARGE => {
                    return refuse(
                        refusal.status(),
                        "the request is past the simulator's limit of 4 MiB",
                    );
                }
                Err(refusal) => return refuse(refusal.status(), &refusal.body_text()),
            };
            let Some(&puzzle) = server.puzzles.iter().find(|puzzle| puzzle.name == request.puzzle)
            else {
                return refuse(StatusCode::NOT_FOUND, "there is no such puzzle");
            };
            let Ok(permit) = server.jobs.clone().try_acquire_owned() else {
                return refuse(
                    StatusCode::SERVICE_UNAVAILABLE,
                    "too many searches are running; try again in a moment",
                );
            };
            let done = tokio::task::spawn_blocking(move || {
                let _permit = permit;
                work(&server, puzzle, &request)
                    .unwrap_or_else(|error| Json(wire::error(&error)).into_response())
            });
            let panicked = "the puzzle's code panicked; the terminal has the details";
            done.await.unwrap_or_else(|_| refuse(StatusCode::INTERNAL_SERVER_ERROR, panicked))
        },
    )
}

fn input(server: &Server, puzzle: &Entry, request: &Request) -> Result<Response> {
    let stored = |source| server.shelf.read(puzzle.date, source).map_err(Error::Other);
    let text = match (request.source.as_str(), puzzle.example) {
        ("example", Some(example)) => example.into(),
        ("sample", _) => stored(Source::Sample)?,
        ("own", _) => stored(Source::Own)?,
        ("generated", _) => {
            puzzle::check_scale(request.scale, MOST_SCALE)?;
            puzzle.generate(request.seed, request.scale)?
        }
        _ => return Err(Error::Other("there is no such input".into())),
    };
    Ok(Json(json!({ "text": text })).into_response())
}

fn play(server: &Server, puzzle: &Entry, request: &Request) -> Result<Response> {
    server.on_stage(puzzle, request, |stage, _| {
        let round = stage.play(&request.moves)?;
        fits((round.board.glyphs.width(), round.board.glyphs.height()))?;
        Ok(Json(wire::round(&round, stage)).into_response())
    })
}

fn route(server: &Server, puzzle: &Entry, request: &Request) -> Result<Response> {
    server.on_stage(puzzle, request, |stage, method| {
        let trail = stage.route(&request.moves, method)?;
        Ok(Json(json!({ "trail": trail.as_ref().map(wire::trail) })).into_response())
    })
}

fn search(server: &Server, puzzle: &Entry, request: &Request) -> Result<Response> {
    server.on_stage(puzzle, request, |stage, method| {
        let recording = stage.record(method)?;
        fits((recording.board.glyphs.width(), recording.board.glyphs.height()))?;
        Ok(wire::recording(&recording).into_response())
    })
}

impl Server {
    pub fn new(puzzles: &[&'static Entry], shelf: impl Shelf, budget: Option<u64>) -> Self {
        let (states, jobs) = (budget.unwrap_or(MOST_STATES), Arc::new(Semaphore::new(MOST_JOBS)));
        Self { puzzles: puzzles.into(), shelf: Box::new(shelf), states, jobs }
    }

    /// Parses the request's input, and runs `work` on its scene within the limits.
    fn on_stage(
        &self,
        puzzle: &Entry,
        request: &Request,
        work: impl FnOnce(&dyn Stage, Method) -> Result<Response>,
    ) -> Result<Response> {
        if request.moves.len() > MOST_MOVES {
            return Err(Error::Other(format!("a game is limited to {MOST_MOVES} moves")));
        }
        Budget::new(Some(self.states)).apply(|| {
            let solver = puzzle.parse(&request.text)?;
            let no_scene = || {
                Error::Other(format!(
                    "{} has no scene yet; docs/tutorial.md shows how to add one",
                    puzzle.name
                ))
            };
            let stage = solver.stage().ok_or_else(no_scene)?;
            fits(stage.extent())?;
            let mut methods = stage.presentation().methods.iter();
            let method =
                methods.find(|method| request.method.as_ref().is_none_or(|id| id == method.id()));
            work(
                &*stage,
                *method.ok_or_else(|| Error::Other("this puzzle has no such search".into()))?,
            )
        })
    }
}

fn fits((width, height): (usize, usize)) -> Result<()> {
    let refusal = || {
        format!("a map of {width} x {height} is past the simulator's limit of {MOST_CELLS} cells")
    };
    if width.saturating_mul(height) <= MOST_CELLS { Ok(()) } else { Err(Error::Other(refusal())) }
}
