//! What to draw.

use sleigh::prelude::*;
use sleigh::scene::{Key, Pose};

use crate::rules::{Expedition, Trip};

pub const ABOUT: About = About {
    lesson: 9,
    summary: "Dodge the blizzards that sweep across a valley.",
    teaches: "Time can be part of the state.",
    asks: [
        "Find the fewest minutes to the exit.",
        "Find the fewest minutes to the exit, back to the entrance, and to the exit again.",
    ],
};

/// Where the inside begins on the map.
const INSIDE: Point = Point::new(1, 1);

const CLEAR: Tile = Tile::new(b'.', "clear", Paint::Floor);

const LEGS: [&str; 3] = ["leg 1: to the exit", "leg 2: back again", "leg 3: to the exit again"];

fn blizzard(way: Direction) -> Tile {
    Tile::new(way.arrow() as u8, "blizzard", Paint::Weather)
}

impl Scene for Trip<'_> {
    fn size(&self) -> (usize, usize) {
        (self.valley.width + 2, self.valley.height + 2)
    }

    fn tile(&self, at: Point, now: Now<Expedition>) -> Tile {
        let at = at - INSIDE;
        if !self.valley.is_inside(at) {
            return match at {
                at if at == self.valley.entrance => Tile::new(b'S', "entrance", Paint::Start),
                at if at == self.valley.exit => Tile::new(b'E', "exit", Paint::Goal),
                _ => Tile::WALL,
            };
        }
        let minute = (now.cost % u64::from(self.period)) as u32;
        let is_here = |&way: &Direction| self.valley.has_blizzard(at, way, minute);
        let mut blizzards = Direction::ALL.into_iter().filter(is_here);
        match (blizzards.next(), blizzards.count() as u8) {
            (None, _) => CLEAR,
            (Some(way), 0) => blizzard(way),
            (_, others) => Tile::new(b'1' + others, "several blizzards", Paint::Weather),
        }
    }

    fn place(&self, expedition: &Expedition) -> Point {
        expedition.at + INSIDE
    }

    fn refusal(&self, expedition: &Expedition, key: Key) -> Option<String> {
        let (at, place) = match key {
            Key::Arrow(way) => (expedition.at + way, "there"),
            _ => (expedition.at, "here"),
        };
        self.valley.is_inside(at).then(|| format!("a blizzard will be {place} next minute"))
    }

    fn pose(&self, expedition: &Expedition) -> Pose {
        let leg = expedition.leg.min(self.legs - 1);
        Pose { name: LEGS[usize::from(leg)], glyph: char::from(b'1' + leg), tint: leg }
    }

    fn facts(&self, expedition: &Expedition) -> Vec<(&'static str, String)> {
        vec![("Now on", self.pose(expedition).name.into())]
    }

    fn style(&self) -> Style {
        let mut style = Style::default();
        style.player = Player::Elf;
        style.palette = [CLEAR].into_iter().chain(Direction::ALL.map(blizzard)).collect();
        style.unit = "minutes";
        style.help = if self.legs == 1 {
            "Cross to the exit. The blizzards move when you do; never end a minute on one. Space \
             waits."
        } else {
            "Cross to the exit, come back, and cross again. The blizzards move when you do; never \
             end a minute on one. Space waits."
        };
        style.fleeting = true;
        style
    }
}
