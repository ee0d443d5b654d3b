//! Builds a small program for each puzzle, so that puzzles do not depend on each other.
//!
//! A puzzle's crate is a library. To run it, `target/workers` holds a generated workspace with one
//! package for each puzzle. That has two programs of three lines, one for each [`Purpose`]. The
//! workspace also has a launcher for each feature of this crate. It takes its profile, patches and locked
//! versions from the real workspace, and shares its build folder.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use toml_edit::{Array, DocumentMut, Item, Table, value};

use super::cargo::build;
use super::init::LAUNCHER;
use super::{Member, Metadata, Workspace, manifest, write_if_changed};
use crate::{store, variable};

/// This package is never built. It depends on all that the launcher and the workers use, so that a
/// library has the same features in each, and Cargo builds it only once.
const SAME_FEATURES: &str = "same-features";

/// The features of this crate that `cargo xtask` starts without.
const FEATURES: [&str; 2] = ["server", "site"];

/// The workers take these libraries as the launcher has built them, without optimising. Their code
/// is generic or never hot, and generic code is optimised with the puzzle that uses it. This saves a tenth of
/// the first build.
const SHARED: [&str; 19] = [
    "anstyle",
    "bitflags",
    "block-buffer",
    "cfg-if",
    "crypto-common",
    "digest",
    "either",
    "hashbrown",
    "hybrid-array",
    "itertools",
    "itoa",
    "libc",
    "scopeguard",
    "serde",
    "serde_core",
    "serde_json",
    "thiserror",
    "typenum",
    "zmij",
];

/// What a worker is built for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Answers alone.
    Solve,
    /// The rules engine, pictures and the simulator too, which take twice as long to build.
    Show,
}

impl Purpose {
    pub fn showing_if(shows: bool) -> Self {
        if shows { Self::Show } else { Self::Solve }
    }

    fn program(self, puzzle: &str) -> String {
        match self {
            Self::Solve => format!("solve-{puzzle}"),
            Self::Show => format!("show-{puzzle}"),
        }
    }

    fn source(self, puzzle: &Member) -> String {
        let answer = if self == Self::Solve { "worker::answer" } else { "simulator::answer" };
        format!("fn main() {{\n    worker::main(&[&{}::PUZZLE], {answer})\n}}\n", puzzle.library())
    }
}

impl Workspace {
    /// Builds the worker of each puzzle that is `wanted`. Gives its program, or `None` if it does not
    /// compile. Cargo's messages go to stderr.
    pub fn build_workers(
        &self,
        metadata: &Metadata,
        wanted: &[&str],
        purpose: Purpose,
    ) -> Result<Vec<Option<PathBuf>>> {
        if wanted.is_empty() {
            return Ok(Vec::new());
        }
        let mut flags: Vec<_> =
            wanted.iter().map(|puzzle| format!("--bin={}", purpose.program(puzzle))).collect();
        flags.push(match purpose {
            Purpose::Solve => "--features=worker/answers-only".into(),
            Purpose::Show => "--features=simulator".into(),
        });
        let programs = self.build_generated(metadata, &flags)?;
        Ok(wanted.iter().map(|puzzle| programs.get(&purpose.program(puzzle)).cloned()).collect())
    }

    /// Brings the generated workspace up to date, and builds what `flags` choose from it.
    pub(super) fn build_generated(
        &self,
        metadata: &Metadata,
        flags: &[String],
    ) -> Result<HashMap<String, PathBuf>> {
        let folder = metadata.target.join("workers");
        let _held = store::lock(&folder, "build")?;
        self.generate(&folder, &metadata.puzzles)?;
        let mut command = self.cargo_build(&folder, metadata);
        command.args(flags);
        let mut programs = build(command, "release")?;
        for program in programs.values_mut() {
            *program = steady_copy(program, &folder.join("programs"))?;
        }
        Ok(programs)
    }

