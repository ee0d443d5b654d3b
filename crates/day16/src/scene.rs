//! What to draw.

use sleigh::prelude::*;
use sleigh::scene::{Action, Key, Pose};

use crate::rules::{Race, Reindeer};

pub const ABOUT: About = About {
    lesson: 6,
    summary: "Race a reindeer through a maze, where a turn costs a thousand steps.",
    teaches: "A state is more than a place: the heading counts too.",
    asks: [
        "Find the lowest score from the start to the end.",
        "Count the tiles that lie on any route with the lowest score.",
    ],
};

impl Scene for Race<'_> {
    fn size(&self) -> (usize, usize) {
        (self.0.map.width(), self.0.map.height())
    }

    fn tile(&self, at: Point, _: Now<Reindeer>) -> Tile {
        match at {
            at if at == self.0.start => Tile::new(b'S', "start", Paint::Start),
            at if at == self.0.end => Tile::new(b'E', "end", Paint::Goal),
            at if self.0.map.is_open(at) => Tile::FLOOR,
            _ => Tile::WALL,
        }
    }

    fn place(&self, reindeer: &Reindeer) -> Point {
        reindeer.at
    }

    fn action(&self, from: &Reindeer, to: &Reindeer) -> Action {
        let label = match to.facing {
            facing if facing == from.facing => "forward",
            facing if facing == from.facing.turn_left() => "turn left",
            _ => "turn right",
        };
        Action::new(label, Key::Arrow(to.facing))
    }

    fn refusal(&self, reindeer: &Reindeer, key: Key) -> Option<String> {
        let is_backwards = key == Key::Arrow(reindeer.facing.reverse());
        is_backwards.then(|| "the reindeer turns by a quarter at a time".into())
    }

    fn pose(&self, reindeer: &Reindeer) -> Pose {
        Pose { name: "route", glyph: reindeer.facing.arrow(), tint: 0 }
    }

    fn facts(&self, reindeer: &Reindeer) -> Vec<(&'static str, String)> {
        vec![("Facing", ["north", "south", "west", "east"][reindeer.facing as usize].into())]
    }

    fn style(&self) -> Style {
        let mut style = Style::default();
        style.player = Player::Reindeer;
        style.unit = "points";
        style.help = "Lead the reindeer from S to E for as few points as you can. The arrow it faces \
                      steps forward for 1; an arrow to either side turns it for 1000.";
        style.palette = vec![Tile::FLOOR, Tile::WALL];
        style
    }
}
