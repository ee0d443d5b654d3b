//! Plays, records and draws any puzzle that has a scene or a film. It knows no puzzle, only a
//! [`Stage`](sleigh::scene::Stage), and it knows nothing of HTTP.
//!
//! The page in `../page` has no rules of its own: it draws what it is sent, and sends moves. This
//! crate works out the replies, in a worker behind the local server or as [WebAssembly](web).

mod board;
mod drawing;
mod film;
mod game;
mod opening;
mod page;
pub mod picture;
pub mod recorder;
mod trail;
mod watch;
pub mod web;
mod wire;

use protocol::{Job, Request};
use sleigh::Entry;
use worker::Reply;

pub use board::Board;
pub use film::{FLOOR, Film, Limits, Look, Looks, Patch, Source};
pub use game::{DoubleMove, Game, Round};
pub use trail::{Choice, Step, Trail};
pub use watch::methods_of;

/// Does any job.
pub fn answer(puzzle: &Entry, request: &Request) -> Reply {
    #[cfg(target_os = "linux")]
    if let Some(bytes) = request.max_bytes {
        // The system counts all of the solver's stack, used or not.
        let bytes = bytes + worker::STACK_BYTES as u64;
        // If this fails, the system has set a lower limit already.
        let _ = rlimit::Resource::DATA.set(bytes, bytes);
    }
    let parse = || puzzle.parse_with(&request.text, &request.parameters);
    match &request.job {
        Job::Routes { parts } => drawing::routes(&*parse()?, parts),
        Job::Render { part, method, output } => {
            drawing::render(puzzle, &*parse()?, *part, method.as_deref(), *output)
        }
        _ => page::answer(puzzle, request),
    }
}
