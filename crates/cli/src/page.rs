//! The files of the simulator's page, built into this program.

use std::borrow::Cow;

use include_dir::{Dir, include_dir};

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/../simulator/page");

pub const INDEX: &str = "index.html";

/// Where a static site keeps its WebAssembly.
pub const MODULE: &str = "sleigh.wasm";

/// The path, the media type and the bytes of each file that a browser needs.
pub fn files() -> impl Iterator<Item = (String, &'static str, &'static [u8])> {
    PAGE.dirs().flat_map(Dir::files).chain(PAGE.files()).filter_map(|file| {
        let kind = match file.path().extension()?.to_str()? {
            "html" => "text/html; charset=utf-8",
            "css" => "text/css; charset=utf-8",
            "js" => "text/javascript; charset=utf-8",
            "svg" => "image/svg+xml",
            _ => return None,
        };
        Some((file.path().to_string_lossy().replace('\\', "/"), kind, file.contents()))
    })
}

/// The path and bytes of each file of a static site, but for its [`MODULE`].
pub fn static_files() -> Vec<(String, Cow<'static, [u8]>)> {
    let for_site = |(path, _, bytes): (String, _, &'static [u8])| {
        if path != INDEX {
            return (path, bytes.into());
        }
        let index = String::from_utf8_lossy(bytes).replace(&module_tag(""), &module_tag(MODULE));
        (path, index.into_bytes().into())
    };
    // The index comes first, because it marks the folder as a site's if the writing is cut short.
    let mut all: Vec<_> = files().map(for_site).collect();
    all.sort_by_key(|(path, _)| path != INDEX);
    all
}

/// Whether `folder` has an index that [`static_files`] made.
pub fn is_static_site(folder: &std::path::Path) -> bool {
    let index = std::fs::read_to_string(folder.join(INDEX));
    index.is_ok_and(|index| index.contains(&module_tag(MODULE)))
}

fn module_tag(module: &str) -> String {
    format!(r#"<meta name="module" content="{module}">"#)
}
