//! A program that has its puzzles built in, and so works anywhere. It starts itself as their worker.

use std::process::ExitCode;

use clap::Parser;
use protocol::WORKER_FLAG;
use sleigh::Entry;

use crate::arguments::Cli;
use crate::puzzles::{Listed, Puzzles};
use crate::store::Sample;

/// A puzzle that is built into the program. [`built_in!`](crate::built_in!) makes one.
pub struct BuiltIn {
    /// The puzzle.
    pub puzzle: &'static Entry,
    /// The text of its sample, and that of the sample's answers file.
    pub sample: Option<(&'static str, &'static str)>,
}

/// The [`BuiltIn`] of a puzzle's crate: `built_in!(day16)`, or with the folder of its sample in
/// `inputs/`, `built_in!(day16, sample in "2024/16")`.
#[macro_export]
macro_rules! built_in {
    ($name:ident) => {
        $crate::BuiltIn { puzzle: &$name::PUZZLE, sample: None }
    };
    ($name:ident, sample in $folder:literal) => {
        $crate::BuiltIn {
            puzzle: &$name::PUZZLE,
            sample: Some((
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
        }
    };
}

/// Runs the command that the program's arguments name, with these puzzles.
pub fn main(puzzles: &'static [BuiltIn]) -> ExitCode {
    if std::env::args_os().nth(1).is_some_and(|argument| argument == WORKER_FLAG) {
        let entries: Vec<_> = puzzles.iter().map(|built_in| built_in.puzzle).collect();
        worker::main(&entries, simulator::answer);
    }
    let listed = |BuiltIn { puzzle, sample }: &BuiltIn| Listed {
        name: puzzle.name.into(),
        date: puzzle.date,
        title: puzzle.title.into(),
        sample: sample.map(|(text, answers)| Sample { text: text.into(), answers: answers.into() }),
    };
    crate::run(Cli::parse(), Ok(Puzzles::built_in(puzzles.iter().map(listed).collect())))
}
