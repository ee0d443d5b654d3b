//! Text to [`Valley`].

use sleigh::parse::refuse_cell;
use sleigh::prelude::*;

/// The most rows or columns inside the walls.
pub const MAX_SIDE: usize = 2000;

/// A valley at minute 0. Its inside begins at `0,0`, so the entrance is in row -1.
#[derive(Clone, Debug)]
pub struct Valley {
    /// The characters as they were written, walls and all.
    pub(crate) map: Grid<u8>,
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) entrance: Point,
    pub(crate) exit: Point,
}

impl Valley {
    /// The inside of row `y`.
    #[inline]
    pub(crate) fn row(&self, y: usize) -> &[u8] {
        &self.map.cells()[(y + 1) * (self.width + 2) + 1..][..self.width]
    }
}

/// Why a row is refused, and at which column.
type Refusal = (usize, String);

/// Parses a walled valley with one gap at the top and one at the bottom, and an inside of up to
/// 2,000 x 2,000 cells.
pub fn parse(text: &str) -> Result<Valley> {
    whole(text, valley)
}

fn valley(input: &str) -> Parsed<'_, Valley> {
    let (rest, map) = map_of(b"#.<>^v").up_to(MAX_SIDE + 2).parse(input)?;
    let refuse = |y: usize, (x, cause): Refusal| {
        refuse_cell(input, &map, Point::new(x as i32, y as i32), cause)
    };
    if map.width() < 3 || map.height() < 3 {
        return Err(refuse(0, (0, "the valley has no inside between its walls".into())));
    }
    let (width, height) = (map.width() - 2, map.height() - 2);
    let row = |y: usize| &map.cells()[y * map.width()..][..map.width()];

    let entrance = gap(row(0), "entrance").map_err(|refusal| refuse(0, refusal))?;
    for y in 1..=height {
        check_inside(row(y)).map_err(|refusal| refuse(y, refusal))?;
    }
    let exit = gap(row(height + 1), "exit").map_err(|refusal| refuse(height + 1, refusal))?;
    let (entrance, exit) = (Point::new(entrance, -1), Point::new(exit, height as i32));
    Ok((rest, Valley { map, width, height, entrance, exit }))
}

/// The inside column of the one gap in the top or bottom `wall`.
fn gap(wall: &[u8], gate: &str) -> std::result::Result<i32, Refusal> {
    let gap = count_walls(wall);
    if gap == wall.len() {
        return Err((0, format!("this wall has no gap for the {gate}")));
    }
    if gap == 0 || gap == wall.len() - 1 {
        return Err((gap, "expected a corner `#`".into()));
    }
    if wall[gap] != b'.' {
        return Err((gap, "expected `#` or `.`".into()));
    }
    let next = gap + 1 + count_walls(&wall[gap + 1..]);
    match wall.get(next) {
        None => Ok(gap as i32 - 1),
        Some(b'.') => Err((next, format!("a second gap; a valley has one {gate}"))),
        Some(_) => Err((next, "a blizzard in the wall".into())),
    }
}

/// How many `#` the `cells` start with.
fn count_walls(cells: &[u8]) -> usize {
    cells.iter().take_while(|&&cell| cell == b'#').count()
}

/// Checks that a `row` between the top and the bottom has walls at its ends, and nowhere else.
fn check_inside(row: &[u8]) -> std::result::Result<(), Refusal> {
    let hole = |x| Err((x, "expected `#`: there is a hole in the side wall".into()));
    if row[0] != b'#' {
        return hole(0);
    }
    let last = row.len() - 1;
    match memchr::memchr(b'#', &row[1..]) {
        Some(before) if before + 1 == last => Ok(()),
        Some(before) => Err((before + 1, "a wall inside the valley".into())),
        None => hole(last),
    }
}
