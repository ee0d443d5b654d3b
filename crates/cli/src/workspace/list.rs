//! The list of puzzles in the `xtask` package, from which `sleigh` gets its built-in puzzles.
//!
//! Sleigh's own workspace has one. Where there is none, as after `init`, none is written.

use anyhow::Result;
use toml_edit::{InlineTable, Item};

use super::{Member, Workspace, manifest, write_if_changed};

pub const LIST: &str = "xtask/src/puzzles.rs";
pub const MANIFEST: &str = "xtask/Cargo.toml";

impl Workspace {
    fn has_list(&self) -> bool {
        self.root.join(LIST).is_file()
    }

    /// What the list should say, given these `puzzles`.
    pub(super) fn list(&self, puzzles: &[Member]) -> String {
        let mut entries = String::new();
        for puzzle in puzzles {
            let sample =
                self.sample(puzzle.date).map(|_| format!(", sample in \"{}\"", puzzle.date));
            entries += &format!(
                "    cli::built_in!({}{}),\n",
                puzzle.library(),
                sample.unwrap_or_default()
            );
        }
        include_str!("../../templates/puzzles.rs.template").replace("{{entries}}", &entries)
    }

    /// Drops the dependencies of `xtask` whose folders are gone. Cargo refuses the workspace until then.
    pub(super) fn forget_deleted(&self) -> Result<()> {
        if !self.has_list() {
            return Ok(());
        }
        let mut manifest = manifest(&self.root.join(MANIFEST))?;
        let is_gone = |dependency: &Item| {
            let path = dependency.get("path").and_then(Item::as_str);
            path.is_some_and(|path| !self.root.join("xtask").join(path).exists())
        };
        if let Some(dependencies) = manifest["dependencies"].as_table_mut() {
            dependencies.retain(|_, dependency| !is_gone(dependency));
        }
        write_if_changed(&self.root.join(MANIFEST), &manifest.to_string())
    }

    /// Makes the list, and the dependencies of `xtask`, name these `puzzles`.
    pub(super) fn write_list(&self, puzzles: &[Member]) -> Result<()> {
        if !self.has_list() {
            return Ok(());
        }
        let mut manifest = manifest(&self.root.join(MANIFEST))?;
        for puzzle in puzzles {
            let path = InlineTable::from_iter([("path", format!("../{}", puzzle.place()))]);
            manifest["dependencies"][&puzzle.name].or_insert(path.into());
        }
        write_if_changed(&self.root.join(MANIFEST), &manifest.to_string())?;
        write_if_changed(&self.root.join(LIST), &self.list(puzzles))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_list_has_every_crate_and_each_title_is_found() {
        let workspace = Workspace::find().unwrap();
        let puzzles = workspace.metadata().unwrap().puzzles;
        let listed = std::fs::read_to_string(workspace.root.join(LIST)).unwrap();
        assert_eq!(listed, workspace.list(&puzzles), "`cargo xtask new` writes it");
        let title = |name| puzzles.iter().find(|puzzle| puzzle.name == name)?.title();
        assert_eq!(title("day16").unwrap(), "Reindeer Maze");
        assert_eq!(title("day13-2016").unwrap(), "A Maze of Twisty Little Cubicles");
    }
}
