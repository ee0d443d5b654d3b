//! The replies as the page reads them. A test writes their types to the page's `wire.d.ts`.

mod film;
mod packing;
mod recording;
mod scenery;

use serde::Serialize;
use sleigh::scene::Key;

pub use film::film;
pub use recording::recording;
use scenery::Point;
pub use scenery::point;
pub use scenery::{Board, Style, Trail};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Opening {
    pub scenes: Vec<Scene>,
    /// The parts whose scenes are too large, each with the reason.
    pub undrawn: Vec<(u8, String)>,
    /// The parts that may have a film. That of `frames` has no part.
    pub films: Vec<Option<u8>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Scene {
    pub part: u8,
    pub board: Board,
    pub style: Style,
    /// Cells that are floor at first, in the order in which they are filled.
    pub build_up: Vec<Point>,
    /// The input's rows, if they lie on the board and can be painted.
    pub rows: Option<Vec<String>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Route {
    pub trail: Option<Trail>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Round {
    board: Board,
    /// The map after the next move, if it has weather.
    forecast: Option<Board>,
    trail: Trail,
    choices: Vec<Choice>,
    /// Where a piece stands, where two moves in a row take it, and those moves.
    double_moves: Vec<(Point, Point, [usize; 2])>,
    /// Where else the player may start.
    other_starts: Vec<Point>,
    /// Keys that make no move, each with its reason.
    refusals: Vec<(&'static str, String)>,
    /// Other moves that cannot be made, each with its reason.
    barred: Vec<(String, String)>,
    /// Cells that can be clicked to no avail, each with its reason.
    barred_cells: Vec<(Point, String)>,
    labels: Vec<(Point, String)>,
    remark: Option<String>,
    facts: Vec<(&'static str, String)>,
    won: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Choice {
    label: String,
    key: Option<&'static str>,
    from: Point,
    to: Point,
    /// The pieces that it takes along.
    carried: Vec<Point>,
    cost: u64,
}

impl Round {
    /// Without a map, the page lists the facts of every step in its place.
    pub fn of(round: crate::Round, has_map: bool) -> Self {
        let double = |one: crate::DoubleMove| (point(one.from), point(one.to), one.moves);
        Self {
            board: Board::from(&round.board),
            forecast: round.forecast.as_ref().map(Board::from),
            trail: if has_map { Trail::from(&round.trail) } else { Trail::in_full(&round.trail) },
            choices: round.choices.into_iter().map(Choice::from).collect(),
            double_moves: round.double_moves.into_iter().map(double).collect(),
            other_starts: round.other_starts.into_iter().map(point).collect(),
            refusals: round.refusals.into_iter().map(|(key, why)| (name(key), why)).collect(),
            barred: round.barred,
            barred_cells: placed(round.barred_cells),
            labels: placed(round.labels),
            remark: round.remark,
            facts: round.facts,
            won: round.won,
        }
    }
}

impl From<crate::Choice> for Choice {
    fn from(crate::Choice { action, from, to, carried, cost }: crate::Choice) -> Self {
        Self {
            label: action.label,
            key: action.key.map(name),
            from: point(from),
            to: point(to),
            carried: carried.into_iter().map(point).collect(),
            cost,
        }
    }
}

fn placed(texts: Vec<(grid::Point, String)>) -> Vec<(Point, String)> {
    texts.into_iter().map(|(at, text)| (point(at), text)).collect()
}

fn name(key: Key) -> &'static str {
    match key {
        Key::Arrow(direction) => direction.name(),
        Key::Space => "space",
    }
}

#[cfg(test)]
mod tests {
    use protocol::{BadInput, Failure, FailureKind, Listing, Solution, Solved};
    use ts_rs::{Config, TS};

    use super::film::*;
    use super::recording::*;
    use super::scenery::*;
    use super::*;

    #[test]
    fn the_page_has_the_current_types() {
        let config = Config::new().with_large_int("number");
        let mut types =
            "// Written from crates/simulator/src/wire.rs by `UPDATE=1 cargo test -p simulator`.\n"
                .to_owned();
        macro_rules! declare {
            ($($shape:ty)*) => {$(types += &format!("\nexport {}\n", <$shape>::decl(&config));)*};
        }
        declare!(Listing Solved Solution Failure FailureKind BadInput Opening Scene Round Choice);
        declare!(Board Tile Style Method Trail Step Header Frame Poses FilmHeader FilmFrame FilmLook);
        let path = "page/engine/wire.d.ts";
        if std::env::var_os("UPDATE").is_some() {
            std::fs::write(path, &types).unwrap();
        }
        assert_eq!(std::fs::read_to_string(path).unwrap(), types, "run this test with UPDATE=1");
    }
}
