//! What to draw.

use sleigh::prelude::*;
use sleigh::scene::{Action, Key, Pose};

use crate::parse::{END, Gate, START};
use crate::rules::{Walk, Walker};

pub const ABOUT: About = About {
    lesson: 10,
    summary: "Walk a ring-shaped maze in which portals join distant tiles.",
    teaches: "The level is one more number in the state.",
    asks: [
        "Find the fewest steps from AA to ZZ.",
        "Find the fewest steps from AA to ZZ when each portal also changes the level.",
    ],
};

impl Walk<'_> {
    fn gate(&self, walker: &Walker) -> Option<&Gate> {
        Some(&self.donut.gates[*self.gates.get(&walker.at)?])
    }
}

impl Scene for Walk<'_> {
    fn size(&self) -> (usize, usize) {
        (self.donut.map.width(), self.donut.map.height())
    }

    fn tile(&self, at: Point, _: Now<Walker>) -> Tile {
        match (self.gates.get(&at), self.donut.map[at]) {
            (Some(&START), _) => Tile::new(b'@', "start (AA)", Paint::Start),
            (Some(&END), _) => Tile::new(b'$', "end (ZZ)", Paint::Goal),
            (_, b'#') => Tile::WALL,
            (_, b'.') => Tile::FLOOR,
            (_, b' ') => Tile::new(b' ', "outside", Paint::Floor),
            (_, letter) => Tile::new(letter, "label", Paint::Portal),
        }
    }

    fn place(&self, walker: &Walker) -> Point {
        walker.at
    }

    fn is_jump(&self, from: &Walker, to: &Walker) -> bool {
        from.at.distance(to.at) != 1 || from.level != to.level
    }

    fn action(&self, from: &Walker, to: &Walker) -> Action {
        if !self.is_jump(from, to) {
            let way = from.at.direction_to(to.at).expect("a step goes to a neighbour");
            return Action::new(way.name(), Key::Arrow(way));
        }
        let gate = self.gate(from).expect("a jump starts at a gate");
        let level =
            if self.descent == 0 { String::new() } else { format!(" to level {}", to.level) };
        Action::new(format!("through {}{level}", gate.name()), Key::Arrow(gate.side))
    }

    fn pose(&self, walker: &Walker) -> Pose {
        let name = match (self.descent, walker.level) {
            (0, _) => "route",
            (_, 0) => "top level",
            _ => "lower levels",
        };
        Pose { name, glyph: '@', tint: u8::from(walker.level > 0) }
    }

    fn refusal(&self, walker: &Walker, key: Key) -> Option<String> {
        let gate = self.gate(walker).filter(|gate| key == Key::Arrow(gate.side))?;
        Some(match &gate.label {
            b"AA" => "AA is the start, not a portal".into(),
            b"ZZ" => format!("ZZ opens only on level 0, and this is level {}", walker.level),
            _ if gate.is_outer => "an outer portal leads up, and this is the top level".into(),
            _ => "no best route goes deeper than this".into(),
        })
    }

    fn remark(&self, &Walker { at, level }: &Walker, _: Cost) -> Option<String> {
        let is_short = self.gates.get(&at) == Some(&END) && level > 0;
        is_short.then(|| {
            format!("this is ZZ, but it opens only on level 0, and you are on level {level}")
        })
    }

    fn facts(&self, walker: &Walker) -> Vec<(&'static str, String)> {
        if self.descent == 0 { Vec::new() } else { vec![("Level", walker.level.to_string())] }
    }

    fn style(&self) -> Style {
        let mut style = Style::default();
        style.palette = vec![Tile::FLOOR, Tile::WALL];
        style.help = match self.descent {
            0 => "Walk from AA to ZZ. Step into a label to come out at its twin.",
            _ => {
                "Walk from AA to ZZ, and end on level 0. Step into a label to come out at its \
                 twin: one level down from the inner edge, and one up from the outer edge."
            }
        };
        style
    }
}
