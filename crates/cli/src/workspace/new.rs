//! Adding a crate for a puzzle.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use protocol::Date;

use crate::store::Place;
use crate::terminal::command;
use crate::workspace::cargo::update_lock;
use crate::workspace::list::{LIST, MANIFEST};
use crate::workspace::{Workspace, write_if_changed};
use crate::{store, terminal};

/// The most characters of a title that are kept. With no more, `day!` fits on one line.
const TITLE: usize = 75;

impl Workspace {
    /// Makes and lists the crate for `date`, and returns its name. `title` is asked for only once
    /// it is clear that there will be a new crate.
    ///
    /// A failure undoes the steps taken. After a kill, a second call finishes the job.
    pub fn add(&self, date: Date, title: impl FnOnce() -> Option<String>) -> Result<String> {
        let _held = store::lock(&Place::Cache.of_sleigh()?, "new")?;
        let read = |file: &str| store::read_optional(&self.root.join(file));
        let before = [LIST, MANIFEST, "Cargo.lock"].map(|file| Ok((file, read(file)?)));
        let before: Vec<_> = before.into_iter().collect::<Result<_>>()?;
        self.forget_deleted()?;
        let puzzles = self.metadata()?.puzzles;

        let (name, created) = match puzzles.iter().find(|puzzle| puzzle.date == date) {
            Some(puzzle) if puzzle.is_included => bail!(
                "{date} comes with Sleigh, as {}; to solve it yourself, {} makes a workspace \
                 that has none of Sleigh's solutions",
                puzzle.place(),
                command("init DIR")
            ),
            Some(puzzle) => {
                let is_listed = read(LIST)? == Some(self.list(&puzzles));
                ensure!(!is_listed, "{date} already has a crate: {}", puzzle.place());
                terminal::say(format_args!("{} exists already, and is kept", puzzle.place()));
                (puzzle.name.clone(), None)
            }
            None => {
                let name = self.free_name(date)?;
                let folder = self.root.join("crates").join(&name);
                let title = title().unwrap_or_else(|| format!("Day {}", date.day));
                self.write_crate(&folder, &name, date, &title)?;
                (name, Some(folder))
            }
        };
        let listed = self.write_list().and_then(|()| update_lock(&self.root));
        if listed.is_err() {
            for (file, text) in before {
                text.map(|text| write_if_changed(&self.root.join(file), &text)).transpose()?;
            }
            created.map(std::fs::remove_dir_all).transpose()?;
        }
        listed.context("nothing was created").map(|()| name)
    }

    fn free_name(&self, date: Date) -> Result<String> {
        let names = [format!("day{:02}", date.day), format!("day{:02}-{}", date.day, date.year)];
        let is_free =
            |name: &&String| self.root.join("crates").join(name).symlink_metadata().is_err();
        let taken = || format!("crates/{} and crates/{} are both taken", names[0], names[1]);
        names.iter().find(is_free).cloned().with_context(taken)
    }

    fn write_crate(&self, folder: &Path, name: &str, date: Date, title: &str) -> Result<()> {
        // It is staged elsewhere, as any folder in `crates` without a manifest breaks the workspace.
        let staging = store::staging_folder(&self.root).context("cannot write in the workspace")?;
        let staged = staging.path().join(name);

        let has_part2 = date.parts().len() == 2;
        let part2 = if has_part2 { include_str!("../../templates/part2.rs.template") } else { "" };
        for (file, template) in [
            ("Cargo.toml", include_str!("../../templates/manifest.template")),
            ("src/lib.rs", include_str!("../../templates/lib.rs.template")),
            ("tests/stored.rs", include_str!("../../templates/stored.rs.template")),
        ] {
            let text = template
                .replace("{{name}}", name)
                .replace("{{crate}}", &name.replace('-', "_"))
                .replace("{{year}}", &date.year.to_string())
                .replace("{{day}}", &date.day.to_string())
                .replace("{{part2}}", part2)
                // The title is the site's text, so it goes in last and only as an escaped literal.
                .replace(
                    "{{title}}",
                    &format!("{:?}", title.chars().take(TITLE).collect::<String>()),
                );
            write_if_changed(&staged.join(file), &text)?;
        }
        std::fs::rename(&staged, folder)
            .with_context(|| format!("cannot create {}", folder.display()))
    }
}
