//! Text to [`Forest`].

use sleigh::parse::refuse_cell;
use sleigh::prelude::*;

const MAX_SIDE: usize = 2000;

/// A map of paths and slopes.
#[derive(Clone, Debug)]
pub struct Forest {
    pub(crate) map: Grid<u8>,
    /// The gap in the top row.
    pub(crate) start: Point,
    /// The gap in the bottom row.
    pub(crate) end: Point,
}

/// Parses a rectangle of `#`, `.` and slopes, of up to 2,000 x 2,000 tiles. Its top and bottom rows
/// have one gap each.
pub fn parse(text: &str) -> Result<Forest> {
    whole(text, forest)
}

fn forest(input: &str) -> Parsed<'_, Forest> {
    let (rest, map) = map_of(b"#.<>^v").up_to(MAX_SIDE).parse(input)?;
    if map.height() == 1 {
        return Err(refuse_cell(input, &map, Point::ORIGIN, "a forest has at least two rows"));
    }
    let gap = |y: usize| {
        let row = &map.cells()[y * map.width()..][..map.width()];
        let mut gaps = row.iter().positions(|&tile| tile != b'#');
        let at = |x: usize| Point::new(x as i32, y as i32);
        let refuse = |x| refuse_cell(input, &map, at(x), "this row must have just one gap");
        match (gaps.next(), gaps.next()) {
            (Some(only), None) => Ok(at(only)),
            (None, _) => Err(refuse(0)),
            (_, Some(second)) => Err(refuse(second)),
        }
    };
    Ok((rest, Forest { start: gap(0)?, end: gap(map.height() - 1)?, map }))
}
