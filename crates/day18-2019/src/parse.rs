//! Text to [`Vault`].

use sleigh::parse::refuse_cell;
use sleigh::prelude::*;

const MAX_SIDE: usize = 2000;
pub const MAX_ROBOTS: usize = 4;

/// A letter may stand in several places, but each place makes the graph slower to work out.
const MAX_LETTERS: usize = 1000;

/// A set of keys, with a bit for each letter.
pub type Keys = u32;

/// The key that is `cell`, or that opens it. Any other cell has none.
#[inline]
pub fn key_of(cell: u8) -> Keys {
    if cell.is_ascii_alphabetic() { 1 << (cell.to_ascii_lowercase() - b'a') } else { 0 }
}

/// A map with robots, keys and doors.
#[derive(Clone, Debug)]
pub struct Vault {
    pub(crate) map: Grid<u8>,
    /// The robots' starts, and then the keys and doors. A *site* is a place in this list.
    pub(crate) sites: Vec<Point>,
    pub(crate) robots: usize,
}

/// Parses a rectangle of `#`, `.`, letters and one to four `@`, of up to 2,000 x 2,000 cells.
pub fn parse(text: &str) -> Result<Vault> {
    whole(text, vault)
}

fn vault(input: &str) -> Parsed<'_, Vault> {
    let cells = b"#.@abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    let (rest, map) = map_of(cells).up_to(MAX_SIDE).parse(input)?;
    let mut sites = map.find_all(b'@').take(MAX_ROBOTS + 1).collect_vec();
    let robots = sites.len();
    if robots == 0 {
        return Err(refuse_cell(input, &map, Point::ORIGIN, "a @ is missing"));
    }
    if let Some(&extra) = sites.get(MAX_ROBOTS) {
        let cause = format!("one @ too many; there may be at most {MAX_ROBOTS}");
        return Err(refuse_cell(input, &map, extra, cause));
    }
    sites.extend(map.find_where(u8::is_ascii_alphabetic).take(MAX_LETTERS + 1));
    if let Some(&extra) = sites.get(robots + MAX_LETTERS) {
        let cause = format!("past the limit of {MAX_LETTERS} keys and doors");
        return Err(refuse_cell(input, &map, extra, cause));
    }
    Ok((rest, Vault { map, sites, robots }))
}

impl Vault {
    /// The character at `site`.
    pub(crate) fn cell(&self, site: usize) -> u8 {
        self.map[self.sites[site]]
    }

    pub(crate) fn all_keys(&self) -> Keys {
        let keys = self.sites.iter().map(|&at| self.map[at]).filter(u8::is_ascii_lowercase);
        keys.fold(0, |all, key| all | key_of(key))
    }

    /// The vault of part 2.
    pub(crate) fn split(&self) -> Result<Self> {
        let (mut split, centre) = (self.clone(), self.sites[0]);
        if self.robots > 1 {
            return Ok(split);
        }
        if centre.neighbours8().iter().any(|&at| self.map.get(at) != Some(&b'.')) {
            let cause = "the vault cannot be split, as the robot is not amid eight `.`";
            return Err(Error::NoAnswer(cause));
        }
        let corners = [(-1, -1), (1, -1), (-1, 1), (1, 1)].map(|(x, y)| centre + Point::new(x, y));
        split.map[centre] = b'#';
        for at in centre.neighbours8() {
            split.map[at] = if corners.contains(&at) { b'@' } else { b'#' };
        }
        split.sites.splice(..1, corners);
        split.robots = corners.len();
        Ok(split)
    }
}
