//! The static site's side of the handler: a WebAssembly module that answers the page's requests.
//!
//! The page's worker and the module pass bytes through one buffer. The worker calls `reserve` and
//! writes a request there, as JSON. `answer` puts the reply in its
//! place, and `start` and `length` say where that is. After a panic, the buffer holds the message.

use std::cell::RefCell;

use protocol::{Catalogue, FailureKind, Input, Job, Listing, Request};
use sleigh::{Budget, Entry};
use worker::{Reply, json};

use crate::page;

/// A puzzle on the static site, with the text of its sample if it has one.
pub type Hosted = (&'static Entry, Option<&'static str>);

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes the crate in which it stands a module for the page, with this title and these [`Hosted`] puzzles.
#[macro_export]
macro_rules! host {
    ($title:expr, $($puzzle:expr),* $(,)?) => {
        // Only these attributes can export a function. They count as unsafe because two symbols
        // could share a name. That cannot happen here, as nothing else uses the prefix.
        #[unsafe(no_mangle)]
        extern "C" fn sleigh_reserve(length: usize) {
            $crate::web::reserve(length);
        }

        #[unsafe(no_mangle)]
        extern "C" fn sleigh_answer() -> bool {
            $crate::web::answer_buffer($title, &[$($puzzle),*])
        }

        #[unsafe(no_mangle)]
        extern "C" fn sleigh_start() -> usize {
            $crate::web::place().0
        }

        #[unsafe(no_mangle)]
        extern "C" fn sleigh_length() -> usize {
            $crate::web::place().1
        }
    };
}

/// Makes the buffer this long.
pub fn reserve(length: usize) {
    BUFFER.set(vec![0; length]);
}

/// The buffer's address and length.
pub fn place() -> (usize, usize) {
    BUFFER.with_borrow_mut(|buffer| (buffer.as_mut_ptr().expose_provenance(), buffer.len()))
}

/// Replaces the request in the buffer with its reply, and says whether that is JSON.
pub fn answer_buffer(title: Option<&str>, puzzles: &[Hosted]) -> bool {
    std::panic::set_hook(Box::new(|panic| {
        BUFFER.set(format!("the solver {panic}").replacen('\n', " ", 1).into_bytes());
    }));
    let (reply, is_json) = match serde_json::from_slice::<Option<Request>>(&BUFFER.take()) {
        Ok(Some(mut request)) => {
            let text = std::mem::take(&mut request.text);
            request.set_text(&text);
            (answer(puzzles, &request), request.job.replies_in_json())
        }
        // An empty request asks for the list.
        Ok(None) => (json(&Catalogue::of(title, puzzles.iter().flat_map(listing))), true),
        Err(error) => (Err(FailureKind::Other.saying(error)), true),
    };
    let is_json = is_json || reply.is_err();
    BUFFER.set(reply.or_else(|failure| json(&failure)).unwrap_or_default());
    is_json
}

/// Ends the module as a panic does, with this `message` for the page.
pub(crate) fn give_up(message: &str) -> ! {
    BUFFER.set(message.into());
    std::process::abort()
}

fn answer(puzzles: &[Hosted], request: &Request) -> Reply {
    let hosted = puzzles.iter().find(|(puzzle, _)| puzzle.name == request.puzzle);
    let (puzzle, sample) =
        hosted.ok_or_else(|| FailureKind::Other.saying("there is no such puzzle"))?;
    match (&request.job, sample) {
        (Job::Input { source }, &Some(sample)) if source == "sample" => {
            json(&Input { text: sample.into(), parameters: Vec::new() })
        }
        (job, _) => Budget::new(job.budget_on_page()).apply(|| page::answer(puzzle, request)),
    }
}

fn listing((puzzle, sample): &Hosted) -> sleigh::Result<Listing> {
    let mut listing = worker::listing(puzzle, &[])?;
    listing.sources.extend(sample.map(|_| "sample".into()));
    Ok(listing)
}
