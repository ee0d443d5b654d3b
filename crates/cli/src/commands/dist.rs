//! `dist` and `completions`: the tool, to take elsewhere.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::path::PathBuf;

use anyhow::{Context as _, Result};
use clap::CommandFactory;
use clap_complete::{Generator, Shell};
use flate2::Compression;
use flate2::write::GzEncoder;

use super::Context;
use crate::arguments::Cli;
use crate::store::Access;
use crate::workspace::Workspace;
use crate::{store, terminal};

pub fn completions(shell: &str) -> Result<String> {
    Ok(script(shell.parse().map_err(anyhow::Error::msg)?))
}

fn script(shell: Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "sleigh", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

pub fn dist(
    context: &Context,
    workspace: Option<Workspace>,
    output: Option<PathBuf>,
) -> Result<()> {
    let name = format!("sleigh-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
    let mut add = |file: &str, bytes: &[u8], mode: u32| {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(mode);
        header.set_mtime(std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs());
        archive.append_data(&mut header, format!("{name}/{file}"), bytes)
    };
    let binary =
        std::fs::read(context.puzzles.sleigh()?).context("cannot read the sleigh binary")?;
    add(&format!("sleigh{EXE_SUFFIX}"), &binary, 0o755)?;
    add("LICENSE-MIT", include_bytes!("../../../../LICENSE-MIT"), 0o644)?;
    add("LICENSE-APACHE", include_bytes!("../../../../LICENSE-APACHE"), 0o644)?;
    for shell in [Shell::Bash, Shell::Zsh, Shell::Fish, Shell::PowerShell, Shell::Elvish] {
        add(
            &format!("completions/{}", shell.file_name("sleigh")),
            script(shell).as_bytes(),
            0o644,
        )?;
    }

    let folder = match (output, workspace) {
        (None, Some(workspace)) => workspace.metadata()?.target.join("dist"),
        (output, _) => output.unwrap_or_default(),
    };
    let path = folder.join(format!("{name}.tar.gz"));
    store::write(&path, &archive.into_inner()?.finish()?, Access::Usual)?;
    terminal::print(path.display())
}
