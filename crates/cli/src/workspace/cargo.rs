//! Calling Cargo.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use cargo_metadata::{Message, Metadata, MetadataCommand};

/// The Cargo that started this program, to be run in `folder`.
pub fn cargo(folder: &Path) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    // `cargo run` set these for this program. A build script that watches them would run again.
    for (name, _) in std::env::vars_os() {
        let starts = |prefix| name.to_string_lossy().starts_with(prefix);
        if starts("CARGO_PKG_") || starts("CARGO_MANIFEST_") {
            command.env_remove(name);
        }
    }
    command.current_dir(folder).stdin(Stdio::null());
    command
}

/// What Cargo says of the workspace in `root`.
pub fn metadata(root: &Path, flags: &[&str]) -> Result<Metadata> {
    let mut command = cargo(root);
    let output = command
        .args(["metadata", "--format-version=1"])
        .args(flags)
        .output()
        .context("cannot run cargo")?;
    let message = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "cargo cannot read the workspace: {}", message.trim());
    Ok(MetadataCommand::parse(String::from_utf8_lossy(&output.stdout))?)
}

/// Runs `cargo build` with its messages on stderr, and returns the programs that it made, by name.
/// It builds all that it can, even if something fails.
pub fn build(mut build: Command, profile: &str) -> Result<HashMap<String, PathBuf>> {
    build.args(["--profile", profile, "--keep-going", "--message-format=json-render-diagnostics"]);
    let output = build.stderr(Stdio::inherit()).output().context("cannot run cargo")?;
    let program = |message| {
        let Message::CompilerArtifact(artifact) = message else { return None };
        Some((artifact.target.name, artifact.executable?.into()))
    };
    // Most lines are about libraries, and reading them all would slow every command.
    let lines = String::from_utf8_lossy(&output.stdout);
    let lines = lines.lines().filter(|line| !line.contains(r#""executable":null"#));
    Ok(lines.filter_map(|line| program(serde_json::from_str(line).ok()?)).collect())
}

/// Makes the `Cargo.lock` in `root` list the workspace's crates, and changes no other version.
/// It first tries with what Cargo has downloaded before.
pub fn update_lock(root: &Path) -> Result<()> {
    let update = |flags: &[&str]| {
        let mut command = cargo(root);
        command.args(["update", "--workspace", "--quiet"]).args(flags);
        command.output().context("cannot run cargo")
    };
    let offline = update(&["--offline"])?;
    let output = if offline.status.success() { offline } else { update(&[])? };
    ensure!(
        output.status.success(),
        "cargo cannot update Cargo.lock: {}",
        String::from_utf8_lossy(&output.stderr).trim()
    );
    Ok(())
}
