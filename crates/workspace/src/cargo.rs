//! Calling Cargo.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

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

/// Runs `cargo build` with its messages on stderr, and returns the programs that it made, by name.
/// It builds all that it can, even if something fails.
pub fn build(mut build: Command, profile: &str) -> Result<HashMap<String, PathBuf>> {
    build.args(["--profile", profile, "--keep-going", "--message-format=json-render-diagnostics"]);
    let output = build.stderr(Stdio::inherit()).output().context("cannot run cargo")?;
    let program = |line: &str| {
        let message: Value = serde_json::from_str(line).ok()?;
        Some((message["target"]["name"].as_str()?.into(), message["executable"].as_str()?.into()))
    };
    Ok(String::from_utf8_lossy(&output.stdout).lines().filter_map(program).collect())
}

/// Makes the `Cargo.lock` in `root` list the workspace's crates, and changes no other version.
/// If `may_be_offline`, it first tries with what Cargo has downloaded before.
pub fn update_lock(root: &Path, may_be_offline: bool) -> Result<()> {
    let update = |flags: &[&str]| {
        let mut command = cargo(root);
        command.args(["update", "--workspace", "--quiet"]).args(flags);
        command.output().context("cannot run cargo")
    };
    let offline = may_be_offline.then(|| update(&["--offline"])).transpose()?;
    let output =
        offline.filter(|output| output.status.success()).map_or_else(|| update(&[]), Ok)?;
    ensure!(
        output.status.success(),
        "cargo cannot update Cargo.lock: {}",
        String::from_utf8_lossy(&output.stderr).trim()
    );
    Ok(())
}
