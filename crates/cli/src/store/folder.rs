//! The inputs folder: `YEAR/DAY/NAME.txt`, with its answers in `NAME.toml`.

use std::path::{Path, PathBuf};
use std::sync::Once;

use anyhow::Result;
use protocol::Date;

use crate::store::paths::{entries, is_absent, is_dismissed};
use crate::store::{Input, Place, Sample};
use crate::terminal;

/// The inputs folder.
pub struct Folder {
    /// Where it is.
    pub root: PathBuf,
    /// Whether the user named it.
    pub given: bool,
    /// The samples that come with the puzzles, for when this folder has none.
    samples: Vec<(Date, Sample)>,
    /// Makes sure that the warning of an empty folder comes only once.
    looked_over: Once,
}

impl Folder {
    /// The folder that `flag` or `SLEIGH_INPUTS` names, else the workspace's, else the user's own.
    pub fn locate(
        flag: Option<PathBuf>,
        workspace: Option<&Path>,
        samples: Vec<(Date, Sample)>,
    ) -> Result<Self> {
        let variable = std::env::var_os("SLEIGH_INPUTS").filter(|value| !value.is_empty());
        if let Some(root) = flag.or(variable.map(PathBuf::from)) {
            return Ok(Self { root, given: true, samples, looked_over: Once::new() });
        }
        let parent = workspace.map_or_else(|| Place::Data.of_sleigh(), |root| Ok(root.into()))?;
        let root = parent.join("inputs");
        // A relative path is shorter in messages.
        let root = root.strip_prefix(std::env::current_dir()?).unwrap_or(&root).to_owned();
        Ok(Self { root, given: false, samples, looked_over: Once::new() })
    }

    /// The folder of one day.
    pub fn day(&self, date: Date) -> PathBuf {
        self.root.join(date.year.to_string()).join(format!("{:02}", date.day))
    }

    /// Where the user's own input is, or will be.
    pub fn own(&self, date: Date) -> PathBuf {
        self.day(date).join("input.txt")
    }

    /// Where the copy of the puzzle's text is, or will be.
    pub fn page_copy(&self, date: Date) -> PathBuf {
        self.day(date).join("puzzle.html")
    }

    /// The user's own input, unless it is plainly absent. Reading it reports any other trouble.
    pub fn own_input(&self, date: Date) -> Option<Input> {
        Some(self.own(date)).filter(|path| !is_absent(path)).map(Input::Stored)
    }

    /// The day's sample in this folder, else the built-in one.
    pub fn sample(&self, date: Date) -> Option<Input> {
        let stored = Some(self.day(date).join("sample.txt")).filter(|path| !is_absent(path));
        stored.map(Input::Stored).or_else(|| self.built_in_sample(date))
    }

    /// The sample that comes with the day's puzzle.
    pub fn built_in_sample(&self, date: Date) -> Option<Input> {
        let (_, sample) = self.samples.iter().find(|(day, _)| *day == date)?;
        Some(Input::BuiltIn(sample.clone()))
    }

    /// The file that the user named, else their own input, else the sample.
    pub fn choose(&self, date: Date, named: Option<PathBuf>) -> Option<Input> {
        named.map(Input::named).or_else(|| self.own_input(date)).or_else(|| {
            self.looked_over.call_once(|| self.warn_if_empty());
            self.sample(date)
        })
    }

    /// A mistyped folder would otherwise pass for "verified", because the samples stand in.
    fn warn_if_empty(&self) {
        if self.given && self.inputs().map_or(!self.root.exists(), |all| all.is_empty()) {
            let fault =
                if self.root.exists() { "has no YEAR/DAY/NAME.txt" } else { "does not exist" };
            let root = self.root.display();
            terminal::warn(format_args!(
                "the inputs folder {root} {fault}, so only samples are used"
            ));
        }
    }

    /// Every input in the folder, in order.
    pub fn inputs(&self) -> Result<Vec<(Date, PathBuf)>> {
        let mut found = Vec::new();
        if !self.given && !self.root.exists() {
            return Ok(found);
        }
        let is_input = |path: &PathBuf| {
            path.extension().is_some_and(|ending| ending == "txt") && !is_dismissed(path)
        };
        for (date, folder) in self.days()? {
            found.extend(entries(&folder)?.into_iter().filter(is_input).map(|path| (date, path)));
        }
        Ok(found)
    }

    /// Every day that has a folder, in order.
    pub(super) fn days(&self) -> Result<Vec<(Date, PathBuf)>> {
        let mut found = Vec::new();
        for (year, folder) in numbered(&self.root)? {
            for (day, folder) in numbered(&folder)? {
                found.extend(Date::new(year, day).map(|date| (date, folder)));
            }
        }
        Ok(found)
    }
}

/// The folders in `folder` whose names are numbers, even those that cannot be read.
fn numbered<N: std::str::FromStr>(folder: &Path) -> Result<Vec<(N, PathBuf)>> {
    let number = |path: &Path| path.file_name()?.to_str()?.parse().ok().filter(|_| !path.is_file());
    Ok(entries(folder)?.into_iter().filter_map(|path| Some((number(&path)?, path))).collect())
}
