//! Builds a small program for each puzzle, so that puzzles do not depend on each other.
//!
//! A puzzle's crate is a library. To run it, `target/workers` holds a generated workspace with one
//! package for each puzzle, whose `main` hands that puzzle to the `worker` crate. It takes its
//! profiles, patches and locked versions from the real workspace, and shares its build folder.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use toml_edit::{Array, DocumentMut, InlineTable, Item, Table, TableLike, value};

use crate::cargo::{build, cargo};
use crate::{Member, Workspace, manifest, write_if_changed};

/// This package is never built. It depends on the command line, so that the libraries which that
/// shares with puzzles get the same features here, and Cargo can use them as they are built already.
const SAME_FEATURES: &str = "same-features";

impl Workspace {
    /// Builds the worker of each puzzle in `wanted`, which are some of `all`. Gives its program, or
    /// `None` if it does not compile. Cargo's messages go to stderr.
    pub fn build_workers(
        &self,
        all: &[Member],
        wanted: &[&Member],
        target: &Path,
    ) -> Result<Vec<Option<PathBuf>>> {
        if wanted.is_empty() {
            return Ok(Vec::new());
        }
        let folder = self.root.join("target/workers");
        let _held = store::lock(&folder)?;
        self.generate(&folder, all)?;

        // Selecting the whole workspace keeps the features the same whichever workers are built.
        let mut command = cargo(&self.root);
        command.args(["build", "--workspace", "--manifest-path"]).arg(folder.join("Cargo.toml"));
        command.arg("--target-dir").arg(target);
        command.args(wanted.iter().map(|puzzle| format!("--bin={}", worker(puzzle))));
        let programs = build(command, "release")?;
        Ok(wanted.iter().map(|puzzle| programs.get(&worker(puzzle)).cloned()).collect())
    }

    /// Builds `sleigh` with every puzzle built in, and gives its program.
    pub fn build_sleigh(&self) -> Result<PathBuf> {
        self.write_list()?;
        let mut command = cargo(&self.root);
        command.args(["build", "--package", "xtask"]);
        build(command, "dist")?
            .remove("sleigh")
            .context("sleigh does not compile; see Cargo's message above")
    }

    fn generate(&self, folder: &Path, puzzles: &[Member]) -> Result<()> {
        let real = manifest(&self.root.join("Cargo.toml"))?;
        let mut members = Array::from_iter([SAME_FEATURES]);
        let package = |name: &str, dependencies: Table, file: &str, code: &str| {
            let mut manifest = DocumentMut::new();
            manifest["package"] = Table::from_iter([("name", name), ("edition", "2024")]).into();
            manifest["dependencies"] = dependencies.into();
            write_if_changed(&folder.join(name).join("src").join(file), code)?;
            write_if_changed(&folder.join(name).join("Cargo.toml"), &manifest.to_string())
        };
        package(
            SAME_FEATURES,
            Table::from_iter([("cli", self.dependency(&real, "cli")?)]),
            "lib.rs",
            "",
        )?;
        for puzzle in puzzles {
            let own = self.dependency_on(puzzle);
            let dependencies = [("worker", self.dependency(&real, "worker")?), (&puzzle.name, own)];
            let code =
                format!("fn main() {{\n    worker::main(&[&{}::PUZZLE])\n}}\n", puzzle.library());
            package(&worker(puzzle), Table::from_iter(dependencies), "main.rs", &code)?;
            members.push(worker(puzzle));
        }

        let mut generated = self.settings(&real, puzzles);
        generated["workspace"] =
            Table::from_iter([("members", value(members)), ("resolver", value("3"))]).into();
        write_if_changed(&folder.join("Cargo.toml"), &generated.to_string())?;
        self.copy_lock(folder)
    }

    /// Gives the generated workspace in `folder` the locked versions of the real one.
    pub(crate) fn copy_lock(&self, folder: &Path) -> Result<()> {
        // Cargo changes its copy of the lock file, so a second copy tells when to renew it.
        let lock = store::read_optional(&self.root.join("Cargo.lock"))?.unwrap_or_default();
        if store::read_optional(&folder.join("Cargo.lock.copied"))?.as_ref() != Some(&lock) {
            write_if_changed(&folder.join("Cargo.lock"), &lock)?;
            write_if_changed(&folder.join("Cargo.lock.copied"), &lock)?;
        }
        Ok(())
    }

    /// The profiles and patches of the `real` manifest, as they apply to the generated workspace.
    fn settings(&self, real: &DocumentMut, puzzles: &[Member]) -> DocumentMut {
        let mut settings = real.clone();
        settings.retain(|key, _| key == "profile");
        settings["patch"] = self.patches(real);
        // This profile may name packages that no worker uses, which Cargo would warn of.
        settings["profile"]["bench"] = Item::None;
        // A backtrace needs these tables to show files and lines, but they slow every link.
        if std::env::var_os("RUST_BACKTRACE").is_some_and(|value| value != "0") {
            for puzzle in puzzles {
                let debug = &mut settings["profile"]["release"]["package"][&puzzle.name]["debug"];
                debug.or_insert(value("line-tables-only"));
            }
        }
        settings
    }

    /// The patches of the `real` manifest, as another manifest needs them.
    pub(crate) fn patches(&self, real: &DocumentMut) -> Item {
        let mut registries = real.get("patch").cloned().unwrap_or_default();
        for (_, patches) in registries.as_table_like_mut().into_iter().flat_map(TableLike::iter_mut)
        {
            let patches = patches.as_table_like_mut().into_iter().flat_map(TableLike::iter_mut);
            patches.for_each(|(_, patch)| self.anchor(patch));
        }
        registries
    }

    pub(crate) fn dependency_on(&self, puzzle: &Member) -> Item {
        let path = self.root.join("crates").join(&puzzle.folder);
        InlineTable::from_iter([("path", &*path.to_string_lossy())]).into()
    }

    /// Where the `real` manifest finds one of Sleigh's crates.
    pub(crate) fn dependency(&self, real: &DocumentMut, name: &str) -> Result<Item> {
        let found = ["workspace", "dependencies", name]
            .iter()
            .try_fold(real.as_item(), |item, key| item.get(key));
        let missing = || format!("Cargo.toml has no `{name}` under [workspace.dependencies]");
        let mut dependency = found.with_context(missing)?.clone();
        self.anchor(&mut dependency);
        Ok(dependency)
    }

    /// Makes the path of a dependency absolute, so that it holds in another manifest.
    fn anchor(&self, dependency: &mut Item) {
        if let Some(path) = dependency.get("path").and_then(Item::as_str) {
            dependency["path"] = value(&*self.root.join(path).to_string_lossy());
        }
    }
}

fn worker(puzzle: &Member) -> String {
    format!("worker-{}", puzzle.name)
}
