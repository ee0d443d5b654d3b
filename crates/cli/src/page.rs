//! The files of the simulator's page, built into this program.

use include_dir::{Dir, include_dir};
use itertools::Itertools;
use md5::{Digest, Md5};

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/../simulator/page");

pub const INDEX: &str = "index.html";

/// The files of a static site whose names never change.
pub const ENTRANCE: [&str; 2] = [INDEX, "start.js"];

/// The name of its WebAssembly.
const MODULE: &str = "sleigh.wasm";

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

/// The path and bytes of each file of a static site whose WebAssembly is `module`.
///
/// A server may let browsers keep files for a while. So all but the two that a visit begins with lie in a
/// folder that is named after their contents, and no visitor can get files of two versions.
pub fn static_files(module: Vec<u8>) -> Vec<(String, Vec<u8>)> {
    let mut all: Vec<_> = files().map(|(path, _, bytes)| (path, bytes.to_vec())).collect();
    all.push((MODULE.into(), module));
    let hash = all.iter().fold(Md5::new(), |hash, (_, bytes)| hash.chain_update(bytes)).finalize();
    let version = format!("v-{}/", hash[..6].iter().map(|byte| format!("{byte:02x}")).join(""));
    let versioned =
        all.iter().map(|(path, _)| path.clone()).filter(|path| !ENTRANCE.contains(&&**path));
    let versioned = versioned.collect_vec();
    for (path, bytes) in &mut all {
        if path == INDEX {
            let mut index =
                String::from_utf8_lossy(bytes).replace(&module_tag(""), &module_tag(MODULE));
            for name in &versioned {
                index = index.replace(&format!("\"{name}\""), &format!("\"{version}{name}\""));
            }
            *bytes = index.into_bytes();
        } else if versioned.contains(path) {
            path.insert_str(0, &version);
        }
    }
    // The index marks the folder as a site's, so it comes before the other name that could be a user's. It
    // comes after the files that it names.
    all.sort_by_key(|(path, _)| ENTRANCE.iter().position(|name| name == path));
    all
}

/// The paths of the files of the static site in `folder`, if it has an index that [`static_files`] made.
pub fn site_in(folder: &std::path::Path) -> Option<Vec<String>> {
    let index = std::fs::read_to_string(folder.join(INDEX)).ok()?;
    let (_, rest) = index.split_once(r#"<meta name="module" content=""#)?;
    let version = rest.split('"').next()?.strip_suffix(MODULE)?;
    if version.contains(|c: char| !c.is_ascii_hexdigit() && !"v-/".contains(c))
        || version.starts_with('/')
    {
        return None;
    }
    let paths = files().map(|(path, ..)| path).chain([MODULE.into()]);
    Some(paths.map(|path| format!("{version}{path}")).collect())
}

fn module_tag(module: &str) -> String {
    format!(r#"<meta name="module" content="{module}">"#)
}
