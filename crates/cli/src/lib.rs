//! Sleigh's commands, as a library that is given its puzzles.
//!
//! There are two ways to give them. [`main`] takes a list of puzzles that are built into the program,
//! which then works anywhere. [`launch`] finds them in the workspace around the current folder, and
//! builds those that a command needs.

// Much of what all commands share is of use only to those behind a feature.
#![cfg_attr(
    not(all(feature = "built-in", feature = "server", feature = "site", feature = "testing")),
    allow(dead_code, unused_imports)
)]

mod arguments;
mod built;
#[cfg(feature = "built-in")]
mod built_in;
mod calendar;
mod commands;
mod cookie;
mod cross_check;
mod dates;
mod examples;
mod explain;
mod judge;
mod outcome;
mod page;
mod parameters;
mod process;
mod puzzles;
mod report;
mod results;
mod saves;
#[cfg(feature = "server")]
mod server;
#[cfg(feature = "site")]
mod site;
mod store;
mod terminal;
#[cfg(feature = "testing")]
mod testing;
mod video;
mod workspace;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use arguments::{Cli, WrongCall};
#[cfg(feature = "built-in")]
pub use built_in::{BuiltIn, main};
use commands::Exit;
use puzzles::Puzzles;
#[cfg(feature = "testing")]
pub use testing::test;

/// Runs the command that the program's arguments name, with the puzzles of the current workspace.
pub fn launch() -> ExitCode {
    // The first argument is what help and errors call the program.
    let arguments = std::iter::once("cargo xtask".into()).chain(std::env::args_os().skip(1));
    run(Cli::parse_from(arguments), Puzzles::in_workspace())
}

fn run(cli: Cli, puzzles: Result<Puzzles>) -> ExitCode {
    match puzzles.and_then(|puzzles| commands::dispatch(cli, puzzles)) {
        Ok(Exit::Passed) => ExitCode::SUCCESS,
        Ok(Exit::Failed) => ExitCode::FAILURE,
        Err(error) => {
            terminal::error(format_args!("{error:#}"));
            ExitCode::from(if error.is::<WrongCall>() { 2 } else { 1 })
        }
    }
}

/// The value of an environment variable, unless it is blank.
fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.trim().is_empty())
}
