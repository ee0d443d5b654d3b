//! The `sleigh` command, which `cargo xtask` runs. All file and network access is in this crate.

mod calendar;
mod cli;
mod commands;
mod console;
mod guard;
mod outcome;
mod puzzles;
mod report;
mod site;
mod store;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    let closed_pipe = |error: &anyhow::Error| {
        error
            .downcast_ref::<console::Unprinted>()
            .is_some_and(|e| e.0.kind() == ErrorKind::BrokenPipe)
    };
    match commands::dispatch(cli::Cli::parse()) {
        Ok(commands::Verdict::Passed) => ExitCode::SUCCESS,
        Ok(commands::Verdict::Failed) => ExitCode::FAILURE,
        // The reader has all that it wanted.
        Err(error) if closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            console::error(format_args!("{error:#}"));
            ExitCode::from(if error.is::<cli::WrongCall>() { 2 } else { 1 })
        }
    }
}
