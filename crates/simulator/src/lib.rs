//! A local web server and its page, on which any puzzle with a scene can be played and watched.
//!
//! The rules stay here: the page draws what it is sent, and sends moves. The server keeps nothing
//! between requests, so each carries the input's text. Its routes serve that page alone.

mod api;
mod guard;
mod page;
mod wire;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::{Router, middleware};
use puzzle::{Date, Entry};

/// Where the simulator finds inputs that it does not make itself.
pub trait Shelf: Send + Sync + 'static {
    /// Whether there is such an input.
    fn has(&self, date: Date, source: Source) -> bool;

    /// Its text, or why that cannot be had.
    fn read(&self, date: Date, source: Source) -> Result<String, String>;
}

/// One of a puzzle's stored inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The full-size sample.
    Sample,
    /// The user's own.
    Own,
}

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
    let address = listener.local_addr()?;
    if !address.ip().is_loopback() {
        return Err(io::Error::other("the simulator listens on this machine only"));
    }
    let app = Router::new()
        .merge(page::routes())
        .merge(api::routes().with_state(Arc::new(api::Server::new(puzzles, shelf, budget))))
        .layer(DefaultBodyLimit::max(api::MOST_BODY_BYTES))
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
