//! The pictures' colours. Those that must be told apart also differ in lightness, for readers who
//! are colour-blind.

use sleigh::scene::Paint;

use crate::Board;

/// A place in the palette.
pub type Colour = u8;

pub const PAPER: Colour = 0;
pub const INK: Colour = 1;
pub const FAINT: Colour = 2;
pub const FRONTIER: Colour = 3;
pub const MARKED: Colour = 4;
const TINTS: Colour = 5;
/// In a GIF's later frames: leave the pixel as it was.
pub const UNCHANGED: Colour = 8;
const PAINTS: Colour = 16;
const SHADES: Colour = PAINTS + OF_PAINTS.len() as Colour;
const SHADE_COUNT: u8 = 13;
/// Added to a paint or a shade, this gives its colour once the search has settled there.
const SETTLED_OFFSET: Colour = 24;

/// From `PAPER` to `MARKED`.
const PLAIN: [u32; 5] = [0x0d1420, 0xf2f5fa, 0x9fb0c8, 0xf5e663, 0x1fa383];
const OF_ROUTES: [u32; 3] = [0xff9d2e, 0xff7ac0, 0xffffff];
/// In the order of [`Paint`]. That of `Shaded` is the lightest shade.
const OF_PAINTS: [u32; 11] = [
    0x141e30, 0x46556e, 0x5c5044, 0x1b4a80, 0x33486a, 0xc4452d, 0x3ddbb0, 0xd9bfff, 0x8496b3,
    0xb6e86b, 0x5fd4f5,
];
const SETTLED: u32 = 0x4f9dff;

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
    SHADES + (lightness * f32::from(SHADE_COUNT - 1)).round() as u8
}

/// One of the route's colours.
pub fn tint(tint: u8) -> Colour {
    TINTS + tint % 3
}

pub fn paint(paint: Paint) -> Colour {
    PAINTS + paint as u8 % OF_PAINTS.len() as u8
}

/// What a paint or a shade becomes once the search has settled there.
pub fn settled(colour: Colour) -> Colour {
    colour + SETTLED_OFFSET
}

/// Red, green and blue of each colour.
pub fn rgb() -> Vec<u8> {
    let bytes = |colour: u32| [(colour >> 16) as u8, (colour >> 8) as u8, colour as u8];
    let mix = |under: [u8; 3], over: [u8; 3], share: f32| {
        [0, 1, 2]
            .map(|at| (f32::from(under[at]) * (1.0 - share) + f32::from(over[at]) * share) as u8)
    };
    let [darkest, lightest] =
        [Paint::Floor, Paint::Shaded].map(|paint| bytes(OF_PAINTS[paint as usize]));
    let shade = |step| mix(darkest, lightest, f32::from(step) / f32::from(SHADE_COUNT - 1));
    let grounds = OF_PAINTS.map(bytes).into_iter().chain((0..SHADE_COUNT).map(shade));
    let settled = grounds.clone().map(|ground| mix(ground, bytes(SETTLED), 2.0 / 3.0));
    PLAIN
        .map(bytes)
        .into_iter()
        .chain(OF_ROUTES.map(bytes))
        .chain([[0; 3]; 8])
        .chain(grounds)
        .chain(settled)
        .flatten()
        .collect()
}
