//! What to draw.

use sleigh::prelude::*;
use sleigh::scene::{Action, Piece, Pose};

use crate::rules::{Hunt, Robots};

pub const ABOUT: About = About {
    lesson: 12,
    summary: "Collect every key in a vault that is full of locked doors.",
    teaches: "A whole walk can be one move.",
    asks: [
        "Find the fewest steps that collect every key.",
        "Find the fewest steps when four robots share the work, one in each quarter.",
    ],
};

const ROBOT: Tile = Tile::new(b'@', "robot", Paint::Start);
const TAKEN: Tile = Tile::new(b'*', "key taken", Paint::Rough);
const OPENED: Tile = Tile::new(b'/', "door opened", Paint::Rough);

impl Hunt {
    /// The keys on the map that are held, or else those that are not, in alphabetical order.
    fn keys(&self, robots: &Robots, are_held: bool) -> impl Iterator<Item = u8> {
        self.vault.keys().filter(move |&key| robots.held.lacks(key) != are_held).sorted().dedup()
    }

    /// The keys that no move fetches now, each with the reason.
    fn out_of_reach(&self, robots: &Robots) -> Vec<(u8, String)> {
        let (map, mut offered) = (&self.vault.map, Vec::new());
        self.moves(robots, |next, _| offered.push(map[self.place(&next)]));
        let why = |key: u8| {
            let walk = self.walk(&robots.sites, |at| map[at] == key, |_| true).unwrap_or_default();
            match walk.iter().map(|&at| map[at]).find(|&cell| robots.held.lacks(cell)) {
                Some(key @ b'a'..=b'z') => {
                    format!("key {} comes first on the way", char::from(key))
                }
                Some(door) => format!("door {} is locked", char::from(door)),
                None => "it is walled off".into(),
            }
        };
        let barred = self.keys(robots, false).filter(|key| !offered.contains(key));
        barred.map(|key| (key, why(key))).collect()
    }

    /// The shortest walk from one of `starts` to a cell that `is_end`, over cells that `is_free`.
    fn walk(
        &self,
        starts: &[usize],
        is_end: impl Fn(Point) -> bool,
        is_free: impl Fn(u8) -> bool,
    ) -> Option<Vec<Point>> {
        let (map, is_end, is_free) = (&self.vault.map, &is_end, &is_free);
        let steps =
            |&at: &Point| map.open_neighbours(at).filter(move |&to| is_free(map[to]) || is_end(to));
        let walk = search::from(starts.iter().map(|&site| self.vault.sites[site]), steps);
        let walk = walk.to(|&at| is_end(at)).on_grid(map);
        // This search only draws a move, so it has no budget and reports no progress.
        let route = walk.search().limit(u64::MAX).observer(()).bfs().ok()?;
        route.map(|route| route.states)
    }
}

impl Scene for Hunt {
    fn size(&self) -> (usize, usize) {
        (self.vault.map.width(), self.vault.map.height())
    }

    fn tile(&self, at: Point, _: Now<Robots>) -> Tile {
        match self.vault.map[at] {
            b'#' => Tile::WALL,
            key @ b'a'..=b'z' => Tile::new(key, "key", Paint::Item),
            door @ b'A'..=b'Z' => Tile::new(door, "door", Paint::Locked),
            _ => Tile::FLOOR,
        }
    }

    fn place(&self, robots: &Robots) -> Point {
        self.vault.sites[robots.sites[robots.last_moved.0]]
    }

    fn pieces(&self, robots: &Robots) -> Vec<Piece> {
        let (map, sites) = (&self.vault.map, &self.vault.sites);
        let used = sites[self.vault.robots..].iter().filter(|&&at| !robots.held.lacks(map[at]));
        let used = used.map(|&at| if map[at].is_ascii_lowercase() { TAKEN } else { OPENED }.at(at));
        used.chain(robots.sites.iter().map(|&site| ROBOT.at(sites[site]))).collect()
    }

    fn path(&self, from: &Robots, to: &Robots) -> Option<Vec<Point>> {
        let start = from.sites[to.last_moved.0];
        self.walk(&[start], |at| at == self.place(to), |cell| !from.held.lacks(cell))
    }

    fn action(&self, _: &Robots, to: &Robots) -> Action {
        let key = char::from(self.vault.map[self.place(to)]);
        let label = match self.vault.robots {
            1 => format!("to {key}"),
            _ => format!("robot {} to {key}", to.last_moved.0 + 1),
        };
        Action { label, key: None }
    }

    fn barred(&self, robots: &Robots) -> Vec<(String, String)> {
        let named = |(key, why)| (format!("to {}", char::from(key)), why);
        self.out_of_reach(robots).into_iter().map(named).collect()
    }

    fn barred_cells(&self, robots: &Robots) -> Vec<(Point, String)> {
        let cells = |(key, why): (u8, String)| {
            self.vault.map.find_all(key).map(move |at| (at, why.clone()))
        };
        let mut barred = self.out_of_reach(robots).into_iter().flat_map(cells).collect_vec();
        for (site, &at) in self.vault.sites.iter().enumerate() {
            let cell = self.vault.cell(site);
            if robots.sites.contains(&site) {
                // The page asks for this only if the robot has no move.
                barred.push((at, "this robot can reach no new key".into()));
            } else if cell.is_ascii_uppercase() && robots.held.lacks(cell) {
                barred.push((at, format!("door {} is locked", char::from(cell))));
            }
        }
        barred
    }

    fn labels(&self, robots: &Robots) -> Vec<(Point, String)> {
        let numbered = robots.sites.iter().zip(1..).filter(|_| self.vault.robots > 1);
        numbered.map(|(&site, number)| (self.vault.sites[site], number.to_string())).collect()
    }

    fn pose(&self, robots: &Robots) -> Pose {
        // The robots at opposite corners share a colour, as their quarters do not touch.
        Pose { name: "route", glyph: '@', tint: [0, 1, 2, 0][robots.last_moved.0] }
    }

    fn facts(&self, robots: &Robots) -> Vec<(&'static str, String)> {
        let list = |are_held| match self.keys(robots, are_held).map(char::from).join(" ") {
            keys if keys.is_empty() => "none".into(),
            keys => keys,
        };
        vec![("Keys held", list(true)), ("Keys left", list(false))]
    }

    fn style(&self) -> Style {
        let mut style = Style::default();
        style.help = "Collect every key in as few steps as you can. Choose which to fetch next; \
                      a door opens once you hold the key with its letter.";
        style.player = Player::Robot;
        style.palette = vec![Tile::FLOOR, Tile::WALL];
        style
    }
}
