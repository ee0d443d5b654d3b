//! The routes that the page calls. What a user can cause, such as a bad input or a spent budget, is a
//! normal reply with an `error` field. Error statuses are for crashes, and for requests that the page
//! would not send.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use axum::extract::State;
use axum::extract::rejection::JsonRejection;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use protocol::{Catalogue, Date, Failure, FailureKind, Job, Listing, Request};
use tokio::sync::Semaphore;

use crate::parameters;
use crate::process::{self, Setup};
use crate::store::{Folder, Input};

/// How many requests are worked on at once, and the memory that each may take.
const MAX_JOBS: usize = 4;
const MAX_BYTES: u64 = 512 << 20;
/// How many more may wait for their turn.
const MAX_WAITING: usize = 28;

/// A puzzle that can run.
pub struct Puzzle {
    pub date: Date,
    pub program: PathBuf,
    pub listing: Listing,
}

struct Server {
    title: Option<String>,
    puzzles: Vec<Puzzle>,
    folder: Folder,
    budget: Option<u64>,
    admitted: Semaphore,
    jobs: Arc<Semaphore>,
}

type Refusal = (StatusCode, Json<Failure>);

pub fn routes(
    title: Option<String>,
    puzzles: Vec<Puzzle>,
    folder: Folder,
    budget: Option<u64>,
) -> Router {
    let admitted = Semaphore::new(MAX_JOBS + MAX_WAITING);
    let jobs = Arc::new(Semaphore::new(MAX_JOBS));
    Router::new()
        .route("/api/puzzles", get(list))
        // The body names the job. It is in the path too, only so that a browser's tools show it.
        .route("/api/{job}", post(respond))
        .with_state(Arc::new(Server { title, puzzles, folder, budget, admitted, jobs }))
}

async fn list(State(server): State<Arc<Server>>) -> Json<Catalogue> {
    Json(Catalogue::of(
        server.title.as_deref(),
        server.puzzles.iter().map(|puzzle| {
            let mut listing = puzzle.listing.clone();
            listing.sources.extend(server.stored(puzzle).into_iter().map(|(source, _)| source));
            listing
        }),
    ))
}

async fn respond(
    State(server): State<Arc<Server>>,
    body: Result<Json<Request>, JsonRejection>,
) -> Result<Response, Refusal> {
    let Json(request) = body.map_err(|rejection| match rejection.status() {
        status @ StatusCode::PAYLOAD_TOO_LARGE => {
            refusal(status, "the request is past the simulator's limit of 4 MiB")
        }
        status => refusal(status, rejection.body_text()),
    })?;
    let index = server.puzzles.iter().position(|puzzle| puzzle.listing.name == request.puzzle);
    let index = index.ok_or(refusal(StatusCode::NOT_FOUND, "there is no such puzzle"))?;
    let busy = "too many searches are running; try again in a moment";
    let admitted = server.admitted.try_acquire();
    let _admitted = admitted.map_err(|_| refusal(StatusCode::SERVICE_UNAVAILABLE, busy))?;
    let permit = server.jobs.clone().acquire_owned().await;

    // This future is dropped when the browser hangs up, and the work must then stop.
    let is_dropped = Arc::new(AtomicBool::new(false));
    let _guard = scopeguard::guard(is_dropped.clone(), |flag| flag.store(true, Ordering::Relaxed));
    let kind =
        if request.job.replies_in_json() { "application/json" } else { "application/octet-stream" };
    let server = server.clone();
    // The work runs on a thread of its own, so that a slow request holds up no other.
    let done = tokio::task::spawn_blocking(move || {
        let _permit = permit;
        server.answer(&server.puzzles[index], request, &is_dropped)
    });
    match done.await.unwrap_or_else(|error| Err(FailureKind::Panic.saying(error))) {
        Ok(bytes) => Ok(([(CONTENT_TYPE, kind)], bytes).into_response()),
        Err(failure) if matches!(failure.kind, FailureKind::Panic | FailureKind::Crash) => {
            Err((StatusCode::INTERNAL_SERVER_ERROR, Json(failure)))
        }
        Err(failure) => Ok(Json(failure).into_response()),
    }
}

fn refusal(status: StatusCode, cause: impl ToString) -> Refusal {
    (status, Json(FailureKind::Other.saying(cause)))
}

impl Server {
    fn answer(
        &self,
        puzzle: &Puzzle,
        mut request: Request,
        is_dropped: &AtomicBool,
    ) -> Result<Vec<u8>, Failure> {
        if let Job::Input { source } = &request.job
            && let Some((_, input)) = self.stored(puzzle).iter().find(|(name, _)| name == source)
        {
            return read(puzzle, input)
                .map_err(|error| FailureKind::Other.saying(format!("{error:#}")));
        }
        let budget = self.budget.or(request.job.budget_on_page());
        let text = std::mem::take(&mut request.text);
        request.max_bytes = Some(MAX_BYTES);
        let reason_to_stop =
            |_| is_dropped.load(Ordering::Relaxed).then(|| "the page has stopped waiting".into());
        process::ask(
            &puzzle.program,
            request,
            &text,
            Setup { budget, shares_stdin: false },
            reason_to_stop,
        )
    }

    /// The inputs that a request can name, each with its name. Nothing else on disk can be asked for.
    fn stored(&self, &Puzzle { date, .. }: &Puzzle) -> Vec<(String, Input)> {
        let example = |(number, path)| (format!("stored-{number}"), Input::Stored(path));
        let examples = self.folder.numbered_examples(date).unwrap_or_default();
        let mut stored: Vec<_> = examples.into_iter().map(example).collect();
        stored.extend(self.folder.sample(date).map(|input| ("sample".into(), input)));
        stored.extend(self.folder.own_input(date).map(|input| ("own".into(), input)));
        stored
    }
}

fn read(puzzle: &Puzzle, input: &Input) -> anyhow::Result<Vec<u8>> {
    let text = input.text()?;
    let parameters = parameters::of_input(&puzzle.listing, &input.known(&text)?, input)?;
    Ok(serde_json::to_vec(&protocol::Input { text, parameters })?)
}
