//! The local server of the simulator. It sends the page, and passes its requests on to workers.

mod api;
mod guard;

use std::io;
use std::net::TcpListener;

use axum::extract::DefaultBodyLimit;
use axum::http::header::CONTENT_TYPE;
use axum::middleware;
use axum::routing::get;
use protocol::MAX_REQUEST_BYTES;

pub use api::Puzzle;

use crate::page;
use crate::store::Folder;

/// Serves `puzzles` under this `title` on `listener` until the process ends. `budget` replaces the limit of five
/// million states for each search.
pub fn serve(
    listener: TcpListener,
    title: Option<String>,
    puzzles: Vec<Puzzle>,
    folder: Folder,
    budget: Option<u64>,
) -> io::Result<()> {
    let mut app = api::routes(title, puzzles, folder, budget);
    for (path, kind, bytes) in page::files() {
        let route = if path == page::INDEX { "/".into() } else { format!("/{path}") };
        app = app.route(&route, get(async move || ([(CONTENT_TYPE, kind)], bytes)));
    }
    let port = listener.local_addr()?.port();
    let app = app
        .layer(DefaultBodyLimit::max(MAX_REQUEST_BYTES))
        .layer(middleware::from_fn_with_state(port, guard::own_page_only));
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
