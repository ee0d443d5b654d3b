//! How the cells of a film look.

use std::ops::RangeInclusive;

use grid::Point;
use itertools::Itertools;
use search::{FastMap, FastSet};
use sleigh::Colour;
use sleigh::film::{Cell, Frame, Run};
use sleigh::prelude::colorous::VIRIDIS;
use sleigh::scene::{Paint, Tile};

use crate::Board;
use crate::picture::{Mark, Shape, palette};

/// The colour of the ground, which shows wherever a frame has no cell.
pub const FLOOR: Colour = palette::paint(Paint::Floor);

const LIT: Colour = Colour::hex(0xffd75e);
const WALL: Colour = Colour::hex(0x5d6d8a);
const LINE: Colour = Colour::hex(0xa8cdf0);

/// Among more kinds of letter than this, `o` and `O` are letters too, and no pebbles.
const FEW_LETTERS: usize = 8;

/// Rare looks are lone if together they have no more cells than this, or than one in `RARITY` of a huge map.
const FEW_CELLS: i64 = 32;
const RARITY: i64 = 20_000;

/// How one kind of cell looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Look {
    /// The colour of the cell, or of its shape.
    pub colour: Colour,
    /// What is drawn in it if there is room.
    pub mark: Option<Mark>,
}

impl Look {
    fn plain(colour: Colour) -> Self {
        Self { colour, mark: None }
    }

    /// The colour of a letter on it.
    pub fn ink(self) -> Colour {
        let [red, green, blue] = self.colour.channels().map(u32::from);
        let is_light = 3 * red + 6 * green + blue > 1000;
        self.colour.mixed(if is_light { Colour::BLACK } else { Colour::WHITE }, 0.6)
    }
}

/// A run of cells, ready to be drawn.
#[derive(Clone, Copy, Debug)]
pub struct Patch {
    /// Its first cell, counted from the film's corner.
    pub at: Point,
    /// How many cells it has.
    pub length: i32,
    /// How they look.
    pub look: Look,
    /// Whether it is so rare that it must be enlarged to be seen among small cells.
    pub is_lone: bool,
}

/// The looks of one film. They are the same in all of its frames.
pub struct Looks {
    tiles: &'static [Tile],
    /// Whether bytes stand for numbers, as they do if none is a character, or if one can only be a number.
    are_bytes_numbers: bool,
    /// From the least number to the greatest.
    numbers: RangeInclusive<f32>,
    /// Whether there is nothing but lines beside `#`, which is then no wall around something else.
    is_hash_lit: bool,
    has_many_letters: bool,
    /// Whether `|` is the only line, and so is water or a tree. A `+` is then its source.
    is_bar_solid: bool,
    /// The characters that the puzzle has named, as far as they appear.
    pub legend: Vec<(&'static str, Look)>,
}

impl Looks {
    /// The looks of a film that has these `cells`. `tiles` says how some characters look.
    pub(super) fn of(cells: impl Iterator<Item = Cell> + Clone, tiles: &'static [Tile]) -> Self {
        let is_number = |cell| matches!(cell, Cell::Byte(10..b' ' | 127..));
        let is_character = |cell| matches!(cell, Cell::Byte(b' '..127));
        let are_bytes_numbers = cells.clone().any(is_number) || !cells.clone().any(is_character);
        let (mut symbols, mut named) = (FastSet::default(), FastSet::default());
        let (mut least, mut most) = (f32::MAX, f32::MIN);
        for cell in cells.map(|cell| meaning(cell, are_bytes_numbers)) {
            named.extend(tile_of(cell, tiles).map(|tile| tile.glyph));
            match cell {
                Cell::Symbol(symbol) => _ = symbols.insert(symbol),
                Cell::Number(number) => (least, most) = (least.min(number), most.max(number)),
                _ => {}
            }
        }
        let is_line = |symbol: char| Shape::of(symbol).is_some_and(Shape::is_line);
        let looks = Self {
            tiles,
            are_bytes_numbers,
            numbers: least..=most,
            is_hash_lit: symbols.iter().all(|&symbol| "#. ".contains(symbol) || is_line(symbol)),
            has_many_letters: symbols.iter().filter(|symbol| symbol.is_alphabetic()).count()
                > FEW_LETTERS,
            is_bar_solid: symbols.iter().all(|&symbol| "|+".contains(symbol) || !is_line(symbol)),
            legend: Vec::new(),
        };
        let named =
            tiles.iter().filter(|tile| named.contains(&tile.glyph) && !tile.name.is_empty());
        Self { legend: named.map(|tile| (tile.name, looks.of_tile(tile))).collect(), ..looks }
    }

