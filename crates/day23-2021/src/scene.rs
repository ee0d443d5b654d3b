//! What to draw.

use sleigh::prelude::*;
use sleigh::scene::{Action, Piece};

use crate::parse::{Kind, letter};
use crate::rules::{Amphipods, DOORS, Move, STOPS, Sorting};

pub const ABOUT: About = About {
    lesson: 13,
    summary: "Sort four kinds of amphipod into their rooms, by way of one narrow hallway.",
    teaches: "A state can be a whole arrangement of pieces.",
    asks: [
        "Find the least energy that brings every amphipod home.",
        "Find the least energy when the rooms are twice as deep.",
    ],
};

fn in_hallway(cell: usize) -> Point {
    Point::new(cell as i32 + 1, 1)
}

/// Each kind has a colour. One that is at home has a small letter.
fn amphipod(kind: Kind, is_home: bool) -> Tile {
    let name = ["amphipod A", "amphipod B", "amphipod C", "amphipod D"][kind];
    let paint = [Paint::Start, Paint::Goal, Paint::Locked, Paint::Portal][kind];
    Tile::new(if is_home { b'a' } else { b'A' } + kind as u8, name, paint)
}

impl Sorting {
    /// The amphipods that would like to move but cannot, each with its place, the move and the reason.
    fn stuck(&self, now: &Amphipods) -> Vec<(Point, String, String)> {
        let stays_out = STOPS.into_iter().filter_map(|stop| {
            let kind = now.hallway[stop]?;
            let why = match now.has_stranger(kind) {
                true => "another kind is still in its room".into(),
                false => format!("{} is in the way", letter(now.in_the_way(kind, stop)?)),
            };
            Some((in_hallway(stop), going_home(kind, stop), why))
        });
        let is_shut_in = |&room: &usize| {
            now.has_stranger(room)
                && [DOORS[room] - 1, DOORS[room] + 1]
                    .iter()
                    .all(|&stop| now.hallway[stop].is_some())
        };
        let stays_in = (0..4).filter(is_shut_in).map(|room| {
            (
                self.in_room(room, now.rooms[room].len() - 1),
                format!("out of room {}", letter(room)),
                "both sides of its door are taken".into(),
            )
        });
        stays_out.chain(stays_in).collect()
    }

    /// The cell in `room` that has `behind` cells behind it.
    fn in_room(&self, room: usize, behind: usize) -> Point {
        in_hallway(DOORS[room]) + Direction::Down.step() * (self.0.depth() - behind) as i32
    }
}

impl Scene for Sorting {
    fn size(&self) -> (usize, usize) {
        (13, self.0.depth() + 3)
    }

    fn tile(&self, at: Point, _: Now<Amphipods>) -> Tile {
        let is_in_room =
            matches!(at.x, 3 | 5 | 7 | 9) && (2..self.0.depth() as i32 + 2).contains(&at.y);
        if is_in_room || matches!((at.x, at.y), (1..=11, 1)) { Tile::FLOOR } else { Tile::WALL }
    }

    fn place(&self, now: &Amphipods) -> Point {
        match now.last_move.0 {
            Some(Move { stop, .. }) if now.hallway[stop].is_some() => in_hallway(stop),
            Some(Move { room, .. }) => self.in_room(room, now.rooms[room].len() - 1),
            None => in_hallway(5),
        }
    }

    fn pieces(&self, now: &Amphipods) -> Vec<Piece> {
        let waiting =
            STOPS.map(|stop| Some(amphipod(now.hallway[stop]?, false).at(in_hallway(stop))));
        let mut pieces = waiting.into_iter().flatten().collect_vec();
        for (room, kinds) in now.rooms.iter().enumerate() {
            for (behind, &kind) in kinds.iter().enumerate() {
                let is_home = kinds[..=behind].iter().all(|&kind| kind == room);
                pieces.push(amphipod(kind, is_home).at(self.in_room(room, behind)));
            }
        }
        pieces
    }

    fn path(&self, from: &Amphipods, to: &Amphipods) -> Option<Vec<Point>> {
        let Move { room, stop, .. } = to.last_move.0?;
        let inside = self.in_room(room, from.rooms[room].len().min(to.rooms[room].len()));
        let (corner, end) = (in_hallway(DOORS[room]), self.place(to));
        let start = if end == inside { in_hallway(stop) } else { inside };
        let cells = [start].into_iter().chain(start.line_to(corner)?).chain(corner.line_to(end)?);
        Some(cells.collect())
    }

    fn action(&self, _: &Amphipods, to: &Amphipods) -> Action {
        let Move { kind, room, stop } = to.last_move.0.expect("a move led here");
        let label = match to.hallway[stop] {
            Some(_) => {
                format!("{} from room {} to hallway {}", letter(kind), letter(room), stop + 1)
            }
            None => going_home(kind, stop),
        };
        Action { label, key: None }
    }

    fn barred(&self, now: &Amphipods) -> Vec<(String, String)> {
        self.stuck(now).into_iter().map(|(_, name, why)| (name, why)).collect()
    }

    fn barred_cells(&self, now: &Amphipods) -> Vec<(Point, String)> {
        let mut cells = self.stuck(now).into_iter().map(|(at, _, why)| (at, why)).collect_vec();
        for (room, kinds) in now.rooms.iter().enumerate() {
            cells.push((in_hallway(DOORS[room]), "no amphipod may stop in front of a door".into()));
            for behind in 0..self.0.depth() {
                let why = match kinds.get(behind + 1) {
                    _ if behind >= kinds.len() => entry_rule(now, room, behind),
                    _ if kinds[..=behind].iter().all(|&kind| kind == room) => {
                        "it is at home".into()
                    }
                    Some(&above) => format!("{} is above it", letter(above)),
                    None => continue,
                };
                cells.push((self.in_room(room, behind), why));
            }
        }
        cells
    }

    fn labels(&self, _: &Amphipods) -> Vec<(Point, String)> {
        let stops = STOPS.map(|stop| (in_hallway(stop) + Direction::Up, (stop + 1).to_string()));
        let rooms =
            (0..4).map(|room| (self.in_room(room, 0) + Direction::Down, letter(room).to_string()));
        rooms.chain(stops).collect()
    }

    fn style(&self) -> Style {
        let mut style = Style::default();
        style.unit = "energy";
        style.help = "Click an amphipod, then a cell. Steps of A to D cost 1, 10, 100 and 1000. From the \
                      hallway, one may only go home, where its letter turns small.";
        // Nothing can be built, but the amphipods can be dragged to swap their places.
        style.palette = vec![Tile::FLOOR];
        style.storyboard = true;
        style
    }
}

/// What may keep an amphipod from the empty cell in `room` that has `behind` cells behind it.
fn entry_rule(now: &Amphipods, room: usize, behind: usize) -> String {
    let rule = if now.has_stranger(room) {
        "only once no other kind is in it"
    } else if behind > now.rooms[room].len() {
        "it goes as far in as it can"
    } else {
        "only if nobody is in its way"
    };
    format!("only {} may enter this room, and {rule}", letter(room))
}

fn going_home(kind: Kind, stop: usize) -> String {
    format!("{} from hallway {} home", letter(kind), stop + 1)
}
