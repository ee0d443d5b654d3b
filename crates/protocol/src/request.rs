//! What can be asked of a puzzle.

use serde::{Deserialize, Serialize};

use crate::Part;

/// The size of the largest request that the simulator's page may send.
pub const MAX_REQUEST_BYTES: usize = 4 << 20;

/// The most states that a search may reach while the page waits for it.
const MAX_PAGE_STATES: u64 = 5_000_000;

/// Parameters that are set, by name. If one is set twice, the later value counts.
pub type Settings = Vec<(String, i64)>;

/// A job for one puzzle. Nothing is kept between requests, so each carries all that it needs.
#[derive(Serialize, Deserialize)]
pub struct Request {
    /// The name of the puzzle's crate.
    pub puzzle: String,
    /// The input.
    #[serde(default)]
    pub text: String,
    /// The parameters that are set for it. The others have their defaults.
    #[serde(default)]
    pub parameters: Settings,
    /// What to do with them.
    pub job: Job,
    /// The limit on the worker's memory. The server sets it, and only Linux enforces it.
    pub max_bytes: Option<u64>,
}

impl Request {
    /// Gives it the input `text`. Line ends become `\n`, so that no puzzle's parser has to know of others.
    pub fn set_text(&mut self, text: &str) {
        self.text = text.replace("\r\n", "\n");
    }
}

/// Something that a puzzle can do. A reply is JSON unless its job says otherwise.
///
/// A game is a list of `moves`, each given by its place among the moves that were possible. Without a
/// `part`, a scene is that of part 2, or else that of part 1. Without a `method`, its search is its first.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "each job's comment explains its fields")]
pub enum Job {
    /// Gives the puzzle's [`Listing`](crate::Listing), with the values that its parameters have.
    Describe {},
    /// Gives the [`Input`](crate::Input) that is one of a [`Listing`](crate::Listing)'s sources.
    Input { source: String },
    /// Gives a generated [`Input`](crate::Input) of `scale` times the usual side.
    Generate { seed: u64, scale: usize },
    /// Gives the parts as [`Solved`](crate::Solved): all of them, unless `only` names one.
    Solve {
        only: Option<Part>,
        #[serde(default)]
        by_rules: bool,
    },
    /// Solves the input again and again, and gives the [`Medians`](crate::Medians).
    Bench { by_rules: bool },
    /// Gives a [`DrawnRoute`](crate::DrawnRoute) for each of the `parts` that has drawn rules.
    Routes { parts: Vec<Part> },
    /// Gives what was [`Rendered`](crate::Rendered) and its [`Timing`](crate::Timing), followed by the picture's
    /// bytes. Without a `method`, that is a film if there is one.
    Render { part: Option<Part>, method: Option<String>, output: Output },
    /// Says how each part of the input looks.
    Open {},
    /// Gives the game after some moves.
    Play { part: Option<Part>, moves: Vec<usize> },
    /// Gives the best route from where some moves lead.
    Route { part: Option<Part>, moves: Vec<usize>, method: Option<String> },
    /// Gives the recording of a search, which is not JSON.
    Search { part: Option<Part>, method: Option<String> },
    /// Gives the film of `part` if it has one, and otherwise any. The reply is not JSON. A still has only the
    /// last frame.
    Film { part: Option<Part>, is_still: bool },
}

/// What kind of picture is wanted.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Output {
    /// Its format.
    pub format: Format,
    /// Its width in pixels, if that is chosen.
    pub width: Option<u16>,
    /// How long it plays, if that is chosen.
    pub seconds: Option<f64>,
    /// Whether it is the map alone, without a title, a caption and a legend.
    pub is_plain: bool,
}

/// The format of a picture.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Format {
    /// A still of the ending.
    #[default]
    Png,
    /// An animation that loops.
    Gif,
    /// One PNG after another, of which the command makes a video.
    Mp4,
}

impl Job {
    /// The budget that this job has when the page asks for it.
    pub fn budget_on_page(&self) -> Option<u64> {
        // Tuned solvers have limits of their own, and trying routes one by one takes no memory.
        match self {
            Self::Solve { by_rules: false, .. } | Self::Film { .. } => None,
            Self::Route { method, .. } | Self::Search { method, .. }
                if method.as_deref() == Some("longest-simple") =>
            {
                None
            }
            _ => Some(MAX_PAGE_STATES),
        }
    }

    /// Whether its reply is JSON and nothing else.
    pub fn replies_in_json(&self) -> bool {
        !matches!(self, Self::Render { .. } | Self::Search { .. } | Self::Film { .. })
    }
}
