//! The replies that the commands read. Those that only the page reads are in `simulator`.

use serde::{Deserialize, Serialize};

use crate::{Failure, MAX_REQUEST_BYTES, Part, Settings};

/// What a puzzle says of itself.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
pub struct Listing {
    /// The name of its crate.
    pub name: String,
    /// Its date, as it prints.
    pub date: String,
    /// Its title.
    pub title: String,
    /// The inputs that can be asked for. The puzzle may have an `example`. Whoever stores a `sample`, an
    /// `own` input or examples from `stored-1` on adds those.
    pub sources: Vec<String>,
    /// Whether it can generate inputs.
    pub has_generator: bool,
    /// Its place on the front page. Those with 0 come last.
    pub lesson: u8,
    /// What happens in it.
    pub summary: String,
    /// The idea that can be learnt from it.
    pub teaches: String,
    /// What each part asks for.
    pub asks: [String; 2],
    /// Each parameter's name and value.
    pub parameters: Settings,
    /// The parameters that the examples on its page change.
    pub page_parameters: Settings,
}

/// The list of puzzles, which the page asks for first.
#[derive(Serialize)]
pub struct Catalogue {
    title: Option<String>,
    puzzles: Vec<Listing>,
    max_bytes: usize,
}

impl Catalogue {
    /// The list of these puzzles. A user's own workspace has a `title`.
    pub fn of(title: Option<&str>, puzzles: impl IntoIterator<Item = Listing>) -> Self {
        Self {
            title: title.map(String::from),
            puzzles: puzzles.into_iter().collect(),
            max_bytes: MAX_REQUEST_BYTES,
        }
    }
}

/// An input that a puzzle or its store has given.
#[derive(Serialize, Deserialize)]
pub struct Input {
    /// Its text.
    pub text: String,
    /// The parameters that must be set for it.
    pub parameters: Settings,
}

/// The answers to an input.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
pub struct Solved {
    /// One for each part that was asked for.
    pub parts: Vec<Solution>,
    /// How long parsing and solving took. WebAssembly has no clock, so there the page times it.
    pub micros: Option<f64>,
}

/// What came of one part.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
pub struct Solution {
    /// The answer, or why there is none.
    pub answer: Result<String, Failure>,
    /// Whether a solver other than the rules engine gave it.
    pub is_tuned: bool,
    /// Whether it is a picture whose letters cannot be read.
    pub is_picture: bool,
}

/// The times of an input that is solved again and again.
#[derive(Serialize, Deserialize)]
pub struct Medians {
    /// The microseconds to parse, to solve all parts, and to do both.
    pub micros: [f64; 3],
    /// The microseconds of each part. Parts that share work take less together than these add up to.
    pub parts: [f64; 2],
    /// The vector instructions that were used.
    pub vectors: String,
}

/// The route of one part, as text.
#[derive(Serialize, Deserialize)]
pub struct DrawnRoute {
    /// The part.
    pub part: Part,
    /// The name of each move.
    pub moves: Vec<String>,
    /// The cost, with its unit.
    pub cost: String,
    /// The moves in words, then the map. It is `None` if the next route shows all of this again.
    pub drawing: Option<String>,
}

/// What a picture shows.
#[derive(Serialize, Deserialize)]
pub enum Rendered {
    /// It shows a route.
    Route,
    /// It shows a film.
    Film {
        /// The part that made it, unless `frames` did.
        part: Option<Part>,
        /// What the user should know of it, such as how it was cut or thinned.
        notes: Vec<String>,
        /// Why it stops early, if the puzzle's code failed.
        failure: Option<Failure>,
    },
    /// It shows a search that found no route, for this reason.
    NoRoute(String),
    /// It shows a search that stopped early.
    Halted(Failure),
    /// There is no picture, because there is no map to draw.
    NoScene,
    /// There is no picture, because the scene has only these methods.
    OtherMethods(String),
}

/// How an animation is played.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Timing {
    /// The seconds from one frame to the next.
    pub step: f64,
    /// The seconds of the whole. The last frame is held for what is left of them.
    pub seconds: f64,
}
