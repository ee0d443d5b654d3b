//! What to draw.

use sleigh::prelude::*;

use crate::rules::{START, Walk};

pub const ABOUT: About = About {
    lesson: 2,
    summary: "Cross an endless office whose walls come from a formula.",
    teaches: "A search needs no map, only each cell's neighbours.",
    asks: [
        "Find the fewest steps to the target at {target-x},{target-y}.",
        "Count the cells within {steps} steps. The game leads to the furthest of them.",
    ],
};

impl Scene for Walk {
    fn size(&self) -> (usize, usize) {
        let shown = self.counted.iter().chain([&START, &self.target]);
        shown.fold((0, 0), |(x, y), at| (x.max(at.x as usize + 1), y.max(at.y as usize + 1)))
    }

    fn tile(&self, at: Point, _: Now<Point>) -> Tile {
        let goal = if self.counted.is_empty() { "target" } else { "furthest cell within reach" };
        match at {
            START => Tile::new(b'S', "start", Paint::Start),
            at if at == self.target => Tile::new(b'E', goal, Paint::Goal),
            at if self.counted.contains(&at) => Tile::new(b'o', "within reach", Paint::Water),
            at if self.is_open(at) => Tile::FLOOR,
            _ => Tile::WALL,
        }
    }

    fn place(&self, &at: &Point) -> Point {
        at
    }

    fn remark(&self, _: &Point, _: Cost) -> Option<String> {
        (!self.is_open(self.target))
            .then(|| "with this number the target is a wall, so no route leads there".into())
    }

    fn style(&self) -> Style {
        let mut style = Style::default();
        style.help = "Walk from S to E. The office has no end to the right or downwards.";
        style.endless = true;
        style.field = Some("Number");
        style
    }
}
