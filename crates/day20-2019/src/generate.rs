//! Seeded donuts.
//!
//! The ring is cut into strips, and each is a maze of its own that reaches from the outer edge to
//! the inner one. One strip has `AA` and one `ZZ`. The others form three chains between those two,
//! in which the inner gate of each strip leads to the outer gate of the next. Two chains go down
//! from `AA`'s strip, and one goes down to it.

use maps::Maze;
use sleigh::prelude::*;
use sleigh::{Random, check_scale};

const STRIPS_A_SIDE: i32 = 7;

/// How many portals the three chains have. The rounds through two of them change the level by
/// numbers that share no factor, so a route can come back to any level.
const CHAINS: [[usize; 3]; 3] = [[9, 10, 10], [7, 12, 10], [10, 11, 8]];

/// A strip is named by its side of the ring, in quarter turns from the top, and its place along
/// that side.
type Strip = (i32, i32);

struct Ring {
    map: Grid<u8>,
    scale: i32,
}

pub fn generate(seed: u64, scale: usize) -> Result<String> {
    check_scale(scale, 16)?;
    let (side, mut random) = (120 * scale + 5, Random::new(seed));
    let mut ring = Ring { map: Grid::new(side, side, b' '), scale: scale as i32 };
    let mut strips = (0..4).cartesian_product(0..STRIPS_A_SIDE).collect_vec();
    random.shuffle(&mut strips);
    strips.iter().for_each(|&strip| ring.dig(&mut random, strip));

    let mut labels =
        (b'A'..=b'Z').cartesian_product(b'A'..=b'Z').filter(|(a, b)| a < b).collect_vec();
    random.shuffle(&mut labels);
    let (mut labels, mut others) = (labels.into_iter(), strips[2..].iter().copied());
    let (start, end) = (strips[0], strips[1]);
    ring.open(start, 0, false, (b'A', b'A'));
    ring.open(end, 0, false, (b'Z', b'Z'));
    let chains = [(start, end, 1), (start, end, 2), (end, start, 1)];
    for ((top, bottom, lane), portals) in chains.into_iter().zip(random.pick(&CHAINS)) {
        let chain = [top].into_iter().chain(others.by_ref().take(portals - 1)).chain([bottom]);
        for ((above, below), label) in chain.tuple_windows().zip(labels.by_ref()) {
            ring.open(above, lane, true, label);
            ring.open(below, lane, false, label);
        }
    }
    Ok(format!("{}\n", ring.map))
}

impl Ring {
    /// Where a point of the top side lies on the map once that side has been turned.
    fn turned(&self, at: Point, turns: i32) -> Point {
        (0..turns).fold(at, |at, _| Point::new(120 * self.scale - at.y, at.x)) + Point::new(2, 2)
    }

    fn depth(&self) -> i32 {
        32 * self.scale
    }

    /// The column of the wall before the strip at `place`.
    fn edge(&self, place: i32) -> i32 {
        self.depth() + 8 * self.scale * place
    }

    fn dig(&mut self, random: &mut Random, (turns, place): Strip) {
        // The first strip of a side also fills the corner.
        let corner = Point::new(if place == 0 { 0 } else { self.edge(place) }, 0);
        let (width, height) = (self.edge(place + 1) - corner.x + 1, self.depth() + 1);
        let mut strip = Grid::new(width as usize, height as usize, b'#');
        for at in Maze::grow(random, &strip, Point::new(1, 1), |_| true).cells() {
            strip[at] = b'.';
        }
        for (at, &cell) in strip.iter() {
            let at = self.turned(corner + at, turns);
            self.map[at] = cell;
        }
    }

    /// Opens a gate in one of a strip's first three columns of rooms, and labels it.
    fn open(&mut self, (turns, place): Strip, lane: i32, is_inner: bool, label: (u8, u8)) {
        let (row, outwards) = if is_inner { (self.depth(), 1) } else { (0, -1) };
        let column = self.edge(place) + 2 * self.scale * lane + 1;
        let [gate, near, far] =
            [0, 1, 2].map(|out| self.turned(Point::new(column, row + out * outwards), turns));
        self.map[gate] = b'.';
        (self.map[near.min(far)], self.map[near.max(far)]) = label;
    }
}
