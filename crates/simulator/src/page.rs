//! The page's files, built into the binary.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;

pub fn routes() -> Router {
    let file = |kind: &'static str, text: &'static str| {
        get(move || async move { ([(CONTENT_TYPE, kind)], text) })
    };
    let mut router = Router::new()
        .route("/", file("text/html; charset=utf-8", include_str!("../page/index.html")))
        .route("/style.css", file("text/css; charset=utf-8", include_str!("../page/style.css")))
        .route("/icon.svg", file("image/svg+xml", include_str!("../page/icon.svg")));
    macro_rules! scripts {
        ($($name:literal)*) => {$(
            let script = include_str!(concat!("../page/", $name, ".js"));
            router = router.route(concat!("/", $name, ".js"), file("text/javascript; charset=utf-8", script));
        )*};
    }
    scripts!("api" "dom" "draw" "input" "legend" "main" "map" "paint" "play" "theme" "watch");
    router
}
