//! The parsers, and the searches on maps.

mod maps;
mod parse;
