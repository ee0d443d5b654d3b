//! Routes as terminal text, and searches and films as a still or an animation.

mod canvas;
mod encode;
mod film;
mod font;
mod gif;
mod layout;
mod line;
pub(crate) mod palette;
mod pen;
mod replay;
mod shape;
mod sheet;
mod terminal;

pub use encode::{Encoded, frames_in};
pub use film::film;
pub use font::Mark;
pub(crate) use layout::Layout;
pub use replay::Replay;
pub use shape::Shape;
pub use sheet::Title;
pub use terminal::{list, map, moves, storyboard};