    fn generate(&self, folder: &Path, puzzles: &[Member]) -> Result<()> {
        let real = manifest(&self.root.join("Cargo.toml"))?;
        let (cli, worker) = (self.dependency(&real, "cli")?, self.dependency(&real, "worker")?);
        let mut simulator = self.dependency(&real, "simulator")?;
        let mut members = Array::from_iter([SAME_FEATURES]);
        write_package(
            folder,
            SAME_FEATURES,
            [("cli", cli.clone()), ("simulator", simulator.clone())],
        )?;
        write_if_changed(&folder.join(SAME_FEATURES).join("src/lib.rs"), "")?;

        simulator["optional"] = value(true);
        for puzzle in puzzles {
            let name = format!("worker-{}", puzzle.name);
            let own = (puzzle.name.as_str(), puzzle.dependency());
            write_package(
                folder,
                &name,
                [own, ("simulator", simulator.clone()), ("worker", worker.clone())],
            )?;
            for purpose in [Purpose::Solve, Purpose::Show] {
                let file = format!("{name}/src/bin/{}.rs", purpose.program(&puzzle.name));
                write_if_changed(&folder.join(file), &purpose.source(puzzle))?;
            }
            members.push(name);
        }

        // Building from all of those keeps the features the same, whichever workers are wanted.
        let default_members = members.clone();
        for feature in FEATURES {
            let (name, mut cli) = (format!("launcher-{feature}"), cli.clone());
            cli["features"] = value(Array::from_iter([feature]));
            write_package(folder, &name, [("cli", cli)])?;
            write_if_changed(&folder.join(&name).join("src/main.rs"), LAUNCHER)?;
            members.push(name);
        }

        let mut generated = self.settings(&real, puzzles);
        generated["workspace"] = Table::from_iter([
            ("members", value(members)),
            ("default-members", value(default_members)),
            ("resolver", value("3")),
        ])
        .into();
        write_if_changed(&folder.join("Cargo.toml"), &generated.to_string())?;
        self.copy_lock(folder)
    }

    /// The profiles and patches of the `real` manifest, as they apply to the generated workspace.
    fn settings(&self, real: &DocumentMut, puzzles: &[Member]) -> DocumentMut {
        let mut settings = DocumentMut::new();
        if let Some(release) = real.get("profile").and_then(|profiles| profiles.get("release")) {
            settings["profile"] = Table::from_iter([("release", release.clone())]).into();
        }
        let packages = &mut settings["profile"]["release"]["package"];
        for library in SHARED {
            packages[library]["opt-level"].or_insert(value(0));
        }
        // It only reads a request and writes the reply.
        packages["worker"]["opt-level"].or_insert(value(0));
        // This halves the time to build it. An edit in it rebuilds every puzzle anyway.
        packages["sleigh"]["incremental"].or_insert(value(false));
        packages["sleigh"]["codegen-units"].or_insert(value(1));
        settings["patch"] = self.patches(real);
        // A backtrace needs these tables to show files and lines, but they slow every link.
        if variable("RUST_BACKTRACE").is_some_and(|value| value != "0") {
            for puzzle in puzzles {
                let debug = &mut settings["profile"]["release"]["package"][&puzzle.name]["debug"];
                debug.or_insert(value("line-tables-only"));
            }
        }
        settings
    }
}

/// A copy of `program` in `folder` that changes only when the program does. On macOS, Cargo writes its
/// own file anew in every build, and the system scans each new file before it first runs.
fn steady_copy(program: &Path, folder: &Path) -> Result<PathBuf> {
    let copy = folder.join(program.file_name().unwrap_or_default());
    // This does not wait for the disk, as `store::write` would: the next build mends a damaged copy.
    let renew = || -> std::io::Result<()> {
        if std::fs::read(&copy).ok() != Some(std::fs::read(program)?) {
            std::fs::create_dir_all(folder)?;
            std::fs::copy(program, folder.join("staged"))?;
            std::fs::rename(folder.join("staged"), &copy)?;
        }
        Ok(())
    };
    renew().with_context(|| format!("cannot copy {} to {}", program.display(), copy.display()))?;
    Ok(copy)
}

fn write_package<const N: usize>(
    folder: &Path,
    name: &str,
    dependencies: [(&str, Item); N],
) -> Result<()> {
    let mut manifest = DocumentMut::new();
    manifest["package"] = Table::from_iter([("name", name), ("edition", "2024")]).into();
    manifest["dependencies"] = Table::from_iter(dependencies).into();
    write_if_changed(&folder.join(name).join("Cargo.toml"), &manifest.to_string())
}
