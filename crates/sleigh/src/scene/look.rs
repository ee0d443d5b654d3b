//! How cells, moves and the player look.

use grid::{Direction, Point};
use serde::Serialize;

/// What stands in one cell of the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// An ASCII character that no other kind of tile in the scene has.
    pub glyph: u8,
    /// Its name in the legend. A film leaves an empty name out.
    pub name: &'static str,
    /// Its colour.
    pub paint: Paint,
}

impl Tile {
    /// A kind of tile, for the cells that hold a character or a number below 32.
    pub const fn new(cell: u8, name: &'static str, paint: Paint) -> Self {
        Self { glyph: glyph_of(cell), name, paint }
    }

    /// A piece that looks like this, and stands at `at`.
    pub const fn at(self, at: Point) -> Piece {
        Piece { at, tile: self }
    }

    /// The usual wall, `#`.
    pub const WALL: Self = Self::new(b'#', "wall", Paint::Wall);
    /// The usual floor, `.`.
    pub const FLOOR: Self = Self::new(b'.', "floor", Paint::Floor);
}

/// The character that stands for a cell. Small numbers count from `0` to `9`, and on from `A`.
pub(crate) const fn glyph_of(cell: u8) -> u8 {
    match cell {
        0..=9 => b'0' + cell,
        10..b' ' => b'A' + cell - 10,
        b' '..=b'~' => cell,
        _ => b'?',
    }
}

/// A colour by its role, so that each picture and theme can choose its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Paint {
    /// Plain ground. Its glyph is not drawn.
    Floor,
    /// Solid. Its glyph is not drawn.
    Wall,
    /// Harder ground.
    Rough,
    /// Wet ground.
    Water,
    /// A passing danger.
    Weather,
    /// A way that is shut.
    Locked,
    /// Where the route begins.
    Start,
    /// Where it ends.
    Goal,
    /// Ground that has a value, such as a height or a digit. The later its glyph comes in ASCII, the
    /// lighter it is drawn.
    Shaded,
    /// Something to fetch or to carry.
    Item,
    /// A way to somewhere else.
    Portal,
    /// This much red, green and blue, in every picture and theme.
    #[serde(skip)]
    Rgb(u8, u8, u8),
}

/// Something that stands on the map in one state, and may have moved or gone in the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Where it stands.
    pub at: Point,
    /// How it looks.
    pub tile: Tile,
}

/// A move as the player knows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Action {
    /// A word or two, such as `turn left`.
    pub label: String,
    /// Without a key it is offered as a button only.
    pub key: Option<Key>,
}

impl Action {
    /// A move with a key.
    pub fn new(label: impl Into<String>, key: Key) -> Self {
        Self { label: label.into(), key: Some(key) }
    }

    /// The usual name and key of a move between two places.
    pub(crate) fn between(from: Point, to: Point) -> Self {
        match from.direction_to(to) {
            Some(direction) => Self::new(direction.name(), Key::Arrow(direction)),
            None if from == to => Self::new("wait", Key::Space),
            None => Self { label: format!("to {to}"), key: None },
        }
    }
}

/// A key that makes a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// An arrow key.
    Arrow(Direction),
    /// The space bar.
    Space,
}

/// How the player looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Pose {
    /// The legend's name for the stretch of route walked in this tint.
    pub name: &'static str,
    /// The player's mark. `^`, `v`, `<` and `>` are drawn as arrows.
    pub glyph: char,
    /// Which of three colours the route has here: 0, 1 or 2.
    pub tint: u8,
}
