//! Builds every puzzle into one WebAssembly module, for the static site.
//!
//! `target/web` holds a generated package that hands the puzzles and their samples to the
//! `simulator` crate. Nothing else of the inputs folder is read.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use toml_edit::DocumentMut;

use crate::store;
use crate::workspace::cargo::cargo;
use crate::workspace::{Metadata, Workspace, manifest, write_if_changed};

const TARGET: &str = "wasm32-unknown-unknown";

/// The memory that the module may take. A search that needs more ends with an error.
const MAX_BYTES: u64 = 1 << 30;

impl Workspace {
    /// Builds the module, and gives its bytes. Cargo's messages go to stderr.
    pub fn build_for_web(&self) -> Result<Vec<u8>> {
        self.check_target()?;
        let metadata = self.metadata()?;
        let folder = metadata.target.join("web");
        let _held = store::lock(&folder, "build")?;
        self.generate_for_web(&folder, &metadata)?;

        let mut command = cargo(&self.root);
        command.args(["build", "--release", "--target", TARGET]);
        command.arg("--manifest-path").arg(folder.join("Cargo.toml"));
        command.arg("--target-dir").arg(folder.join("target"));
        command.env("CARGO_BUILD_BUILD_DIR", folder.join("target"));
        command.env("CARGO_ENCODED_RUSTFLAGS", self.flags().join("\x1f"));
        let status = command.status().context("cannot run cargo")?;
        ensure!(status.success(), "the site does not compile; see Cargo's message above");
        let module = folder.join("target").join(TARGET).join("release/site_module.wasm");
        std::fs::read(&module).with_context(|| format!("cannot read {}", module.display()))
    }

    fn check_target(&self) -> Result<()> {
        let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
        rustc.args(["--print", "target-libdir", "--target", TARGET]).current_dir(&self.root);
        let printed = rustc.output().context("cannot run rustc")?.stdout;
        ensure!(
            Path::new(String::from_utf8_lossy(&printed).trim()).is_dir(),
            "Rust cannot build for the web yet; add that with `rustup target add {TARGET}`"
        );
        Ok(())
    }

    fn flags(&self) -> Vec<String> {
        // A panic's message names its file, and a public site must not give away the user's folders.
        let private = std::env::home_dir().into_iter().map(|home| (home, "~"));
        let private = private.chain([(self.root.clone(), ".")]);
        let hide =
            private.map(|(path, name)| format!("--remap-path-prefix={}={name}", path.display()));
        let memory = format!("-Clink-arg=--max-memory={MAX_BYTES}");
        hide.chain([memory, "-Ctarget-feature=+simd128".into()]).collect()
    }

    fn generate_for_web(&self, folder: &Path, metadata: &Metadata) -> Result<()> {
        let real = manifest(&self.root.join("Cargo.toml"))?;
        let mut generated: DocumentMut = include_str!("../../templates/web.template").parse()?;
        generated["patch"] = self.patches(&real);
        generated["dependencies"]["simulator"] = self.dependency(&real, "simulator")?;
        let mut hosted = Vec::new();
        for puzzle in &metadata.puzzles {
            generated["dependencies"][&puzzle.name] = puzzle.dependency();
            let sample = self.sample(puzzle.date).map(|sample| sample.text);
            hosted.push(format!("    (&{}::PUZZLE, {sample:?}),\n", puzzle.library()));
        }
        let code = format!(
            "simulator::host!(\n    {:?},\n{});\n",
            self.title(metadata),
            hosted.iter().join("")
        );
        write_if_changed(&folder.join("src/lib.rs"), &code)?;
        write_if_changed(&folder.join("Cargo.toml"), &generated.to_string())?;
        self.copy_lock(folder)
    }
}
