//! The vault, its parser, and its graph.

use maps::Network;
use sleigh::Meter;
use sleigh::parse::{marks, refuse};
use sleigh::prelude::*;

pub const MOST_ROBOTS: usize = 4;

/// A letter may stand in several places, but each place makes the graph slower to work out.
const MOST_LETTERS: usize = 1000;

/// A set of keys, with a bit for each letter.
pub type Keys = u32;

/// The key that is `cell`, or that opens it. A robot's cell has none.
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
    whole(text, |input| {
        let cells = b"#.@abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
        let (rest, rows) = grid::rectangle(cells, 2000).parse(input)?;
        let (map, mut sites) = (rows.to_bytes(), marks(&rows, '@', 1..=MOST_ROBOTS)?);
        let robots = sites.len();
        sites.extend(map.find_where(u8::is_ascii_alphabetic).take(MOST_LETTERS + 1));
        if let Some(extra) = sites.get(robots + MOST_LETTERS) {
            let text = &rows.lines()[extra.y as usize][extra.x as usize..];
            return Err(refuse(text, format!("past the limit of {MOST_LETTERS} keys and doors")));
        }
        Ok((rest, Vault { map, sites, robots }))
    })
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

    /// The maze between the sites. Its doors count as open.
    pub(crate) fn network(&self) -> Result<Network> {
        let network = Network::of(&self.map, |cell| cell != b'#', &self.sites);
        // Finding the sites' neighbours may take a search of the whole network from each of them.
        let most_work = network.nodes() as u64 * self.sites.len() as u64;
        Meter::new(250_000_000, "states").spend(most_work)?;
        Ok(network)
    }

    /// The vault of part 2.
    pub(crate) fn split(&self) -> Result<Self> {
        let (mut split, centre) = (self.clone(), self.sites[0]);
        if self.robots == 1 {
            if centre.neighbours8().iter().any(|&at| self.map.get(at) != Some(&b'.')) {
                return Err(Error::NoAnswer(
                    "the vault cannot be split, as the robot is not amid eight `.`",
                ));
            }
            let corners = centre.neighbours8().into_iter().filter(|at| at.distance(centre) == 2);
            split.sites.splice(..1, corners.inspect(|&at| split.map[at] = b'@'));
            centre.neighbours().into_iter().chain([centre]).for_each(|at| split.map[at] = b'#');
            split.robots = MOST_ROBOTS;
        }
        Ok(split)
    }
}
