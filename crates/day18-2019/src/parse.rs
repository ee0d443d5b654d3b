//! Text to [`Vault`].

use sleigh::parse::refuse_cell;
use sleigh::prelude::*;

const MAX_SIDE: usize = 2000;
pub const MAX_ROBOTS: usize = 4;

/// A letter may stand in several places, but each place makes the graph slower to work out.
const MAX_LETTERS: usize = 1000;

/// The place in the alphabet of a key's or a door's letter. Any other cell has none.
#[inline]
pub fn letter_of(cell: u8) -> Option<usize> {
    cell.is_ascii_alphabetic().then(|| usize::from(cell.to_ascii_lowercase() - b'a'))
}

/// For each letter, whether its key is held.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Keyring([bool; 26]);

impl Keyring {
    /// Whether `cell` is a key that is not held, or the door of one.
    pub fn lacks(&self, cell: u8) -> bool {
        letter_of(cell).is_some_and(|letter| !self.0[letter])
    }

    /// The keyring after a visit to `cell`, which holds the key with its letter if it has one.
    pub fn with(mut self, cell: u8) -> Self {
        if let Some(letter) = letter_of(cell) {
            self.0[letter] = true;
        }
        self
    }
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

    /// The keys on the map.
    pub(crate) fn keys(&self) -> impl Iterator<Item = u8> {
        self.sites.iter().map(|&at| self.map[at]).filter(u8::is_ascii_lowercase)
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
