//! The pictures' colours. Those that must be told apart also differ in lightness, for readers who
//! are colour-blind.

use sleigh::scene::Paint;
use sleigh::stage::Board;

/// A place in the palette.
pub type Colour = u8;

pub const PAPER: Colour = 0;
pub const INK: Colour = 1;
pub const FAINT: Colour = 2;
pub const FRONTIER: Colour = 3;
pub const MARKED: Colour = 4;
const TINTS: Colour = 5;
const PAINTS: Colour = 8;
const SETTLED_PAINTS: Colour = 16;
/// In a GIF's later frames: leave the pixel as it was.
pub const UNCHANGED: Colour = 24;

const PLAIN: [u32; 8] =
    [0x0d1420, 0xf2f5fa, 0x9fb0c8, 0xf5e663, 0x1fa383, 0xff9d2e, 0xff7ac0, 0xffffff];
const OF_PAINTS: [u32; 8] =
    [0x141e30, 0x46556e, 0x5c5044, 0x1b4a80, 0x33486a, 0xc4452d, 0x3ddbb0, 0xd9bfff];
const SETTLED: u32 = 0x4f9dff;

/// The paint of each glyph on `board`.
pub fn paints_by_glyph(board: &Board) -> [Paint; 256] {
    let mut paints = [Paint::Floor; 256];
    board.legend.iter().for_each(|tile| paints[usize::from(tile.glyph)] = tile.paint);
    paints
}

pub fn tint(tint: u8) -> Colour {
    TINTS + tint % 3
}

pub fn paint(paint: Paint, settled: bool) -> Colour {
    (if settled { SETTLED_PAINTS } else { PAINTS }) + paint as u8 % 8
}

/// Red, green and blue of each colour.
pub fn rgb() -> Vec<u8> {
    let bytes = |colour: u32| [(colour >> 16) as u8, (colour >> 8) as u8, colour as u8];
    let settled = OF_PAINTS.map(|colour| {
        let (under, over) = (bytes(colour), bytes(SETTLED));
        [0, 1, 2].map(|channel| under[channel] / 3 + over[channel] / 3 * 2)
    });
    [PLAIN.map(bytes), OF_PAINTS.map(bytes), settled, [[0; 3]; 8]]
        .as_flattened()
        .as_flattened()
        .to_vec()
}
