//! The page's files, built into the binary.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use include_dir::{Dir, include_dir};

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/page");

pub fn routes() -> Router {
    let mut router = Router::new();
    for file in PAGE.files() {
        let name = file.path().to_string_lossy();
        let (route, kind) = match name.rsplit_once('.') {
            Some(("index", "html")) => ("/".into(), "text/html; charset=utf-8"),
            Some((_, "css")) => (format!("/{name}"), "text/css; charset=utf-8"),
            Some((_, "js")) => (format!("/{name}"), "text/javascript; charset=utf-8"),
            Some((_, "svg")) => (format!("/{name}"), "image/svg+xml"),
            _ => continue,
        };
        router = router.route(&route, get(async move || ([(CONTENT_TYPE, kind)], file.contents())));
    }
    router
}
