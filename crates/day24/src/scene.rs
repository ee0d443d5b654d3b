//! What to draw.

use grid::{Direction, Point};
use sleigh::scene::{Method, Now, Paint, Pose, Scene, Style, Tile};

use crate::rules::{Expedition, Trip};

/// Where the inside begins on the map.
const INSIDE: Point = Point::new(1, 1);

const LEGS: [&str; 3] = ["leg 1: to the exit", "leg 2: back again", "leg 3: to the exit again"];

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
                _ => Tile::new(b'#', "wall", Paint::Wall),
            };
        }
        let minute = (now.cost % u64::from(self.period)) as u32;
        let blizzards = Direction::ALL.map(|way| self.valley.has_blizzard(at, way, minute));
        let way = blizzards.iter().position(|&here| here);
        match (way, blizzards.map(u8::from).iter().sum::<u8>()) {
            (None, _) => Tile::new(b'.', "clear", Paint::Floor),
            (Some(way), 1) => Tile::new(b"^v<>"[way], "blizzard", Paint::Weather),
            (_, count) => Tile::new(b'0' + count, "several blizzards", Paint::Weather),
        }
    }

    fn place(&self, expedition: &Expedition) -> Point {
        expedition.at + INSIDE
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
        style.methods = &[Method::Bfs, Method::AStar];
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
