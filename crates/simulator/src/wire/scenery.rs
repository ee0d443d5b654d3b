//! Maps, routes and styles, which several replies share.

use serde::Serialize;
use sleigh::scene::{self, Paint, Player, Pose, Stage};

use crate::methods_of;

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
    name: String,
    #[cfg_attr(test, ts(type = "string"))]
    paint: Paint,
    /// Red, green and blue, if it has a colour of its own.
    colour: Option<[u8; 3]>,
    /// How light it is from 0 to 1, if its paint is `shaded`.
    shade: Option<f32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Style {
    methods: Vec<Method>,
    /// The id of the method that gives hints and the best route.
    answered_by: Option<&'static str>,
    /// Whether the part's answer is known to be the least cost of a route.
    asks_for_cost: bool,
    #[cfg_attr(test, ts(type = "string"))]
    player: Player,
    unit: &'static str,
    singular_unit: &'static str,
    help: &'static str,
    no_route: &'static str,
    /// On an endless map, the size of the part from the start to the goal.
    core: Option<(usize, usize)>,
    has_map: bool,
    fleeting: bool,
    storyboard: bool,
    field: Option<&'static str>,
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
    #[cfg_attr(test, ts(type = "{ name: string, glyph: string, tint: number }"))]
    pose: Pose,
    jump: bool,
    path: Option<Vec<Point>>,
    /// The place and glyph of each piece. Only a recording, or a game without a map, has these and the facts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pieces: Option<Vec<(Point, char)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    facts: Option<Vec<(&'static str, String)>>,
}

impl Board {
    /// A board without its glyphs.
    pub fn outline(board: &crate::Board, legend: &[scene::Tile]) -> Self {
        let (width, height) = board.size();
        Self { width, height, legend: tiles(legend), glyphs: None }
    }
}

impl From<&crate::Board> for Board {
    fn from(board: &crate::Board) -> Self {
        let glyphs = Some(String::from_utf8_lossy(board.glyphs.cells()).into());
        Self { glyphs, ..Self::outline(board, &board.legend) }
    }
}

/// Shades run from the first shaded glyph among these tiles to the last.
fn tiles(legend: &[scene::Tile]) -> Vec<Tile> {
    let tile = |tile: &scene::Tile| {
        let (paint, colour) = match tile.paint {
            Paint::Rgb(red, green, blue) => (Paint::Rough, Some([red, green, blue])),
            paint => (paint, None),
        };
        let shade = (paint == Paint::Shaded).then(|| crate::Board::shade_among(legend, tile.glyph));
        Tile { glyph: tile.glyph.into(), name: tile.name.into(), paint, colour, shade }
    };
    legend.iter().map(tile).collect()
}

impl Style {
    pub fn of(stage: &dyn Stage) -> Self {
        let (style, searches) = (stage.style(), stage.searches());
        let method = |method: &scene::Method| Method {
            id: method.id(),
            title: method.title(),
            explanation: method.explanation(),
            seeks_longest: method.seeks_longest(),
        };
        Self {
            methods: methods_of(stage).iter().map(method).collect(),
            answered_by: searches.answered_by.map(scene::Method::id),
            asks_for_cost: searches.asks_for_cost,
            player: style.player,
            unit: style.unit,
            singular_unit: style.singular_unit(),
            help: style.help,
            no_route: searches.no_route,
            core: style.endless.then(|| stage.size()),
            has_map: style.has_map,
            fleeting: style.fleeting,
            storyboard: style.storyboard,
            field: style.field,
            palette: tiles(&style.palette),
        }
    }
}

impl From<&crate::Trail> for Trail {
    fn from(trail: &crate::Trail) -> Self {
        let steps = trail.steps.iter().map(|step| Step {
            choice: step.choice,
            label: step.label.clone(),
            at: point(step.at),
            cost: step.cost,
            pose: Pose { tint: step.pose.tint % 3, ..step.pose },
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
    pub fn in_full(trail: &crate::Trail) -> Self {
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
