//! Building the rest of the commands when one is first needed.
//!
//! `cargo xtask` builds this crate without its features, because the site's client and the server
//! take longer to build than all the puzzles. A command that needs one builds a launcher that has that
//! feature, and starts over in it.

use std::process::Command;

use anyhow::{Context, Result};

use super::Workspace;

/// What the `xtask` alias in `.cargo/config.toml` sets. With the same, a launcher reuses its libraries.
const UNOPTIMISED: &str = "--config=profile.release.opt-level=0";

/// Runs this command again, in a program that has `feature`. This returns only if that fails.
pub fn restart_with(feature: &str) -> Result<()> {
    let workspace = Workspace::find().context("run this inside a Sleigh workspace")?;
    super::free_program_file();
    let name = format!("launcher-{feature}");
    let flags = [format!("--package={name}"), UNOPTIMISED.into()];
    let program = workspace.build_generated(&workspace.metadata()?, &flags)?.remove(&name);
    let broken = || format!("{name} does not compile; see Cargo's message above");
    let mut command = Command::new(program.with_context(broken)?);
    command.args(std::env::args_os().skip(1));

    // Windows cannot replace a program, so this one waits. Whether Ctrl-C ends both is up to the other.
    #[cfg(windows)]
    signal_hook::flag::register(signal_hook::consts::SIGINT, Default::default())?;
    #[cfg(unix)]
    let error = std::os::unix::process::CommandExt::exec(&mut command);
    #[cfg(not(unix))]
    let error = match command.status() {
        Ok(status) => std::process::exit(status.code().unwrap_or(1)),
        Err(error) => error,
    };
    Err(error).context("cannot start the launcher")
}
