//! Searches that know the shape of a map, and so are many times faster than a general one.
//!
//! They give costs, not routes. A step goes to one of four neighbours, and never off the map.
//!
//! | To find | Use |
//! |---|---|
//! | The fewest steps to every cell | [`Ways::steps_from`] |
//! | The fewest steps to a few places | [`Ways::reach`] |
//! | The cells of a track that never forks | [`Ways::only_track`] |
//! | The fewest steps between a few places | [`steps_between`] |
//! | A maze as a small graph of its landmarks and forks | [`Network`] |
//! | The cheapest way across a grid of costs | [`cheapest_crossing`], [`cheapest_in_runs`] |
//!
//! [`Maze`] goes the other way, and makes mazes for a generator.

mod crossing;
mod dead_ends;
mod flood;
mod maze;
mod neighbours;
mod network;
mod places;
mod ways;

pub use crossing::{cheapest_crossing, cheapest_in_runs};
pub use maze::Maze;
pub use network::{Network, Passage};
pub use places::steps_between;
pub use ways::{UNREACHED, Ways};
