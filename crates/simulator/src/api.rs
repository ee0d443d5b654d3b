//! The routes that the page calls. Error statuses are only for requests that it would not send.

use std::sync::Arc;

use axum::extract::State;
use axum::extract::rejection::JsonRejection;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router};
use game::{Action, Reply, Request};
use serde_json::{Value, json};
use sleigh::Error;
use tokio::sync::Semaphore;

use crate::{Playable, Shelf, Source};

pub const MOST_BODY_BYTES: usize = 4 << 20;
const MOST_JOBS: usize = 8;

struct Server {
    puzzles: Vec<Playable>,
    shelf: Box<dyn Shelf>,
    jobs: Arc<Semaphore>,
}

pub fn routes(puzzles: Vec<Playable>, shelf: impl Shelf) -> Router {
    let jobs = Arc::new(Semaphore::new(MOST_JOBS));
    Router::new()
        .route("/api/puzzles", get(list))
        .route("/api/input", job(Action::Input))
        .route("/api/play", job(Action::Play))
        .route("/api/route", job(Action::Route))
        .route("/api/search", job(Action::Search))
        .with_state(Arc::new(Server { puzzles, shelf: Box::new(shelf), jobs }))
}

async fn list(State(server): State<Arc<Server>>) -> Json<Value> {
    let describe = |puzzle: &Playable| {
        let has = |source| server.shelf.has(puzzle.date, source);
        let sources = [
            ("example", puzzle.has_example),
            ("sample", has(Source::Sample)),
            ("own", has(Source::Own)),
        ];
        let sources: Vec<_> =
            sources.iter().filter(|source| source.1).map(|source| source.0).collect();
        let date = puzzle.date.to_string();
        json!({ "name": puzzle.name, "date": date, "title": puzzle.title, "sources": sources })
    };
    let puzzles: Value = server.puzzles.iter().map(describe).collect();
    Json(json!({ "puzzles": puzzles, "mostBytes": MOST_BODY_BYTES }))
}

/// A route whose work runs on a thread of its own, so that a slow request holds up no other.
fn job(action: Action) -> MethodRouter<Arc<Server>> {
    post(move |State(server), body| async move {
        respond(server, action, body)
            .await
            .map_err(|(status, error)| (status, Json(json!({ "error": error }))))
    })
}

async fn respond(
    server: Arc<Server>,
    action: Action,
    body: Result<Json<Request>, JsonRejection>,
) -> Result<Response, (StatusCode, String)> {
    let Json(request) = body.map_err(|refusal| match refusal.status() {
        status @ StatusCode::PAYLOAD_TOO_LARGE => {
            (status, "the request is past the simulator's limit of 4 MiB".into())
        }
        status => (status, refusal.body_text()),
    })?;
    let index = server.puzzles.iter().position(|puzzle| puzzle.name == request.puzzle);
    let index = index.ok_or((StatusCode::NOT_FOUND, "there is no such puzzle".into()))?;
    let busy = "too many searches are running; try again in a moment";
    let permit = server.jobs.clone().try_acquire_owned();
    let permit = permit.map_err(|_| (StatusCode::SERVICE_UNAVAILABLE, busy.into()))?;

    let done = tokio::task::spawn_blocking(move || {
        let (_permit, puzzle) = (permit, &server.puzzles[index]);
        let stored =
            |source| Reply::input(server.shelf.read(puzzle.date, source).map_err(Error::Other));
        match (action, request.source.as_str()) {
            (Action::Input, "sample") => Ok(stored(Source::Sample)),
            (Action::Input, "own") => Ok(stored(Source::Own)),
            _ => (puzzle.answer)(action, request),
        }
    });
    let panicked = "the puzzle's code panicked; the terminal has the details";
    let reply = done.await.unwrap_or_else(|_| Err(panicked.into()));
    let reply = reply.map_err(|error| (StatusCode::INTERNAL_SERVER_ERROR, error))?;
    let kind = if reply.is_json { "application/json" } else { "application/octet-stream" };
    Ok(([(CONTENT_TYPE, kind)], reply.body).into_response())
}
