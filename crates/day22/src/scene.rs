//! What to draw.

use sleigh::prelude::*;
use sleigh::scene::{Action, Key, Pose};

use crate::rules::{Region, Rescue, Rescuer, Tool};

pub const ABOUT: About = About {
    lesson: 8,
    summary: "Cross an endless cave in which each region forbids one tool.",
    teaches: "A* needs far fewer states than Dijkstra's search on an endless map.",
    asks: [
        "Add up the risk inside the dashed rectangle: rocky counts 0, wet 1 and narrow 2.",
        "Find the fewest minutes from the mouth to the target.",
    ],
};

impl Region {
    fn tile(self) -> Tile {
        match self {
            Self::Rocky => Tile::new(b'.', "rocky", Paint::Floor),
            Self::Wet => Tile::new(b'=', "wet", Paint::Water),
            Self::Narrow => Tile::new(b'|', "narrow", Paint::Rough),
        }
    }
}

impl Scene for Rescue {
    fn size(&self) -> (usize, usize) {
        (self.target.x as usize + 1, self.target.y as usize + 1)
    }

    fn tile(&self, at: Point, _: Now<Rescuer>) -> Tile {
        match at {
            at if at == self.target => Tile::new(b'X', "target", Paint::Goal),
            Point::ORIGIN => Tile::new(b'M', "mouth", Paint::Start),
            at => self.cave.region(at).tile(),
        }
    }

    fn place(&self, rescuer: &Rescuer) -> Point {
        rescuer.at
    }

    fn action(&self, from: &Rescuer, to: &Rescuer) -> Action {
        match from.at.direction_to(to.at) {
            Some(direction) => Action::new(direction.name(), Key::Arrow(direction)),
            None => Action::new(format!("change to {}", self.pose(to).name), Key::Space),
        }
    }

    fn refusal(&self, rescuer: &Rescuer, key: Key) -> Option<String> {
        let Key::Arrow(way) = key else { return None };
        let next = rescuer.at + way;
        if next.x < 0 || next.y < 0 {
            return None;
        }
        let why = match self.cave.region(next) {
            Region::Rocky => "a rocky region needs a tool in hand",
            Region::Wet => "a wet region forbids the torch",
            Region::Narrow => "a narrow region forbids the climbing gear",
        };
        Some(why.into())
    }

    fn remark(&self, rescuer: &Rescuer, _: Cost) -> Option<String> {
        let is_short = rescuer.at == self.target && rescuer.tool != Tool::Torch;
        is_short.then(|| "this is the target, but it counts only with the torch in hand".into())
    }

    fn pose(&self, rescuer: &Rescuer) -> Pose {
        match rescuer.tool {
            Tool::Torch => Pose { name: "torch", glyph: 'T', tint: 0 },
            Tool::ClimbingGear => Pose { name: "climbing gear", glyph: 'C', tint: 1 },
            Tool::Neither => Pose { name: "neither", glyph: 'N', tint: 2 },
        }
    }

    fn facts(&self, rescuer: &Rescuer) -> Vec<(&'static str, String)> {
        vec![
            ("In hand", self.pose(rescuer).name.into()),
            ("Terrain", self.cave.region(rescuer.at).tile().name.into()),
            ("Position", format!("{} (target {})", rescuer.at, self.target)),
        ]
    }

    fn style(&self) -> Style {
        let mut style = Style::default();
        style.unit = "minutes";
        style.help = "Reach the target with the torch. Wet regions forbid the torch, narrow ones \
                      the climbing gear, rocky ones empty hands. Space changes tool.";
        style.endless = true;
        style
    }
}
