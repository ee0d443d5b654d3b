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

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    match commands::dispatch(cli::Cli::parse()) {
        Ok(commands::Verdict::Passed) => ExitCode::SUCCESS,
        Ok(commands::Verdict::Failed) => ExitCode::FAILURE,
        Err(error) => {
            console::error(format_args!("{error:#}"));
            ExitCode::from(if error.is::<cli::WrongCall>() { 2 } else { 1 })
        }
    }
}
