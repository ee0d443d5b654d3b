//! Text to [`Ducts`].

use sleigh::parse::refuse_cell;
use sleigh::prelude::*;

const MAX_SIDE: usize = 2000;

/// A maze of ducts.
#[derive(Clone, Debug)]
pub struct Ducts {
    pub(crate) map: Grid<u8>,
    /// Where the digits are, in their order. The first is `0`.
    pub(crate) digits: Vec<Point>,
}

/// Parses a rectangle of `#`, `.` and digits, of up to 2,000 x 2,000 cells. There must be a `0`,
/// and no digit twice.
pub fn parse(text: &str) -> Result<Ducts> {
    whole(text, ducts)
}

fn ducts(input: &str) -> Parsed<'_, Ducts> {
    let (rest, (map, _)) = map_with(b"#.0123456789", b"0").up_to(MAX_SIDE).parse(input)?;
    let mut places = [None; 10];
    for at in map.find_where(u8::is_ascii_digit) {
        let digit = usize::from(map[at] - b'0');
        if places[digit].is_some() {
            let cause = format!("one {digit} too many; there may be at most 1");
            return Err(refuse_cell(input, &map, at, cause));
        }
        places[digit] = Some(at);
    }
    Ok((rest, Ducts { map, digits: places.into_iter().flatten().collect() }))
}
