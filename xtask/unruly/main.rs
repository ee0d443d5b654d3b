//! The commands, with puzzles that exist only for the tests.

mod deeds;
mod king;
mod twins;

use cli::BuiltIn;
use sleigh::Entry;

fn main() -> std::process::ExitCode {
    if std::env::var_os("AS_TEST").is_some() {
        return cli::test(&deeds::PUZZLE);
    }
    // `day!` names a puzzle after its crate, which all of these share.
    let puzzles = [
        ("unruly", deeds::PUZZLE),
        ("first", twins::first::PUZZLE),
        ("second", twins::second::PUZZLE),
        ("king", king::PUZZLE),
    ];
    let built_in = |(name, puzzle)| BuiltIn {
        puzzle: Box::leak(Box::new(Entry { name, ..puzzle })),
        sample: None,
    };
    cli::main(Vec::leak(puzzles.map(built_in).into()))
}
