//! How cells, moves and the player look.

use grid::{Direction, Point};
use serde::Serialize;

/// What stands in one cell of the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// An ASCII character that no other kind of tile in the scene has.
    pub glyph: u8,
    /// Its name in the legend.
    pub name: &'static str,
    /// Its colour.
    pub paint: Paint,
}

impl Tile {
    /// A kind of tile.
    pub const fn new(glyph: u8, name: &'static str, paint: Paint) -> Self {
        Self { glyph, name, paint }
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
