//! The inputs folder: `YEAR/DAY/NAME.txt`, with its answers in `NAME.toml`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;
use sleigh::Date;

use crate::{Input, Sample};

/// Finds the sample of a day, for when the inputs folder has none.
pub type Samples = Box<dyn Fn(Date) -> Option<Sample> + Send + Sync>;

/// The inputs folder.
pub struct Folder {
    /// Where it is.
    pub root: PathBuf,
    /// Whether the user named it.
    pub given: bool,
    samples: Samples,
}

impl Folder {
    /// The folder that `flag` or `SLEIGH_INPUTS` names, else the workspace's, else the user's own.
    pub fn locate(
        flag: Option<PathBuf>,
        workspace: Option<&Path>,
        samples: Samples,
    ) -> Result<Self> {
        let variable = std::env::var_os("SLEIGH_INPUTS").filter(|value| !value.is_empty());
        if let Some(root) = flag.or(variable.map(PathBuf::from)) {
            return Ok(Self { root, given: true, samples });
        }
        let parent =
            workspace.map(Path::to_owned).or_else(|| Some(dirs::data_dir()?.join("sleigh")));
        let root =
            parent.context("there is no home folder; name one with --inputs")?.join("inputs");
        // A relative path is shorter in messages.
        let root = root.strip_prefix(std::env::current_dir()?).unwrap_or(&root).to_owned();
        Ok(Self { root, given: false, samples })
    }

    /// Where the user's own input is, or will be.
    pub fn own(&self, date: Date) -> PathBuf {
        self.root.join(date.to_string()).join("input.txt")
    }

    /// The user's own input, if it is there.
    pub fn own_input(&self, date: Date) -> Option<Input> {
        // Not `exists`, so that a dangling link is reported rather than passed over.
        Some(self.own(date)).filter(|path| path.symlink_metadata().is_ok()).map(Input::Stored)
    }

    /// The day's sample in this folder, else the built-in one.
    pub fn sample(&self, date: Date) -> Option<Input> {
        let stored = Some(self.own(date).with_file_name("sample.txt")).filter(|path| path.exists());
        stored.map(Input::Stored).or_else(|| (self.samples)(date).map(Input::BuiltIn))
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
                let Ok(date) = Date::new(year, day) else { continue };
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
