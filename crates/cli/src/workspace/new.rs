//! Adding a crate for a puzzle.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use protocol::Date;
use serde::Deserialize;

use crate::store::Place;
use crate::terminal::command;
use crate::workspace::cargo::update_lock;
use crate::workspace::list::{LIST, MANIFEST};
use crate::workspace::{Metadata, Workspace, write_if_changed};
use crate::{store, terminal};

/// The `[workspace.metadata.sleigh]` table.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Settings {
    year_in_names: bool,
}

impl Workspace {
    /// Makes the crate for `date`, and returns its name. `title` is asked for only once
    /// it is clear that there will be a new crate.
    ///
    /// A failure undoes the steps taken. After a kill, a second call finishes the job.
    pub fn add(&self, date: Date, title: impl FnOnce() -> Option<String>) -> Result<String> {
        let _held = store::lock(&Place::Cache.of_sleigh()?, "new")?;
        let read = |file: &str| store::read_optional(&self.root.join(file));
        let before = [LIST, MANIFEST, "Cargo.lock"].map(|file| Ok((file, read(file)?)));
        let before: Vec<_> = before.into_iter().collect::<Result<_>>()?;
        self.forget_deleted()?;
        let Metadata { puzzles, settings, .. } = self.metadata()?;
        let settings = Option::<Settings>::deserialize(settings)
            .context("cannot read [workspace.metadata.sleigh] in Cargo.toml")?;

        let (name, created) = match puzzles.iter().find(|puzzle| puzzle.date == date) {
            Some(puzzle) if puzzle.is_included => bail!(
                "{date} comes with Sleigh, as {}; to solve it yourself, {} makes a workspace \
                 that has none of Sleigh's solutions",
                puzzle.place(),
                command("init DIR")
            ),
            Some(puzzle) => {
                let is_listed = read(LIST)?.is_none_or(|list| list == self.list(&puzzles));
                ensure!(!is_listed, "{date} already has a crate: {}", puzzle.place());
                terminal::say(format_args!("{} exists already, and is kept", puzzle.place()));
                (puzzle.name.clone(), None)
            }
            None => {
                let name = self.free_name(date, &settings.unwrap_or_default())?;
                let folder = self.root.join("crates").join(&name);
                let title = title().unwrap_or_else(|| format!("Day {}", date.day));
                self.write_crate(&folder, &name, date, &title)?;
                (name, Some(folder))
            }
        };
        let listed = self.register(date);
        if listed.is_err() {
            for (file, text) in before {
                text.map(|text| write_if_changed(&self.root.join(file), &text)).transpose()?;
            }
            created.map(std::fs::remove_dir_all).transpose()?;
        }
        listed.context("nothing was created").map(|()| name)
    }

    /// Enters the crate of `date` in the lock file, and in the list of puzzles if there is one.
    fn register(&self, date: Date) -> Result<()> {
        let puzzles = self.metadata()?.puzzles;
        ensure!(
            puzzles.iter().any(|puzzle| puzzle.date == date),
            "the template of Cargo.toml does not give {date} under [package.metadata.sleigh]"
        );
        self.write_list(&puzzles)?;
        update_lock(&self.root)
    }

    fn free_name(&self, date: Date, settings: &Settings) -> Result<String> {
        let names = [format!("day{:02}", date.day), format!("day{:02}-{}", date.day, date.year)];
        let names = if settings.year_in_names { &names[1..] } else { &names };
        let is_free =
            |name: &&String| self.root.join("crates").join(name).symlink_metadata().is_err();
        let taken = || format!("crates/ already has {}", names.join(" and "));
        names.iter().find(is_free).cloned().with_context(taken)
    }

    fn write_crate(&self, folder: &Path, name: &str, date: Date, title: &str) -> Result<()> {
        // It is staged elsewhere, as any folder in `crates` without a manifest breaks the workspace.
        let staging = store::staging_folder(&self.root).context("cannot write in the workspace")?;
        let staged = staging.path().join(name);
        self.fill_in(&staged, name, date, title)?;
        std::fs::rename(&staged, folder)
            .with_context(|| format!("cannot create {}", folder.display()))
    }
}
