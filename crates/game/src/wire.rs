//! The replies as the page reads them. A test writes their types to the page's `wire.d.ts`.

use recorder::{Recording, Spread};
use serde::Serialize;
use sleigh::scene::{self, Key};
use sleigh::{Error, stage};

type Point = (i32, i32);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Input {
    pub text: String,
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
struct Board {
    width: usize,
    height: usize,
    legend: Vec<Tile>,
    /// The cells in reading order. A recording sends them after its header instead.
    #[serde(skip_serializing_if = "Option::is_none")]
    glyphs: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Tile {
    glyph: char,
    name: &'static str,
    paint: String,
    /// How light it is from 0 to 1, if its paint is `shaded`.
    shade: Option<f32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Choice {
    label: String,
    key: Option<&'static str>,
    to: Point,
    cost: u64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Style {
    methods: Vec<Method>,
    unit: &'static str,
    help: &'static str,
    no_route: &'static str,
    /// On an endless map, the size of the part from the start to the goal.
    core: Option<(usize, usize)>,
    fleeting: bool,
    field: Option<&'static str>,
    brush: Option<Brush>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Method {
    id: &'static str,
    title: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Brush {
    wall: char,
    floor: char,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Trail {
    steps: Vec<Step>,
    marked: Vec<Point>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Step {
    choice: usize,
    label: String,
    at: Point,
    cost: u64,
    pose: Pose,
    jump: bool,
    path: Option<Vec<Point>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Pose {
    name: &'static str,
    glyph: char,
    tint: u8,
}

/// The JSON at the start of a recording.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Header {
    board: Board,
    frames: Vec<Frame>,
    /// How many 32-bit numbers follow.
    numbers: usize,
    trail: Option<Trail>,
    halt: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Frame {
    settled: u32,
    frontier: u32,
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

impl Round {
    pub fn new(round: &stage::Round, stage: &dyn stage::Stage) -> Self {
        let glyphs = Some(String::from_utf8_lossy(round.board.glyphs.cells()).into());
        Self {
            board: Board { glyphs, ..Board::outline(&round.board, &round.board.legend) },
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

impl Board {
    /// A board without its glyphs.
    fn outline(board: &stage::Board, legend: &[scene::Tile]) -> Self {
        let tile = |tile: &scene::Tile| Tile {
            glyph: tile.glyph.into(),
            name: tile.name,
            paint: format!("{:?}", tile.paint).to_lowercase(),
            shade: (tile.paint == scene::Paint::Shaded).then(|| board.shade(tile.glyph)),
        };
        let (width, height) = crate::size(board);
        Self { width, height, legend: legend.iter().map(tile).collect(), glyphs: None }
    }
}

impl From<&stage::Choice> for Choice {
    fn from(choice: &stage::Choice) -> Self {
        let key = choice.action.key.and_then(name);
        Self { label: choice.action.label.clone(), key, to: point(choice.to), cost: choice.cost }
    }
}

impl Style {
    fn of(stage: &dyn stage::Stage) -> Self {
        let style = stage.presentation();
        let method = |method: &scene::Method| Method { id: method.id(), title: method.title() };
        Self {
            methods: style.methods.iter().map(method).collect(),
            unit: style.unit,
            help: style.help,
            no_route: style.no_route,
            core: style.endless.then(|| stage.extent()),
            fleeting: style.fleeting,
            field: style.field,
            brush: style.brush.map(|brush| Brush { wall: brush.wall, floor: brush.floor }),
        }
    }
}

impl From<&stage::Trail> for Trail {
    fn from(trail: &stage::Trail) -> Self {
        let steps = trail.steps.iter().map(|step| Step {
            choice: step.choice,
            label: step.label.clone(),
            at: point(step.at),
            cost: step.cost,
            pose: Pose { name: step.pose.name, glyph: step.pose.glyph, tint: step.pose.tint % 3 },
            jump: step.is_jump,
            path: step.path.as_ref().map(|path| path.iter().copied().map(point).collect()),
        });
        Self { steps: steps.collect(), marked: trail.marked.iter().copied().map(point).collect() }
    }
}

fn name(key: Key) -> Option<&'static str> {
    match key {
        Key::Arrow(direction) => Some(direction.name()),
        Key::Space => Some("space"),
        _ => None,
    }
}

fn point(at: grid::Point) -> Point {
    (at.x, at.y)
}

/// A recording as bytes: the length of a [`Header`], that header, 32-bit numbers, and then glyphs.
/// The page can use those arrays in place, whereas millions of numbers in JSON would freeze it.
///
/// The numbers are three for each cell (when reached, when settled, at what cost), or for a
/// fleeting search one for each cell in each frame. The glyphs are one map, or one for each frame.
pub fn recording(recording: &Recording) -> Vec<u8> {
    let (numbers, boards): (Vec<u32>, Vec<&stage::Board>) = match &recording.spread {
        Spread::Lasting(visits) => {
            let cells = visits.cells().iter();
            let numbers = cells.flat_map(|v| [v.reached, v.settled, v.cost]);
            (numbers.collect(), vec![&recording.board])
        }
        Spread::Fleeting(maps) => {
            let counts = maps.iter().flat_map(|(_, counts)| counts.cells());
            (counts.copied().collect(), maps.iter().map(|(board, _)| board).collect())
        }
    };
    let mut legend: Vec<_> = boards.iter().flat_map(|board| board.legend.clone()).collect();
    legend.sort_by_key(|tile| tile.glyph);
    legend.dedup();
    let frame =
        |f: &recorder::Frame| Frame { settled: f.settled, frontier: f.frontier, cost: f.cost };
    let mut header = json(&Header {
        board: Board::outline(&recording.board, &legend),
        frames: recording.frames.iter().map(frame).collect(),
        numbers: numbers.len(),
        trail: recording.trail.as_ref().map(Trail::from),
        halt: recording.halt.as_ref().map(Error::to_string),
    });

    header.resize(header.len().next_multiple_of(4), b' ');
    let mut bytes = (header.len() as u32).to_ne_bytes().to_vec();
    bytes.extend(header);
    // The browser is on this machine, so it has the same byte order.
    bytes.extend(numbers.into_iter().flat_map(u32::to_ne_bytes));
    boards.iter().for_each(|board| bytes.extend(board.glyphs.cells()));
    bytes
}

#[cfg(test)]
mod tests {
    use ts_rs::{Config, TS};

    use super::*;

    #[test]
    fn the_page_has_the_current_types() {
        let config = Config::new().with_large_int("number");
        let mut types =
            "// Written from crates/game/src/wire.rs by `UPDATE=1 cargo test -p game`.\n"
                .to_owned();
        macro_rules! declare {
            ($($shape:ty)*) => {$(types += &format!("\nexport {}\n", <$shape>::decl(&config));)*};
        }
        declare!(Fault Round Board Tile Choice Style Method Brush Trail Step Pose Header Frame);
        let path = "../simulator/page/wire.d.ts";
        if std::env::var_os("UPDATE").is_some() {
            std::fs::write(path, &types).unwrap();
        }
        assert_eq!(std::fs::read_to_string(path).unwrap(), types, "run this test with UPDATE=1");
    }
}
