//! The replies as the page reads them. A test writes their types to the page's `wire.d.ts`.

mod recording;
mod scenery;

use std::collections::BTreeMap;

use serde::Serialize;
use sleigh::scene::Key;
use sleigh::{Error, Result, stage};

pub use recording::recording;
pub use scenery::{Board, Style, Trail};
use scenery::{Point, point};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Input {
    pub text: String,
    /// Those that differ from their defaults.
    pub parameters: BTreeMap<String, i64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Opening {
    pub scenes: Vec<Scene>,
    /// The parts whose scenes are too large, each with the reason.
    pub undrawn: Vec<(u8, String)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Scene {
    pub part: u8,
    pub board: Board,
    pub style: Style,
    /// The input's rows, if they lie on the board and can be painted.
    pub rows: Option<Vec<String>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Answers {
    pub parts: Vec<Answer>,
    /// The time to parse and solve.
    pub micros: Option<u64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Answer {
    /// The answer, or why there is none.
    text: String,
    found: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Route {
    pub trail: Option<Trail>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Refusal {
    error: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<Fault>,
}

/// Where an input is at fault.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Fault {
    line: usize,
    column: usize,
    excerpt: String,
    caret: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Round {
    board: Board,
    /// The map after the next move, if it has weather.
    forecast: Option<Board>,
    trail: Trail,
    choices: Vec<Choice>,
    /// Keys that make no move, each with its reason.
    refusals: Vec<(&'static str, String)>,
    /// Other moves that cannot be made, each with its reason.
    barred: Vec<(String, String)>,
    facts: Vec<(&'static str, String)>,
    won: bool,
    style: Style,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Choice {
    label: String,
    key: Option<&'static str>,
    from: Point,
    to: Point,
    cost: u64,
}

pub fn json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("these types always serialise")
}

impl From<&Error> for Refusal {
    fn from(error: &Error) -> Self {
        let fault = match error {
            Error::Input(fault) => {
                let (line, column, caret) = (fault.line, fault.column, fault.caret);
                Some(Fault { line, column, excerpt: fault.excerpt.clone(), caret })
            }
            _ => None,
        };
        Self { error: error.to_string(), fault }
    }
}

impl From<Result<String>> for Answer {
    fn from(answer: Result<String>) -> Self {
        Self { found: answer.is_ok(), text: answer.unwrap_or_else(|error| error.to_string()) }
    }
}

impl Round {
    pub fn new(round: &stage::Round, stage: &dyn stage::Stage) -> Self {
        Self {
            board: Board::from(&round.board),
            forecast: round.forecast.as_ref().map(Board::from),
            trail: Trail::from(&round.trail),
            choices: round.choices.iter().map(Choice::from).collect(),
            refusals: round
                .refusals
                .iter()
                .filter_map(|(key, why)| Some((name(*key)?, why.clone())))
                .collect(),
            barred: round.barred.clone(),
            facts: round.facts.clone(),
            won: round.won,
            style: Style::of(stage),
        }
    }
}

impl From<&stage::Choice> for Choice {
    fn from(choice: &stage::Choice) -> Self {
        let key = choice.action.key.and_then(name);
        let (from, to) = (point(choice.from), point(choice.to));
        Self { label: choice.action.label.clone(), key, from, to, cost: choice.cost }
    }
}

fn name(key: Key) -> Option<&'static str> {
    match key {
        Key::Arrow(direction) => Some(direction.name()),
        Key::Space => Some("space"),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use ts_rs::{Config, TS};

    use super::recording::*;
    use super::scenery::*;
    use super::*;
    use crate::Listing;

    #[test]
    fn the_page_has_the_current_types() {
        let config = Config::new().with_large_int("number");
        let mut types =
            "// Written from crates/game/src/wire.rs by `UPDATE=1 cargo test -p game`.\n"
                .to_owned();
        macro_rules! declare {
            ($($shape:ty)*) => {$(types += &format!("\nexport {}\n", <$shape>::decl(&config));)*};
        }
        declare!(Listing Input Opening Scene Answers Answer Fault Round Choice);
        declare!(Board Tile Style Method Brush Trail Step Pose Header Frame Poses);
        let path = "../simulator/page/engine/wire.d.ts";
        if std::env::var_os("UPDATE").is_some() {
            std::fs::write(path, &types).unwrap();
        }
        assert_eq!(std::fs::read_to_string(path).unwrap(), types, "run this test with UPDATE=1");
    }
}
