//! A scene as terminal text, a PNG of the result, or an animated GIF of the search.

mod canvas;
mod encode;
mod film;
mod layout;
mod line;
mod palette;
mod terminal;

pub use encode::{gif, png};
pub use film::Film;
pub use terminal::{map, moves, storyboard};
