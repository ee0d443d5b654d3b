//! Sleigh's commands, as a library that is given its puzzles.
//!
//! There are two ways to give them. [`main`] takes a list of puzzles that are built into the program,
//! which then works anywhere. [`launch`] finds them in the workspace around the current folder, and
//! builds those that a command needs.

mod arguments;
mod commands;
mod cross_check;
mod dates;
mod examples;
mod explain;
mod judge;
mod outcome;
mod puzzles;
mod ready;
mod report;
mod saves;
mod sync;
mod table;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use sleigh::Entry;

use arguments::{Cli, WrongCall};
use commands::Verdict;
use puzzles::Puzzles;

/// A puzzle that is built into the program. [`built_in!`] makes one.
#[non_exhaustive]
pub struct BuiltIn {
    /// The puzzle.
    pub puzzle: &'static Entry,
    /// The text of its sample, and that of the sample's answers file.
    pub sample: Option<(&'static str, &'static str)>,
}

impl BuiltIn {
    #[doc(hidden)]
    pub const fn new(puzzle: &'static Entry, sample: Option<(&'static str, &'static str)>) -> Self {
        Self { puzzle, sample }
    }
}

/// The [`BuiltIn`] of a puzzle's crate: `built_in!(day16)`, or with the folder of its sample in
/// `inputs/`, `built_in!(day16, sample in "2024/16")`.
#[macro_export]
macro_rules! built_in {
    ($name:ident) => {
        $crate::BuiltIn::new(&$name::PUZZLE, None)
    };
    ($name:ident, sample in $folder:literal) => {
        $crate::BuiltIn::new(
            &$name::PUZZLE,
            Some((
                include_str!(concat!(
                    env!("CARGO_MANIFEST_DIR"),
                    "/../inputs/",
                    $folder,
                    "/sample.txt"
                )),
                include_str!(concat!(
                    env!("CARGO_MANIFEST_DIR"),
                    "/../inputs/",
                    $folder,
                    "/sample.toml"
                )),
            )),
        )
    };
}

/// Runs the command that the program's arguments name, with these puzzles.
pub fn main(puzzles: &'static [BuiltIn]) -> ExitCode {
    if worker::is_called() {
        worker::main(&puzzles.iter().map(|listed| listed.puzzle).collect::<Vec<_>>());
    }
    run(Cli::parse(), Ok(Puzzles::BuiltIn(puzzles)))
}

/// Runs the command that the program's arguments name, with the puzzles of the current workspace.
/// Cargo must have built this program, and the puzzles are built in the same folder.
pub fn launch() -> ExitCode {
    // The first argument is what help and errors call the program.
    let arguments = std::iter::once("cargo xtask".into()).chain(std::env::args_os().skip(1));
    run(Cli::parse_from(arguments), Puzzles::in_workspace())
}

fn run(cli: Cli, puzzles: Result<Puzzles>) -> ExitCode {
    match puzzles.and_then(|puzzles| commands::dispatch(cli, puzzles)) {
        Ok(Verdict::Passed) => ExitCode::SUCCESS,
        Ok(Verdict::Failed) => ExitCode::FAILURE,
        Err(error) => {
            terminal::error(format_args!("{error:#}"));
            ExitCode::from(if error.is::<WrongCall>() { 2 } else { 1 })
        }
    }
}
