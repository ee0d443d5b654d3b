//! The puzzle as a search problem.

use search::ForShow;
use sleigh::prelude::*;

use crate::NO_ROUTE;
use crate::parse::{Burrow, Kind};

/// The hallway cells where an amphipod may stop, which are all that are not above a door.
pub const STOPS: [usize; 7] = [0, 1, 3, 5, 7, 9, 10];

/// The hallway cell above each room.
pub const DOORS: [usize; 4] = [2, 4, 6, 8];

/// The energy of one step, for each kind.
const ENERGY: [Cost; 4] = [1, 10, 100, 1000];

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Amphipods {
    pub hallway: [Option<Kind>; 11],
    /// Each room's amphipods, from the back to the door.
    pub rooms: [Vec<Kind>; 4],
    pub last_move: ForShow<Option<Move>>,
}

/// One amphipod goes between a room and a stop in the hallway, one way or the other.
#[derive(Clone, Copy)]
pub struct Move {
    pub kind: Kind,
    pub room: usize,
    pub stop: usize,
}

impl Amphipods {
    /// Whether `room` holds an amphipod whose home it is not.
    pub fn has_stranger(&self, room: usize) -> bool {
        self.rooms[room].iter().any(|&kind| kind != room)
    }

    /// The first amphipod that stands in the hallway between `stop` and the door of `room`.
    pub fn in_the_way(&self, room: usize, stop: usize) -> Option<Kind> {
        (stop.min(DOORS[room]) + 1..stop.max(DOORS[room])).find_map(|cell| self.hallway[cell])
    }
}

pub struct Sorting(pub Burrow);

impl Problem for Sorting {
    type State = Amphipods;

    fn starts(&self) -> impl IntoIterator<Item = Amphipods> {
        [Amphipods { hallway: [None; 11], rooms: self.0.rooms.clone(), last_move: ForShow(None) }]
    }

    fn moves(&self, now: &Amphipods, mut go: impl FnMut(Amphipods, Cost)) {
        for (room, stop) in (0..4).cartesian_product(STOPS) {
            let leaves = now.has_stranger(room) && now.hallway[stop].is_none();
            let comes_home = !now.has_stranger(room) && now.hallway[stop] == Some(room);
            if (leaves || comes_home) && now.in_the_way(room, stop).is_none() {
                let mut next = now.clone();
                match next.hallway[stop].take() {
                    Some(kind) => next.rooms[room].push(kind),
                    None => next.hallway[stop] = next.rooms[room].pop(),
                }
                let kind = next.hallway[stop].unwrap_or(room);
                // This many amphipods stay in the room, behind the one that moves.
                let behind = now.rooms[room].len().min(next.rooms[room].len());
                let steps = stop.abs_diff(DOORS[room]) + self.0.depth() - behind;
                next.last_move = ForShow(Some(Move { kind, room, stop }));
                go(next, steps as Cost * ENERGY[kind]);
            }
        }
    }

    fn is_goal(&self, now: &Amphipods) -> bool {
        now.hallway == [None; 11] && !(0..4).any(|room| now.has_stranger(room))
    }
}

pub fn rules1(burrow: &Burrow) -> Result<impl Answer> {
    Ok(Rules::cheapest(Sorting(burrow.clone())).or(NO_ROUTE).drawn())
}

pub fn rules2(burrow: &Burrow) -> Result<impl Answer> {
    Ok(Rules::cheapest(Sorting(burrow.unfolded())).or(NO_ROUTE).drawn())
}
