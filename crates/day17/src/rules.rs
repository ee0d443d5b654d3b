//! The puzzle as a search problem.

use grid::{Direction, Point};
use md5::{Digest, Md5};
use puzzle::{Error, Part, Result, Worked};
use search::{Cost, Halt, Problem};

use crate::{NO_ROUTE, Passcode, meter};

pub const SIDE: i32 = 4;
pub const VAULT: Point = Point::new(SIDE - 1, SIDE - 1);

/// The doors' letters, in the order of [`Direction::ALL`] and of the hash's digits.
pub const LETTERS: [char; 4] = ['U', 'D', 'L', 'R'];

/// The lowest hex digit that opens a door.
pub const OPEN: u8 = 0xb;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Visitor {
    pub room: Point,
    pub path: String,
}

pub struct Rooms<'a>(pub &'a Passcode);

pub fn is_room(at: Point) -> bool {
    (0..SIDE).contains(&at.x) && (0..SIDE).contains(&at.y)
}

impl Rooms<'_> {
    /// The first four hex digits of the hash: one for each door.
    pub fn digits(&self, visitor: &Visitor) -> [u8; 4] {
        let hash = Md5::new().chain_update(&self.0.0).chain_update(&visitor.path).finalize();
        [hash[0] >> 4, hash[0] & 0xf, hash[1] >> 4, hash[1] & 0xf]
    }

    pub fn work(&self, part: Part) -> Result<Worked> {
        let route = match part {
            Part::One => puzzle::search(self).bfs(),
            Part::Two => meter().search(self).longest(),
        };
        let route = route.map_err(|halt| match halt {
            Halt::Limit(limit) => Error::Budget { limit, unit: "rooms" },
            other => other.into(),
        });
        let route = route?.ok_or(NO_ROUTE)?;
        let worked = match part {
            Part::One => Worked::new(&route.states[route.states.len() - 1].path),
            Part::Two => Worked::new(route.cost),
        };
        worked.along(self, &route)
    }
}

impl Problem for Rooms<'_> {
    type State = Visitor;

    fn starts(&self) -> impl IntoIterator<Item = Visitor> {
        [Visitor { room: Point::ORIGIN, path: String::new() }]
    }

    fn moves(&self, visitor: &Visitor, mut go: impl FnMut(Visitor, Cost)) {
        for (door, digit) in Direction::ALL.into_iter().zip(self.digits(visitor)) {
            let room = visitor.room + door;
            if digit >= OPEN && is_room(room) {
                go(
                    Visitor { room, path: format!("{}{}", visitor.path, LETTERS[door as usize]) },
                    1,
                );
            }
        }
    }

    fn is_goal(&self, visitor: &Visitor) -> bool {
        visitor.room == VAULT
    }
}
