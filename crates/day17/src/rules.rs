//! The puzzle as a search problem.

use md5::{Digest, Md5};
use search::Route;
use sleigh::prelude::*;
use sleigh::scene::Method;

use crate::NO_ROUTE;
use crate::parse::Passcode;

/// The searches that the simulator shows.
const WATCHED: &[Method] = &[Method::Bfs, Method::Longest];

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
                let path = format!("{}{}", visitor.path, LETTERS[door as usize]);
                go(Visitor { room, path }, 1);
            }
        }
    }

    fn is_goal(&self, visitor: &Visitor) -> bool {
        visitor.room == VAULT
    }
}

/// The letters of the shortest route.
pub fn rules1(passcode: &Passcode) -> Result<impl Answer> {
    let letters = |route: &Route<Visitor>| route.states[route.states.len() - 1].path.clone();
    Ok(Rules::fewest_moves(Rooms(passcode))
        .answer(letters)
        .or(NO_ROUTE)
        .watched_by(WATCHED)
        .drawn())
}

/// The length of the longest route. The path is part of the state, so the routes form a tree.
pub fn rules2(passcode: &Passcode) -> Result<impl Answer> {
    let longest = |rooms: &Rooms| Ok(rooms.search().longest()?);
    let rules = Rules::searched_by(Rooms(passcode), longest).answered_by(Method::Longest);
    Ok(rules.or(NO_ROUTE).watched_by(WATCHED).drawn())
}
