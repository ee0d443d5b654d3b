//! A stage's data as the page reads it. `page/api.js` has the same shapes as types.

use grid::Point;
use puzzle::Error;
use puzzle::scene::{Key, Tile};
use puzzle::stage::{Board, Recording, Round, Spread, Stage, Trail};
use serde_json::{Value, json};

pub fn error(error: &Error) -> Value {
    match error {
        Error::Input(fault) => json!({
            "error": fault.to_string(),
            "fault": { "line": fault.line, "column": fault.column, "excerpt": fault.excerpt, "caret": fault.caret },
        }),
        other => json!({ "error": other.to_string() }),
    }
}

pub fn round(round: &Round, stage: &dyn Stage) -> Value {
    let choices = round.choices.iter().map(|choice| {
        let key = match choice.action.key {
            Some(Key::Arrow(direction)) => Some(direction.name()),
            Some(Key::Space) => Some("space"),
            _ => None,
        };
        json!({ "label": choice.action.label, "key": key, "to": point(choice.to), "cost": choice.cost })
    });
    let style = stage.presentation();
    let methods =
        style.methods.iter().map(|method| json!({ "id": method.id(), "title": method.title() }));
    let mut board = outline(&round.board, &round.board.legend);
    board["glyphs"] = String::from_utf8_lossy(round.board.glyphs.cells()).into();
    json!({
        "board": board,
        "trail": trail(&round.trail),
        "choices": choices.collect::<Value>(),
        "facts": round.facts,
        "won": round.won,
        "style": {
            "methods": methods.collect::<Value>(),
            "unit": style.unit,
            "help": style.help,
            "core": style.endless.then(|| stage.extent()),
            "fleeting": style.fleeting,
            "field": style.field,
            "brush": style.brush.map(|brush| json!({ "wall": brush.wall, "floor": brush.floor })),
        },
    })
}

pub fn trail(trail: &Trail) -> Value {
    let steps = trail.steps.iter().map(|step| {
        let pose = json!({ "name": step.pose.name, "glyph": step.pose.glyph, "tint": step.pose.tint % 3 });
        json!({ "choice": step.choice, "label": step.label, "at": point(step.at), "cost": step.cost, "pose": pose })
    });
    json!({ "steps": steps.collect::<Value>(), "marked": trail.marked.iter().copied().map(point).collect::<Value>() })
}

/// Millions of numbers would freeze the page as JSON, so they follow a JSON header as arrays that
/// it can use in place: the header's length, the header, 32-bit numbers, and then glyphs.
///
/// The numbers are three for each cell (when reached, when settled, at what cost), or for a
/// fleeting search one for each cell in each frame. The glyphs are one map, or one for each frame.
pub fn recording(recording: &Recording) -> Vec<u8> {
    let (numbers, boards): (Vec<u32>, Vec<&Board>) = match &recording.spread {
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
    let mut legend: Vec<Tile> = boards.iter().flat_map(|board| board.legend.clone()).collect();
    legend.sort_by_key(|tile| tile.glyph);
    legend.dedup();
    let frames = recording
        .frames
        .iter()
        .map(|f| json!({ "settled": f.settled, "frontier": f.frontier, "cost": f.cost }));
    let header = json!({
        "board": outline(&recording.board, &legend),
        "frames": frames.collect::<Value>(),
        "numbers": numbers.len(),
        "trail": recording.trail.as_ref().map(trail),
        "halt": recording.halt.as_ref().map(Error::to_string),
    });

    let mut header = header.to_string().into_bytes();
    header.resize(header.len().next_multiple_of(4), b' ');
    let mut bytes = (header.len() as u32).to_ne_bytes().to_vec();
    bytes.extend(header);
    // The browser is on this machine, so it has the same byte order.
    bytes.extend(numbers.into_iter().flat_map(u32::to_ne_bytes));
    boards.iter().for_each(|board| bytes.extend(board.glyphs.cells()));
    bytes
}

/// A board without its glyphs.
fn outline(board: &Board, legend: &[Tile]) -> Value {
    let paint = |tile: &Tile| format!("{:?}", tile.paint).to_lowercase();
    let legend = legend
        .iter()
        .map(|t| json!({ "glyph": char::from(t.glyph), "name": t.name, "paint": paint(t) }));
    json!({ "width": board.glyphs.width(), "height": board.glyphs.height(), "legend": legend.collect::<Value>() })
}

fn point(at: Point) -> Value {
    json!([at.x, at.y])
}