    /// All of `frame` but its floor, with the rarest looks last, so that none hides under a common one. The
    /// film has this `corner` and `size`.
    pub(super) fn patches(&self, frame: &Frame, corner: Point, size: Point) -> Vec<Patch> {
        let patch = |&Run { at, length, cell }: &Run| Patch {
            at: at - corner,
            length,
            look: self.look(cell),
            is_lone: false,
        };
        let is_seen = |patch: &Patch| patch.look != Look::plain(FLOOR);
        let mut patches = frame.runs.iter().map(patch).filter(is_seen).collect_vec();
        let mut counts = FastMap::default();
        for patch in &patches {
            *counts.entry(patch.look).or_insert(0) += i64::from(patch.length);
        }
        let few = FEW_CELLS.max(i64::from(size.x) * i64::from(size.y) / RARITY);
        let are_rare_few = counts.values().filter(|&&count| count <= few).sum::<i64>() <= few;
        patches
            .iter_mut()
            .for_each(|patch| patch.is_lone = are_rare_few && counts[&patch.look] <= few);
        patches.sort_by_cached_key(|patch| -counts[&patch.look]);
        patches
    }

    fn look(&self, cell: Cell) -> Look {
        let cell = meaning(cell, self.are_bytes_numbers);
        match (tile_of(cell, self.tiles), cell) {
            (Some(tile), _) => self.of_tile(tile),
            (_, Cell::Colour(colour)) => Look::plain(colour),
            // If nothing is less, zero usually means that nothing is there.
            (_, Cell::Number(0.0)) if *self.numbers.start() == 0.0 => Look::plain(FLOOR),
            (_, Cell::Number(number)) => Look::plain(on_scale(number, &self.numbers)),
            (_, Cell::Symbol(symbol)) => self.usual(symbol),
            (_, Cell::Byte(_)) => unreachable!("it has been given a meaning"),
        }
    }

    fn of_tile(&self, &Tile { glyph, paint, .. }: &Tile) -> Look {
        let colour = match paint {
            Paint::Shaded => palette::shade(Board::shade_among(self.tiles, glyph)),
            _ => palette::paint(paint),
        };
        let mark = match (paint, self.mark(glyph.into())) {
            // A colour of the user's own is not written on.
            (Paint::Floor | Paint::Wall, _) | (Paint::Rgb(..), Some(Mark::Letter(_))) => None,
            (_, mark) => mark,
        };
        Look { colour, mark }
    }

    /// How a character looks unless the puzzle says otherwise, after what it stands for in most puzzles.
    fn usual(&self, symbol: char) -> Look {
        let colour = match symbol {
            ' ' => return Look::plain(palette::PAPER),
            '.' => return Look::plain(FLOOR),
            '#' if !self.is_hash_lit => return Look::plain(WALL),
            '#' | '█' => return Look::plain(LIT),
            '~' => return Look::plain(Colour::hex(0x2f7fe0)),
            '*' => Colour::hex(0xfff4d6),
            'o' => Colour::hex(0xe9c47f),
            'O' | '[' | ']' => Colour::hex(0xe0983e),
            '@' => Colour::hex(0x5cffc0),
            'S' => palette::paint(Paint::Start),
            'E' => palette::paint(Paint::Goal),
            '0'..='9' => on_scale(f32::from(symbol as u8 - b'0'), &(0.0..=9.0)),
            _ if Shape::of(symbol).is_some() => LINE,
            _ => Colour::distinct(symbol),
        };
        Look { colour, mark: self.mark(symbol) }
    }

    fn mark(&self, symbol: char) -> Option<Mark> {
        match Shape::of(symbol) {
            Some(_) if symbol == '|' && self.is_bar_solid => None,
            Some(shape) if !(self.has_many_letters && symbol.is_alphabetic()) => {
                Some(Mark::Shape(shape))
            }
            _ => Some(Mark::Letter(symbol)),
        }
    }
}

/// The colour of one of these `numbers`. The scale's darkest part is left out, as it is too like the floor.
fn on_scale(number: f32, numbers: &RangeInclusive<f32>) -> Colour {
    let (least, most) = (*numbers.start(), *numbers.end());
    Colour::on(VIRIDIS, number, least - (most - least) / 4.0..=most)
}

/// The same cell, with a byte as the character or the number that it stands for.
fn meaning(cell: Cell, are_bytes_numbers: bool) -> Cell {
    match cell {
        Cell::Byte(byte) if are_bytes_numbers => Cell::Number(byte.into()),
        Cell::Byte(digit @ 0..=9) => Cell::Symbol((b'0' + digit).into()),
        Cell::Byte(byte) => Cell::Symbol(byte.into()),
        other => other,
    }
}

/// The one of `tiles` that is for this character, or for this digit. A greater number has none, since it would
/// take that of some character.
fn tile_of(cell: Cell, tiles: &[Tile]) -> Option<&Tile> {
    let glyph = match cell {
        Cell::Symbol(symbol) => symbol.try_into().ok()?,
        Cell::Number(digit @ 0.0..=9.0) if digit.fract() == 0.0 => b'0' + digit as u8,
        _ => return None,
    };
    tiles.iter().find(|tile| tile.glyph == glyph)
}
