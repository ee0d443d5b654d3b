//! Maps, routes and styles, which several replies share.

use serde::Serialize;
use sleigh::scene::{self, Paint};
use sleigh::stage;

pub type Point = (i32, i32);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Board {
    width: usize,
    height: usize,
    legend: Vec<Tile>,
    /// The cells in reading order. A recording sends them after its header instead.
    #[serde(skip_serializing_if = "Option::is_none")]
    glyphs: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tile {
    glyph: char,
    name: &'static str,
    paint: String,
    /// How light it is from 0 to 1, if its paint is `shaded`.
    shade: Option<f32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Style {
    methods: Vec<Method>,
    /// The id of the method that gives hints and the best route.
    answered_by: Option<&'static str>,
    player: String,
    unit: &'static str,
    singular_unit: &'static str,
    help: &'static str,
    no_route: &'static str,
    /// On an endless map, the size of the part from the start to the goal.
    core: Option<(usize, usize)>,
    fleeting: bool,
    storyboard: bool,
    field: Option<&'static str>,
    brush: Option<Brush>,
    /// What can be painted. The first is the bare ground.
    pub palette: Vec<Tile>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Method {
    id: &'static str,
    title: &'static str,
    explanation: &'static str,
    seeks_longest: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Brush {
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
pub struct Step {
    choice: usize,
    label: String,
    at: Point,
    cost: u64,
    pose: Pose,
    jump: bool,
    path: Option<Vec<Point>>,
    /// The place and glyph of each piece. Only a recording has these and the facts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pieces: Option<Vec<(Point, char)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    facts: Option<Vec<(&'static str, String)>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pose {
    name: &'static str,
    glyph: char,
    tint: u8,
}

impl Board {
    /// A board without its glyphs.
    pub fn outline(board: &stage::Board, legend: &[scene::Tile]) -> Self {
        let (width, height) = crate::size(board);
        Self { width, height, legend: tiles(legend), glyphs: None }
    }
}

impl From<&stage::Board> for Board {
    fn from(board: &stage::Board) -> Self {
        let glyphs = Some(String::from_utf8_lossy(board.glyphs.cells()).into());
        Self { glyphs, ..Self::outline(board, &board.legend) }
    }
}

/// Shades run from the first shaded glyph among these tiles to the last.
fn tiles(legend: &[scene::Tile]) -> Vec<Tile> {
    let tile = |tile: &scene::Tile| Tile {
        glyph: tile.glyph.into(),
        name: tile.name,
        paint: format!("{:?}", tile.paint).to_lowercase(),
        shade: (tile.paint == Paint::Shaded).then(|| stage::Board::shade_among(legend, tile.glyph)),
    };
    legend.iter().map(tile).collect()
}

impl Style {
    pub fn of(stage: &dyn stage::Stage) -> Self {
        let style = stage.presentation();
        let method = |method: &scene::Method| Method {
            id: method.id(),
            title: method.title(),
            explanation: method.explanation(),
            seeks_longest: method.seeks_longest(),
        };
        let of_brush = style.brush.filter(|_| style.palette.is_empty()).map(|brush| {
            let floor = scene::Tile { glyph: brush.floor as u8, ..scene::Tile::FLOOR };
            vec![floor, scene::Tile { glyph: brush.wall as u8, ..scene::Tile::WALL }]
        });
        Self {
            methods: style.methods.iter().map(method).collect(),
            answered_by: style.answered_by.map(scene::Method::id),
            player: format!("{:?}", style.player).to_lowercase(),
            unit: style.unit,
            singular_unit: style.singular_unit(),
            help: style.help,
            no_route: style.no_route,
            core: style.endless.then(|| stage.extent()),
            fleeting: style.fleeting,
            storyboard: style.storyboard,
            field: style.field,
            brush: style.brush.map(|brush| Brush { wall: brush.wall, floor: brush.floor }),
            palette: tiles(of_brush.as_ref().unwrap_or(&style.palette)),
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
            pieces: None,
            facts: None,
        });
        Self { steps: steps.collect(), marked: trail.marked.iter().copied().map(point).collect() }
    }
}

impl Trail {
    /// The trail with each step's pieces and facts, so that it can be replayed without the rules.
    pub fn in_full(trail: &stage::Trail) -> Self {
        let mut full = Self::from(trail);
        for (step, source) in full.steps.iter_mut().zip(&trail.steps) {
            let pieces = source.pieces.iter().map(|one| (point(one.at), one.tile.glyph.into()));
            (step.pieces, step.facts) = (Some(pieces.collect()), Some(source.facts.clone()));
        }
        full
    }
}

pub fn point(at: grid::Point) -> Point {
    (at.x, at.y)
}
