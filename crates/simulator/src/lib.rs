//! A local web server and its page, on which any puzzle with a scene can be played and watched.
//!
//! The page has no rules of its own: it draws what it is sent, and sends moves. The `game` crate
//! works out the replies, behind this server or as WebAssembly in a static site. The routes serve
//! this page alone.

mod api;
mod guard;
mod page;

use std::io;
use std::net::TcpListener;

use axum::extract::DefaultBodyLimit;
use axum::{Router, middleware};
use game::{Action, Listing, Reply, Request};
use sleigh::{Budget, Date, Entry};

#[doc(hidden)]
pub use page::{MODULE, is_static_site, static_files};

/// Where the simulator finds inputs that it does not make itself.
pub trait Shelf: Send + Sync + 'static {
    /// Whether there is such an input.
    fn has(&self, date: Date, source: Source) -> bool;

    /// Its text and the parameters that are set for it, or why those cannot be had.
    fn read(&self, date: Date, source: Source) -> Result<(String, Vec<(String, i64)>), String>;
}

/// One of a puzzle's stored inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The full-size sample.
    Sample,
    /// The user's own.
    Own,
}

/// A puzzle as the server knows it. Its code may run in another process.
#[doc(hidden)]
pub struct Playable {
    pub date: Date,
    pub listing: Listing,
    pub answer: Box<Answer>,
}

/// Gives the reply to a request within a budget, or says how the puzzle's code failed.
type Answer = dyn Fn(Action, Request, &Budget) -> Result<Reply, String> + Send + Sync;

/// Serves `puzzles` on `listener` until the process ends. `budget` replaces the limit of five
/// million states for each search.
///
/// # Errors
/// If `listener` is not on a loopback address, or fails.
pub fn serve(
    listener: TcpListener,
    puzzles: &[&'static Entry],
    shelf: impl Shelf,
    budget: Option<u64>,
) -> io::Result<()> {
    let playable = |&puzzle: &&'static Entry| Playable {
        date: puzzle.date,
        listing: Listing::of(puzzle),
        answer: Box::new(move |action, request, budget| {
            Ok(budget.apply(|| game::answer(puzzle, action, &request)))
        }),
    };
    serve_playable(listener, puzzles.iter().map(playable).collect(), shelf, budget)
}

/// Like [`serve`], for puzzles that bring their own way to answer.
#[doc(hidden)]
pub fn serve_playable(
    listener: TcpListener,
    puzzles: Vec<Playable>,
    shelf: impl Shelf,
    budget: Option<u64>,
) -> io::Result<()> {
    let address = listener.local_addr()?;
    if !address.ip().is_loopback() {
        return Err(io::Error::other("the simulator listens on this machine only"));
    }
    let app = Router::new()
        .merge(page::routes())
        .merge(api::routes(puzzles, shelf, budget))
        .layer(DefaultBodyLimit::max(game::MOST_BYTES))
        .layer(middleware::from_fn_with_state(address.port(), guard::own_page_only));
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        // A reply's last piece must not wait for an acknowledgement of the one before.
        axum::serve(
            axum::serve::ListenerExt::tap_io(listener, |tcp| drop(tcp.set_nodelay(true))),
            app,
        )
        .await
    })
}
