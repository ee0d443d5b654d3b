//! Builds `sleigh` with every puzzle built in, from a generated package in `target/built-in`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use toml_edit::{DocumentMut, value};

use super::cargo::build;
use super::{Metadata, Workspace, manifest, write_if_changed};
use crate::store;

impl Workspace {
    /// Builds it, and gives its program.
    pub fn build_sleigh(&self, metadata: &Metadata) -> Result<PathBuf> {
        let folder = metadata.target.join("built-in");
        let _held = store::lock(&folder, "build")?;
        let real = manifest(&self.root.join("Cargo.toml"))?;
        let mut generated: DocumentMut =
            include_str!("../../templates/built-in.template").parse()?;
        generated["patch"] = self.patches(&real);
        generated["profile"] = real.get("profile").cloned().unwrap_or_default();
        generated["dependencies"]["cli"] = self.dependency(&real, "cli")?;
        generated["dependencies"]["cli"]["default-features"] = value(true);
        let mut code = String::from("static ALL: &[cli::BuiltIn] = &[\n");
        for puzzle in &metadata.puzzles {
            generated["dependencies"][&puzzle.name] = puzzle.dependency();
            let sample = self.sample(puzzle.date).map(|sample| (sample.text, sample.answers));
            let name = puzzle.library();
            code +=
                &format!("    cli::BuiltIn {{ puzzle: &{name}::PUZZLE, sample: {sample:?} }},\n");
        }
        code += "];\n\nfn main() -> std::process::ExitCode {\n    cli::main(ALL)\n}\n";
        write_if_changed(&folder.join("src/main.rs"), &code)?;
        write_if_changed(&folder.join("Cargo.toml"), &generated.to_string())?;
        self.copy_lock(&folder)?;

        build(self.cargo_build(&folder, metadata), "dist")?
            .remove("sleigh")
            .context("sleigh does not compile; see Cargo's message above")
    }
}
