//! The Cargo workspace that holds puzzles: finding them, building them and adding to them.

mod built_in;
mod cargo;
mod generated;
mod init;
mod list;
mod metadata;
mod new;
#[cfg(not(all(feature = "server", feature = "site")))]
mod restart;
mod running;
mod template;
mod web;
mod workers;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use protocol::Date;
use toml_edit::DocumentMut;

pub use init::{Origin, init};
pub use metadata::{Member, Metadata};
#[cfg(not(all(feature = "server", feature = "site")))]
pub use restart::restart_with;
pub use running::free_program_file;
pub use workers::Purpose;

use crate::store::{self, Access, Sample};

/// A Sleigh workspace: Sleigh's own, or one that [`init()`] made.
#[derive(Clone)]
pub struct Workspace {
    /// Its top folder.
    pub root: PathBuf,
}

impl Workspace {
    /// The workspace around the current folder.
    pub fn find() -> Option<Self> {
        let here = std::env::current_dir().ok()?;
        Some(Self { root: here.ancestors().find(|folder| is_root(folder))?.into() })
    }

    /// The text and the answers file of the sample of `date`, if `inputs/` has both.
    pub fn sample(&self, date: Date) -> Option<Sample> {
        let read =
            |name| store::read_optional(&self.root.join(format!("inputs/{date}/{name}"))).ok()?;
        Some(Sample { text: read("sample.txt")?, answers: read("sample.toml")? })
    }

    /// The first heading of its README, for the simulator's front page. Sleigh's own workspace has no title.
    pub fn title(&self, metadata: &Metadata) -> Option<String> {
        if metadata.puzzles.iter().any(|puzzle| puzzle.is_included) {
            return None;
        }
        let readme =
            store::read_optional(&self.root.join("README.md")).ok().flatten().unwrap_or_default();
        let heading = readme.lines().find_map(|line| line.strip_prefix("# "));
        Some(heading.map_or("Advent of Code", str::trim).into())
    }
}

fn is_root(folder: &Path) -> bool {
    folder.join("xtask/launcher/Cargo.toml").is_file()
}

/// The `Cargo.toml` at `path`.
pub fn manifest(path: &Path) -> Result<DocumentMut> {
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
