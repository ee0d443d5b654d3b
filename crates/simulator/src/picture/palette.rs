//! The pictures' colours. Those that must be told apart also differ in lightness, for readers who
//! are colour-blind.

use sleigh::Colour;
use sleigh::scene::Paint;

use crate::Board;

pub const PAPER: Colour = Colour::hex(0x0d1420);
pub const INK: Colour = Colour::hex(0xf2f5fa);
pub const FAINT: Colour = Colour::hex(0x9fb0c8);
pub const FRONTIER: Colour = Colour::hex(0xf5e663);
pub const MARKED: Colour = Colour::hex(0x1fa383);

/// The colour of a paint. That of `Shaded` is the lightest shade.
pub const fn paint(paint: Paint) -> Colour {
    Colour::hex(match paint {
        Paint::Wall => 0x46556e,
        Paint::Rough => 0x5c5044,
        Paint::Water => 0x1b4a80,
        Paint::Weather => 0x33486a,
        Paint::Locked => 0xc4452d,
        Paint::Start => 0x3ddbb0,
        Paint::Goal => 0xd9bfff,
        Paint::Shaded => 0x8496b3,
        Paint::Item => 0xb6e86b,
        Paint::Portal => 0x5fd4f5,
        Paint::Rgb(red, green, blue) => return Colour::rgb(red, green, blue),
        _ => 0x141e30,
    })
}

/// The paint of each glyph on `board`.
pub fn paints_by_glyph(board: &Board) -> [Paint; 256] {
    let mut paints = [Paint::Floor; 256];
    board.legend.iter().for_each(|tile| paints[usize::from(tile.glyph)] = tile.paint);
    paints
}

/// The colour of each glyph on `board`.
pub fn colours_by_glyph(board: &Board) -> [Colour; 256] {
    let mut colours = [paint(Paint::Floor); 256];
    for tile in &board.legend {
        colours[usize::from(tile.glyph)] = match tile.paint {
            Paint::Shaded => shade(board.shade(tile.glyph)),
            other => paint(other),
        };
    }
    colours
}

/// Whether a paint marks something that must stay in view, however small the map is drawn.
pub fn is_landmark(paint: Paint) -> bool {
    matches!(paint, Paint::Start | Paint::Goal | Paint::Item | Paint::Portal | Paint::Locked)
}

/// The shade of a `lightness` from 0 to 1.
pub fn shade(lightness: f32) -> Colour {
    paint(Paint::Floor).mixed(paint(Paint::Shaded), lightness)
}

/// One of the route's colours.
pub fn tint(tint: u8) -> Colour {
    Colour::hex([0xff9d2e, 0xff7ac0, 0xffffff][usize::from(tint % 3)])
}

/// What a cell's colour becomes once the search has settled there.
pub fn settled(colour: Colour) -> Colour {
    colour.mixed(Colour::hex(0x4f9dff), 2.0 / 3.0)
}
