//! What to draw.

use sleigh::prelude::*;
use sleigh::scene::{Key, Pose};

use crate::parse::Track;
use crate::rules::{Race, Racer};

pub const ABOUT: About = About {
    lesson: 4,
    summary: "Race along a track, with one chance to cheat through its walls.",
    teaches: "Two tables of distances answer a million questions.",
    asks: [
        "Count the cheats of up to 2 steps that save {saving} or more. On the map, look for the \
         best one.",
        "Count the cheats of up to 20 steps that save {saving} or more. On the map, look for the \
         best one.",
    ],
};

const TRACK: Tile = Tile::new(b'.', "track", Paint::Floor);

impl Scene for Race<'_> {
    fn size(&self) -> (usize, usize) {
        (self.track.map.width(), self.track.map.height())
    }

    fn tile(&self, at: Point, _: Now<Racer>) -> Tile {
        match self.track.map[at] {
            b'S' => Tile::new(b'S', "start", Paint::Start),
            b'E' => Tile::new(b'E', "end", Paint::Goal),
            b'.' => TRACK,
            _ => Tile::WALL,
        }
    }

    fn place(&self, racer: &Racer) -> Point {
        racer.at
    }

    fn pose(&self, racer: &Racer) -> Pose {
        match racer.cheated {
            0 => Pose { name: "honest", glyph: '@', tint: 0 },
            steps if steps < self.reach => Pose { name: "cheating", glyph: '*', tint: 1 },
            _ => Pose { name: "after the cheat", glyph: '@', tint: 2 },
        }
    }

    fn refusal(&self, racer: &Racer, key: Key) -> Option<String> {
        let Key::Arrow(way) = key else { return None };
        let is_spent = racer.cheated == self.reach;
        let why = if is_spent { "the cheat is used up" } else { "a cheat must end on the track" };
        self.track.map.contains(racer.at + way).then(|| why.into())
    }

    /// A cheat is judged by its two ends alone, so steps that the player wasted do not change it.
    fn remark(&self, racer: &Racer, _: Cost) -> Option<String> {
        let &Track { ref map, start, end } = self.track;
        if racer.at != end || racer.cheated == 0 {
            return None;
        }
        let steps = |from: Point, to: Point| {
            let walk = search::from([from], |&at| map.open_neighbours(at)).to(|&at| at == to);
            Some(walk.search().bfs().ok()??.cost)
        };
        let ((from, to), honest) = (racer.cheat.0, steps(start, end)?);
        let with_cheat = steps(start, from)? + from.distance(to) + steps(to, end)?;
        let (saved, needed) = (honest.saturating_sub(with_cheat), self.saving);
        let verdict = if saved >= needed.into() { "counts" } else { "does not count" };
        Some(format!(
            "the cheat saved {saved} of the honest route's {honest} steps, so it {verdict}: a cheat must save {needed}"
        ))
    }

    fn facts(&self, racer: &Racer) -> Vec<(&'static str, String)> {
        vec![("Steps of cheat left", (self.reach - racer.cheated).to_string())]
    }

    fn style(&self) -> Style {
        let mut style = Style::default();
        style.help = "Race from S to E. A step into a wall begins your one cheat, which lets you \
                      pass through walls until its steps are used up.";
        style.player = Player::Racer;
        style.palette = vec![TRACK, Tile::WALL];
        style
    }
}
