//! The parsers, the searches on maps, cycles, and the signatures that `day!` takes.

mod cycle;
mod maps;
mod on_grid;
mod parse;
mod signatures;
