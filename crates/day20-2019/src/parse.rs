//! Text to [`Donut`].

use sleigh::parse::refuse_cell;
use sleigh::prelude::*;

const MAX_SIDE: usize = 2000;

/// The numbers of the gates `AA` and `ZZ`.
pub const START: usize = 0;
pub const END: usize = 1;

/// A maze with portals.
#[derive(Clone, Debug)]
pub struct Donut {
    pub(crate) map: Grid<u8>,
    /// The start and the end, and then the two gates of each portal, one after the other.
    pub(crate) gates: Vec<Gate>,
}

/// A tile with a label.
#[derive(Clone, Debug)]
pub struct Gate {
    pub at: Point,
    pub label: [u8; 2],
    /// The side on which the label stands.
    pub side: Direction,
    pub is_outer: bool,
}

impl Gate {
    pub fn name(&self) -> String {
        String::from_iter(self.label.map(char::from))
    }
}

/// Why a map is refused, and at which cell.
type Refusal = (Point, String);

/// Parses a map of `#`, `.`, spaces and labels, of up to 2,000 x 2,000 cells. Its rows may have
/// lost their trailing spaces.
pub fn parse(text: &str) -> Result<Donut> {
    whole(text, donut)
}

fn donut(input: &str) -> Parsed<'_, Donut> {
    let (rest, map) = ragged_map(b"#.ABCDEFGHIJKLMNOPQRSTUVWXYZ").up_to(MAX_SIDE).parse(input)?;
    let gates = gates(&map).and_then(in_pairs);
    let gates = gates.map_err(|(at, cause)| refuse_cell(input, &map, at, cause))?;
    Ok((rest, Donut { map, gates }))
}

fn gates(map: &Grid<u8>) -> std::result::Result<Vec<Gate>, Refusal> {
    let letter = |at| map.get(at).copied().filter(u8::is_ascii_uppercase);
    let is_floor = |at| map.get(at) == Some(&b'.');
    let [first, last] = ring(map);
    let mut gates = Vec::new();
    for near in map.find_where(u8::is_ascii_uppercase) {
        let mut is_in_label = false;
        for side in Direction::ALL {
            let (at, far) = (near + side.reverse(), near + side);
            let Some(other) = letter(far) else { continue };
            if is_floor(at) {
                let label = if near < far { [map[near], other] } else { [other, map[near]] };
                let is_outer =
                    [first.x, last.x].contains(&at.x) || [first.y, last.y].contains(&at.y);
                gates.push(Gate { at, label, side, is_outer });
            }
            is_in_label |= is_floor(at) || is_floor(far + side);
        }
        if !is_in_label {
            let cause = "this letter is in no label, which is two letters in line with a `.`";
            return Err((near, cause.into()));
        }
    }
    Ok(gates)
}

/// The top left and bottom right corners of the ring.
fn ring(map: &Grid<u8>) -> [Point; 2] {
    let is_ring = |cell: &u8| matches!(cell, b'#' | b'.');
    let (mut first, mut last) = (map.corner(), Point::ORIGIN);
    for (row, y) in map.rows().zip(0..) {
        if let Some(left) = row.iter().position(is_ring)
            && let Some(right) = row.iter().rposition(is_ring)
        {
            first = Point::new(first.x.min(left as i32), first.y.min(y));
            last = Point::new(last.x.max(right as i32), y);
        }
    }
    [first, last]
}

/// Puts the gates in the order of [`Donut::gates`]. It checks that `AA` and `ZZ` label one tile
/// each, and every other label two.
fn in_pairs(mut gates: Vec<Gate>) -> std::result::Result<Vec<Gate>, Refusal> {
    gates.sort_unstable_by_key(|gate| gate.at);
    if let Some([gate, _]) = gates.array_windows().find(|[a, b]| a.at == b.at) {
        return Err((gate.at, "this tile has two labels".into()));
    }
    let ends = [*b"AA", *b"ZZ"];
    gates.sort_unstable_by_key(|gate| {
        (!ends.contains(&gate.label), gate.label, gate.at.reading_order())
    });
    for same in gates.chunk_by(|a, b| a.label == b.label) {
        let gate = &same[same.len() - 1];
        let (wanted, tiles) =
            if ends.contains(&gate.label) { (1, "one tile") } else { (2, "two tiles") };
        if same.len() != wanted {
            let cause = format!("{} must label {tiles}, not {}", gate.name(), same.len());
            return Err((gate.at, cause));
        }
    }
    for (number, name) in [(START, "AA"), (END, "ZZ")] {
        if gates.get(number).is_none_or(|gate| gate.label != name.as_bytes()) {
            return Err((Point::ORIGIN, format!("no tile is labelled {name}")));
        }
    }
    Ok(gates)
}
