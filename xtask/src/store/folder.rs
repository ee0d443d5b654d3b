//! The inputs folder: `YEAR/DAY/NAME.txt`, with its answers in `NAME.toml`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;
use puzzle::Date;

use super::Input;
use crate::{calendar, puzzles};

pub struct Folder {
    pub root: PathBuf,
    /// Whether the user named it.
    pub given: bool,
}

/// The Sleigh workspace around the current folder.
pub fn workspace() -> Option<PathBuf> {
    let is_root = |folder: &&Path| folder.join("xtask/src/puzzles.rs").is_file();
    std::env::current_dir().ok()?.ancestors().find(is_root).map(Path::to_owned)
}

impl Folder {
    pub fn locate(flag: Option<PathBuf>) -> Result<Self> {
        let variable = std::env::var_os("SLEIGH_INPUTS").filter(|value| !value.is_empty());
        if let Some(root) = flag.or(variable.map(PathBuf::from)) {
            return Ok(Self { root, given: true });
        }
        let parent = workspace().or_else(|| Some(dirs::data_dir()?.join("sleigh")));
        let root =
            parent.context("there is no home folder; name one with --inputs")?.join("inputs");
        // Shorter in messages.
        let root = root.strip_prefix(std::env::current_dir()?).unwrap_or(&root).to_owned();
        Ok(Self { root, given: false })
    }

    /// Where the user's own input is, or will be.
    pub fn own(&self, date: Date) -> PathBuf {
        self.root.join(date.to_string()).join("input.txt")
    }

    pub fn own_input(&self, date: Date) -> Option<Input> {
        // Not `exists`, so that a dangling link is reported rather than passed over.
        Some(self.own(date)).filter(|path| path.symlink_metadata().is_ok()).map(Input::Stored)
    }

    pub fn sample(&self, date: Date) -> Option<Input> {
        let stored = Some(self.own(date).with_file_name("sample.txt")).filter(|path| path.exists());
        stored.map(Input::Stored).or_else(|| puzzles::sample(date).map(Input::BuiltIn))
    }

    /// The file that the user named, else their own input, else the sample.
    pub fn choose(&self, date: Date, named: Option<PathBuf>) -> Option<Input> {
        named.map(Input::named).or_else(|| self.own_input(date)).or_else(|| self.sample(date))
    }

    /// Every input in the folder, in order.
    pub fn inputs(&self) -> Result<Vec<(Date, PathBuf)>> {
        let mut found = Vec::new();
        if !self.given && !self.root.exists() {
            return Ok(found);
        }
        for (year, folder) in numbered(&self.root)? {
            for (day, folder) in numbered(&folder)? {
                let Ok(date) = calendar::date(year, day) else { continue };
                let is_text =
                    |path: &PathBuf| path.extension().is_some_and(|ending| ending == "txt");
                found
                    .extend(entries(&folder)?.into_iter().filter(is_text).map(|path| (date, path)));
            }
        }
        Ok(found)
    }
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths =
        folder.read_dir().and_then(|entries| entries.map_ok(|entry| entry.path()).try_collect());
    let mut paths: Vec<_> = paths.with_context(|| format!("cannot read {}", folder.display()))?;
    paths.sort();
    Ok(paths)
}

/// The folders in `folder` whose names are numbers.
fn numbered<N: std::str::FromStr>(folder: &Path) -> Result<Vec<(N, PathBuf)>> {
    let number = |path: &Path| path.file_name()?.to_str()?.parse().ok().filter(|_| path.is_dir());
    Ok(entries(folder)?.into_iter().filter_map(|path| Some((number(&path)?, path))).collect())
}
