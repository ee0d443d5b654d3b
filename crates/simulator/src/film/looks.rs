//! The colours and names of the characters in a film.

use sleigh::scene::{Paint, Tile};

use crate::Board;

/// Visible ASCII characters and the space are their own codes. Others get the codes from this one on, up
/// to as many as a GIF has colours for. Any more are shown as `?`.
const FIRST_OTHER: u8 = 128;
const MAX_OTHERS: usize = 96;

/// The colours of the first characters. All can be seen on both white and black.
const FIRST_COLOURS: [u32; 8] =
    [0xff9d2e, 0x4f9dff, 0x3dcb8f, 0xff7ac0, 0xe0c832, 0xa984ff, 0xf0604d, 0x4fd0e8];

/// How one character looks.
pub struct Look {
    /// The byte that stands for it in a frame.
    pub code: u8,
    /// Its name in the legend, which is the character itself unless the puzzle has named it.
    pub name: String,
    /// Its colour.
    pub fill: Fill,
}

/// What a cell is filled with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fill {
    /// Nothing.
    Blank,
    /// A paint, which each picture and theme has its own colour for.
    Paint(Paint),
    /// The paint for values, with how light it is from 0 to 1.
    Shade(f32),
    /// Red, green and blue.
    Own([u8; 3]),
}

pub struct Looks<'a> {
    tiles: &'a [Tile],
    /// The characters that are not their own codes.
    others: Vec<char>,
}

impl<'a> Looks<'a> {
    pub fn new(tiles: &'a [Tile]) -> Self {
        Self { tiles, others: Vec::new() }
    }

    #[inline]
    pub fn code(&mut self, symbol: char) -> u8 {
        if matches!(symbol, ' '..='~') {
            return symbol as u8;
        }
        match self.others.iter().position(|&other| other == symbol) {
            Some(index) => FIRST_OTHER + index as u8,
            None if self.others.len() == MAX_OTHERS => b'?',
            None => {
                self.others.push(symbol);
                self.code(symbol)
            }
        }
    }

    /// The look of each different code among `codes`.
    pub fn of<'b>(&self, codes: impl Iterator<Item = &'b u8>) -> Vec<Look> {
        let (mut is_met, mut colours, mut looks) = ([false; 256], 0, Vec::new());
        for &code in codes {
            if std::mem::replace(&mut is_met[usize::from(code)], true) {
                continue;
            }
            let tile = self.tiles.iter().find(|tile| tile.glyph == code);
            let fill = match (tile.map(|tile| tile.paint), code) {
                (Some(Paint::Shaded), _) => Fill::Shade(Board::shade_among(self.tiles, code)),
                (Some(paint), _) => Fill::Paint(paint),
                (None, b' ') => Fill::Blank,
                (None, b'.') => Fill::Paint(Paint::Floor),
                (None, b'#') => Fill::Paint(Paint::Wall),
                // Digits run from blue to yellow.
                (None, b'0'..=b'9') => {
                    Fill::Own(of_hue(235.0 - 20.0 * f32::from(code - b'0'), 235.0))
                }
                (None, _) => {
                    colours += 1;
                    Fill::Own(colour(colours - 1))
                }
            };
            let symbol = match code.checked_sub(FIRST_OTHER) {
                Some(index) => self.others[usize::from(index)],
                None => char::from(code),
            };
            let name = tile.map_or_else(|| symbol.to_string(), |tile| tile.name.into());
            looks.push(Look { code, name, fill });
        }
        looks
    }
}

/// After the first colours, each hue is the golden angle away from the last, so that none comes again.
fn colour(number: usize) -> [u8; 3] {
    match FIRST_COLOURS.get(number).map(|colour| colour.to_be_bytes()) {
        Some([_, red, green, blue]) => [red, green, blue],
        None => of_hue(number as f32 * 137.508, [170.0, 200.0, 220.0][number % 3]),
    }
}

/// The colour of a hue in degrees, whose brightest channel is at `brightness`.
fn of_hue(hue: f32, brightness: f32) -> [u8; 3] {
    [0.0, 120.0, 240.0].map(|primary| {
        let degrees_away = ((hue - primary + 540.0) % 360.0 - 180.0).abs();
        let share = (2.0 - degrees_away / 60.0).clamp(0.0, 1.0);
        (brightness * (0.4 + 0.6 * share)) as u8
    })
}
