//! The list of puzzles in the `xtask` package, from which `sleigh` gets its built-in puzzles.

use anyhow::Result;
use toml_edit::{InlineTable, Item};

use crate::{Workspace, manifest, write_if_changed};

pub const LIST: &str = "xtask/src/puzzles.rs";
pub const MANIFEST: &str = "xtask/Cargo.toml";

impl Workspace {
    /// What the list should say, given the crates that there are.
    pub fn list(&self) -> Result<String> {
        let mut entries = String::new();
        for puzzle in self.puzzles()? {
            let sample =
                self.sample(puzzle.date).map(|_| format!(", sample in \"{}\"", puzzle.date));
            entries += &format!(
                "    cli::built_in!({}{}),\n",
                puzzle.library(),
                sample.unwrap_or_default()
            );
        }
        Ok(include_str!("../templates/puzzles.rs.template").replace("{{entries}}", &entries))
    }

    /// Makes the list, and the dependencies of `xtask`, match the crates that there are.
    pub(crate) fn write_list(&self) -> Result<()> {
        let mut manifest = manifest(&self.root.join(MANIFEST))?;
        let dependencies = &mut manifest["dependencies"];
        let is_gone = |dependency: &Item| {
            let path = dependency.get("path").and_then(Item::as_str);
            path.is_some_and(|path| !self.root.join("xtask").join(path).exists())
        };
        if let Some(dependencies) = dependencies.as_table_mut() {
            dependencies.retain(|_, dependency| !is_gone(dependency));
        }
        for puzzle in self.puzzles()? {
            let path = InlineTable::from_iter([("path", format!("../crates/{}", puzzle.folder))]);
            dependencies[&puzzle.name].or_insert(path.into());
        }
        write_if_changed(&self.root.join(MANIFEST), &manifest.to_string())?;
        write_if_changed(&self.root.join(LIST), &self.list()?)
    }
}
