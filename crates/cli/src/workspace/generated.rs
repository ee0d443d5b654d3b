//! What the workspaces that Sleigh generates take over from the real one.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use toml_edit::{DocumentMut, InlineTable, Item, TableLike, value};

use super::cargo::cargo;
use super::{Member, Metadata, Workspace, write_if_changed};
use crate::store;

impl Workspace {
    /// `cargo build` for the generated workspace in `folder`, in the real one's build folder.
    pub(super) fn cargo_build(&self, folder: &Path, metadata: &Metadata) -> Command {
        let mut command = cargo(&self.root);
        command.args(["build", "--manifest-path"]).arg(folder.join("Cargo.toml"));
        command.arg("--target-dir").arg(&metadata.target);
        command.env("CARGO_BUILD_BUILD_DIR", &metadata.build);
        command
    }

    /// Gives the generated workspace in `folder` the locked versions of the real one.
    pub(super) fn copy_lock(&self, folder: &Path) -> Result<()> {
        // Cargo changes its copy of the lock file, so a second copy tells when to renew it.
        let lock = store::read_optional(&self.root.join("Cargo.lock"))?.unwrap_or_default();
        if store::read_optional(&folder.join("Cargo.lock.copied"))?.as_ref() != Some(&lock) {
            write_if_changed(&folder.join("Cargo.lock"), &lock)?;
            write_if_changed(&folder.join("Cargo.lock.copied"), &lock)?;
        }
        Ok(())
    }

    /// The patches of the `real` manifest, as another manifest needs them.
    pub(super) fn patches(&self, real: &DocumentMut) -> Item {
        let mut registries = real.get("patch").cloned().unwrap_or_default();
        for (_, patches) in registries.as_table_like_mut().into_iter().flat_map(TableLike::iter_mut)
        {
            let patches = patches.as_table_like_mut().into_iter().flat_map(TableLike::iter_mut);
            patches.for_each(|(_, patch)| self.anchor(patch));
        }
        registries
    }

    /// A dependency on one of Sleigh's crates, from wherever the `real` manifest has `cli`.
    pub(super) fn dependency(&self, real: &DocumentMut, name: &str) -> Result<Item> {
        let cli = ["workspace", "dependencies", "cli"]
            .iter()
            .try_fold(real.as_item(), |item, key| item.get(key));
        let mut dependency =
            cli.context("Cargo.toml has no `cli` under [workspace.dependencies]")?.clone();
        self.anchor(&mut dependency);
        if let Some(path) = dependency.get("path").and_then(Item::as_str) {
            dependency["path"] = value(&*Path::new(path).with_file_name(name).to_string_lossy());
        }
        Ok(dependency)
    }

    /// Makes the path of a dependency absolute, so that it holds in another manifest.
    fn anchor(&self, dependency: &mut Item) {
        if let Some(path) = dependency.get("path").and_then(Item::as_str) {
            dependency["path"] = value(&*self.root.join(path).to_string_lossy());
        }
    }
}

impl Member {
    /// A dependency on this puzzle.
    pub(super) fn dependency(&self) -> Item {
        InlineTable::from_iter([("path", &*self.folder.to_string_lossy())]).into()
    }
}
