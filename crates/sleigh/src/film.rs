//! The [`frame!`](crate::frame) macro, and what the code that it writes calls.

#![allow(missing_docs, reason = "only the macro and the simulator use these")]

mod cell;
mod picture;

use std::sync::OnceLock;

pub use cell::{Cell, Number};
pub use inventory;
pub use picture::{Frame, MAX_RUNS, PrintedAsMap, Run, Shown};

use crate::answers::ANSWERS_ONLY;

/// Adds a frame to the film of the part that is running.
///
/// ```
/// use sleigh::prelude::*;
///
/// let mut lamps = Grid::new(9, 9, false);
/// for (count, at) in lamps.points().enumerate() {
///     lamps[at] = true;
///     frame!(&lamps, "{count} lamps are lit");
/// }
/// ```
///
/// The caption is optional, and is written as for `format!`. The picture is one of these:
///
/// | Picture | Its cells |
/// |---|---|
/// | A `Grid`, a `Vec` or an array of rows, or a `HashMap` from points | Characters, bytes, `bool`, numbers or [`Colour`](crate::Colour)s. Each may be in an `Option` |
/// | A `HashSet`, a `Vec` or an array of points | Each point is lit |
/// | Anything else that prints | The characters of its lines |
///
/// The arguments are evaluated only for the frames that `render` or the simulator keeps. So they must change
/// nothing, and they cost nothing under `run`, `bench` and the tests.
#[macro_export]
macro_rules! frame {
    ($picture:expr $(,)?) => { $crate::frame!($picture, "") };
    ($picture:expr, $($caption:tt)+) => {{
        $crate::film::inventory::submit!($crate::film::Site(env!("CARGO_PKG_NAME")));
        if let Some(record) = $crate::film::recorder() {
            #[allow(unused_imports)]
            use $crate::film::PrintedAsMap as _;
            record(&mut || $crate::film::Shown(&$picture).frame().captioned(format!($($caption)+)));
        }
    }};
}

/// Is offered each frame, and works out those that it wants.
pub type Record = fn(&mut dyn FnMut() -> Frame);

/// It is set once this process has begun to film.
pub static RECORDER: OnceLock<Record> = OnceLock::new();

#[inline(always)]
pub fn recorder() -> Option<&'static Record> {
    if ANSWERS_ONLY { None } else { RECORDER.get() }
}

/// The crate in which a `frame!` stands. The linker collects these, so that no part has to be run only to
/// learn that it has no film.
#[derive(Debug)]
pub struct Site(pub &'static str);

inventory::collect!(Site);

/// Whether there is a `frame!` in the crate of this name, or in a library that it may share with other days.
pub fn is_in_reach_of(puzzle: &str) -> bool {
    inventory::iter::<Site>().any(|&Site(name)| name == puzzle || !name.starts_with("day"))
}
