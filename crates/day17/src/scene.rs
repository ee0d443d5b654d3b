//! What to draw: rooms of 3 x 3 cells, with walls between them and a door in the middle of each.

use sleigh::prelude::*;
use sleigh::scene::{Action, Key};

use crate::rules::{LETTERS, OPEN, Rooms, SIDE, VAULT, Visitor, is_room};

pub const ABOUT: About = About {
    lesson: 15,
    summary: "Reach a vault through doors that change with every step.",
    teaches: "When the route itself is the state, the search walks a tree.",
    asks: [
        "Find the shortest route to the vault, as its letters.",
        "Find how many steps the longest route to the vault has.",
    ],
};

/// How many cells it is from one room's wall to the next.
const PITCH: i32 = 4;

fn centre(room: Point) -> Point {
    room * PITCH + Point::new(PITCH / 2, PITCH / 2)
}

impl Scene for Rooms<'_> {
    fn size(&self) -> (usize, usize) {
        let side = (SIDE * PITCH + 1) as usize;
        (side, side)
    }

    fn tile(&self, at: Point, now: Now<Visitor>) -> Tile {
        let inner = |line: i32| line % PITCH == 0 && line % (SIDE * PITCH) != 0;
        let middle = |line: i32| line % PITCH == PITCH / 2;
        if (inner(at.x) && middle(at.y)) || (inner(at.y) && middle(at.x)) {
            // Only the doors of the room that the player is in have a state.
            let mut digit = None;
            if let Some(visitor) = now.player
                && visitor.room != VAULT
                && centre(visitor.room).distance(at) < PITCH as u64
                && let Some(door) = centre(visitor.room).direction_to(at)
            {
                digit = Some(self.digits(visitor)[door as usize]);
            }
            return match digit {
                Some(OPEN..) => Tile::new(b'.', "open", Paint::Floor),
                Some(_) => Tile::new(b'X', "locked door", Paint::Locked),
                None => Tile::new(b'+', "door", Paint::Rough),
            };
        }
        match at {
            at if at == centre(Point::ORIGIN) => Tile::new(b'S', "start", Paint::Start),
            at if at == centre(VAULT) => Tile::new(b'V', "vault", Paint::Goal),
            at if at.x % PITCH == 0 || at.y % PITCH == 0 => Tile::WALL,
            _ => Tile::new(b'.', "open", Paint::Floor),
        }
    }

    fn place(&self, visitor: &Visitor) -> Point {
        centre(visitor.room)
    }

    fn action(&self, from: &Visitor, to: &Visitor) -> Action {
        let door = from.room.direction_to(to.room).expect("a move passes one door");
        Action::new(LETTERS[door as usize], Key::Arrow(door))
    }

    fn refusal(&self, visitor: &Visitor, key: Key) -> Option<String> {
        let Key::Arrow(door) = key else { return None };
        let digit = self.digits(visitor)[door as usize];
        if !is_room(visitor.room + door) {
            return Some("that wall has no door".into());
        }
        Some(format!("the door is locked, as its digit is {digit:x} and only b to f open it"))
    }

    fn facts(&self, visitor: &Visitor) -> Vec<(&'static str, String)> {
        vec![("Hash (U D L R)", self.digits(visitor).map(|digit| format!("{digit:x}")).join(" "))]
    }

    fn style(&self) -> Style {
        let mut style = Style::default();
        style.help = "Reach the vault. The hash of the passcode and your path sets the doors anew \
                      at every step: b to f is open, anything else locked.";
        style.fleeting = true;
        style.field = Some("Passcode");
        style
    }
}
