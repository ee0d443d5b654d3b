//! The Cargo workspace that holds puzzles: finding them, building them and adding to them.
//!
//! A puzzle is a folder in `crates/` whose manifest has a `[package.metadata.sleigh]` table. So the
//! puzzles are known without compiling any of them.

mod aside;
mod cargo;
mod init;
mod list;
mod new;
mod web;
mod workers;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;
use sleigh::Date;
use store::Access;
use toml_edit::{DocumentMut, Item};

pub use aside::step_aside;
pub use init::{Origin, init};

/// A Sleigh workspace: Sleigh's own, or one that [`init`] made.
#[derive(Clone)]
pub struct Workspace {
    /// Its top folder.
    pub root: PathBuf,
}

/// A puzzle's crate.
pub struct Member {
    /// The package's name.
    pub name: String,
    /// The puzzle's date.
    pub date: Date,
    /// The name of its folder in `crates/`.
    folder: String,
    /// Whether it comes with Sleigh.
    is_included: bool,
}

impl Workspace {
    /// The workspace around the current folder.
    pub fn find() -> Option<Self> {
        let is_root = |folder: &&Path| folder.join(list::LIST).is_file();
        Some(Self { root: std::env::current_dir().ok()?.ancestors().find(is_root)?.into() })
    }

    /// The puzzles, in date order. One whose date cannot be told is left out with a warning.
    pub fn puzzles(&self) -> Result<Vec<Member>> {
        let crates = self.root.join("crates");
        let folders = crates.read_dir().and_then(|entries| entries.try_collect::<_, Vec<_>, _>());
        let mut puzzles = Vec::new();
        for entry in folders.with_context(|| format!("cannot read {}", crates.display()))? {
            let (folder, path) = (entry.file_name(), entry.path().join("Cargo.toml"));
            if path.is_file() {
                match Member::of(&folder.to_string_lossy(), &manifest(&path)?) {
                    Ok(member) => puzzles.extend(member),
                    Err(error) => terminal::warn(format_args!("{}: {error}", path.display())),
                }
            }
        }
        puzzles.sort_by(|a, b| (a.date, &a.name).cmp(&(b.date, &b.name)));
        Ok(puzzles)
    }

    /// The text and the answers file of the sample of `date`, if `inputs/` has both.
    pub fn sample(&self, date: Date) -> Option<store::Sample> {
        let read =
            |name| store::read_optional(&self.root.join(format!("inputs/{date}/{name}"))).ok()?;
        Some(store::Sample { text: read("sample.txt")?, answers: read("sample.toml")? })
    }
}

impl Member {
    /// The puzzle in `crates/FOLDER`, or `None` if that crate is no puzzle.
    fn of(folder: &str, manifest: &DocumentMut) -> Result<Option<Self>> {
        let package = |keys: &[&str]| {
            keys.iter().try_fold(manifest.get("package")?, |item, key| item.get(key))
        };
        let name = package(&["name"]).and_then(Item::as_str).unwrap_or(folder);
        // Crates of the first release have no `day` key, but their names say it.
        let day_in_name = name.strip_prefix("day").and_then(|rest| rest.get(..2)?.parse().ok());
        let facts = package(&["metadata", "sleigh"]);
        if facts.is_none() && day_in_name.is_none() {
            return Ok(None);
        }
        let number = |key| facts?.get(key)?.as_integer();
        let year = number("year").and_then(|year| year.try_into().ok());
        let day = number("day").and_then(|day| day.try_into().ok()).or(day_in_name);
        let (year, day) = year.zip(day).context(
            "to be run as a puzzle, this crate needs `year` and `day` under [package.metadata.sleigh]",
        )?;
        Ok(Some(Self {
            name: name.into(),
            date: Date::new(year, day).map_err(anyhow::Error::msg)?,
            folder: folder.into(),
            is_included: facts.and_then(|facts| facts.get("included")?.as_bool()) == Some(true),
        }))
    }

    /// The crate's name in Rust code.
    fn library(&self) -> String {
        self.name.replace('-', "_")
    }
}

fn manifest(path: &Path) -> Result<DocumentMut> {
    let text =
        store::read_optional(path)?.with_context(|| format!("{} is missing", path.display()))?;
    text.parse().with_context(|| format!("cannot read {}", path.display()))
}

/// Writes `text` to `path` unless it is there already, so that Cargo rebuilds nothing needlessly.
fn write_if_changed(path: &Path, text: &str) -> Result<()> {
    if store::read_optional(path)?.is_none_or(|old| old != text) {
        store::write(path, text.as_bytes(), Access::Usual)?;
    }
    Ok(())
}
