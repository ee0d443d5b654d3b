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
use serde_json::json;
use sleigh::Error;
use tokio::sync::Semaphore;

use crate::{Playable, Shelf, Source};

/// How many requests are worked on at once. With a limit on each, this bounds the memory of all.
const MOST_JOBS: usize = 4;
/// How many more may wait for their turn.
const MOST_WAITING: usize = 28;

struct Server {
    puzzles: Vec<Playable>,
    shelf: Box<dyn Shelf>,
    budget: Option<u64>,
    admitted: Semaphore,
    jobs: Arc<Semaphore>,
}

pub fn routes(puzzles: Vec<Playable>, shelf: impl Shelf, budget: Option<u64>) -> Router {
    let admitted = Semaphore::new(MOST_JOBS + MOST_WAITING);
    let jobs = Arc::new(Semaphore::new(MOST_JOBS));
    Router::new()
        .route("/api/puzzles", get(list))
        .route("/api/input", job(Action::Input))
        .route("/api/open", job(Action::Open))
        .route("/api/solve", job(Action::Solve))
        .route("/api/play", job(Action::Play))
        .route("/api/route", job(Action::Route))
        .route("/api/search", job(Action::Search))
        .with_state(Arc::new(Server { puzzles, shelf: Box::new(shelf), budget, admitted, jobs }))
}

async fn list(State(server): State<Arc<Server>>) -> Response {
    let describe = |puzzle: &Playable| {
        let stored = [("sample", Source::Sample), ("own", Source::Own)].into_iter();
        let stored = stored.filter(|&(_, source)| server.shelf.has(puzzle.date, source));
        let mut listing = puzzle.listing.clone();
        listing.sources.extend(stored.map(|(name, _)| name.into()));
        listing
    };
    send(Reply::list(&Vec::from_iter(server.puzzles.iter().map(describe))))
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
    let index = server.puzzles.iter().position(|puzzle| puzzle.listing.name == request.puzzle);
    let index = index.ok_or((StatusCode::NOT_FOUND, "there is no such puzzle".into()))?;
    let busy = "too many searches are running; try again in a moment";
    let admitted = server.admitted.try_acquire();
    let _admitted = admitted.map_err(|_| (StatusCode::SERVICE_UNAVAILABLE, busy.into()))?;
    let permit = server.jobs.clone().acquire_owned().await;

    let (server, budget) = (server.clone(), request.budget(action, server.budget));
    // This future is dropped when the browser hangs up, and the work must then stop.
    let _wanted = scopeguard::guard(budget.clone(), |budget| budget.cancel());
    let done = tokio::task::spawn_blocking(move || {
        let (_permit, puzzle) = (permit, &server.puzzles[index]);
        let stored =
            |source| Reply::input(server.shelf.read(puzzle.date, source).map_err(Error::Other));
        match (action, request.source.as_str()) {
            (Action::Input, "sample") => Ok(stored(Source::Sample)),
            (Action::Input, "own") => Ok(stored(Source::Own)),
            _ => (puzzle.answer)(action, request, &budget),
        }
    });
    let panicked = "the puzzle's code panicked; the terminal has the details";
    let reply = done.await.unwrap_or_else(|_| Err(panicked.into()));
    reply.map(send).map_err(|error| (StatusCode::INTERNAL_SERVER_ERROR, error))
}

fn send(reply: Reply) -> Response {
    let kind = if reply.is_json { "application/json" } else { "application/octet-stream" };
    ([(CONTENT_TYPE, kind)], reply.body).into_response()
}
