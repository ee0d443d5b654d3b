//! The static site's side of the handler: a WebAssembly module that answers the page's requests.
//!
//! The page's worker and the module pass bytes through one buffer. The worker calls `reserve` and
//! writes a request there, as the JSON of an action and a body. `answer` puts the reply in its
//! place, and `start` and `length` say where that is. After a panic, the buffer holds the message.

use std::cell::RefCell;

use sleigh::{Entry, Error};

use crate::{Action, Listing, Reply, Request};

/// A puzzle on the static site, with the text of its sample if it has one.
pub type Hosted = (&'static Entry, Option<&'static str>);

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes the crate in which it stands a module for the page, with these [`Hosted`] puzzles.
#[macro_export]
macro_rules! host {
    ($($puzzle:expr),* $(,)?) => {
        // Only these attributes can export a function. They count as unsafe because two symbols
        // could share a name. That cannot happen here, as nothing else uses the prefix.
        #[unsafe(no_mangle)]
        extern "C" fn sleigh_reserve(length: usize) {
            $crate::web::reserve(length);
        }

        #[unsafe(no_mangle)]
        extern "C" fn sleigh_answer() -> bool {
            $crate::web::answer_buffer(&[$($puzzle),*])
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

#[doc(hidden)]
pub fn reserve(length: usize) {
    BUFFER.set(vec![0; length]);
}

/// The buffer's address and length.
#[doc(hidden)]
pub fn place() -> (usize, usize) {
    BUFFER.with_borrow_mut(|buffer| (buffer.as_mut_ptr().expose_provenance(), buffer.len()))
}

/// Replaces the request in the buffer with its reply, and says whether that is JSON.
#[doc(hidden)]
pub fn answer_buffer(puzzles: &[Hosted]) -> bool {
    std::panic::set_hook(Box::new(|panic| {
        BUFFER.set(format!("the solver {panic}").replacen('\n', " ", 1).into_bytes());
    }));
    let reply = match serde_json::from_slice(&BUFFER.take()) {
        Ok((route, request)) => answer(puzzles, route, &request),
        Err(error) => Reply::error(&Error::Other(error.to_string())),
    };
    BUFFER.set(reply.body);
    reply.is_json
}

/// Without an action, the request is for the list.
fn answer(puzzles: &[Hosted], action: Option<Action>, request: &Request) -> Reply {
    let Some(action) = action else {
        return Reply::list(&Vec::from_iter(puzzles.iter().map(listing)));
    };
    match puzzles.iter().find(|(puzzle, _)| puzzle.name == request.puzzle) {
        None => Reply::error(&Error::Other("there is no such puzzle".into())),
        Some(&(_, Some(sample))) if action == Action::Input && request.source == "sample" => {
            Reply::input(Ok((sample.into(), Vec::new())))
        }
        Some((puzzle, _)) => {
            request.budget(action, None).apply(|| crate::answer(puzzle, action, request))
        }
    }
}

fn listing((puzzle, sample): &Hosted) -> Listing {
    let mut listing = Listing::of(puzzle);
    listing.sources.extend(sample.map(|_| "sample".into()));
    listing
}
