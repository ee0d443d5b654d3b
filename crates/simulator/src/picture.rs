//! Routes as terminal text, and searches and films as a PNG or an animated GIF.

mod canvas;
mod encode;
mod film;
mod layout;
mod line;
mod palette;
mod replay;
mod sheet;
mod terminal;

pub use film::film;
pub use replay::Replay;
pub use terminal::{list, map, moves, storyboard};
