//! Seeded hills.

use sleigh::prelude::*;
use sleigh::{Random, check_scale};

/// The hill's terraces, which wind up to the top.
const TERRACES: [&[u8; 5]; 5] = [b"cdefg", b"rstuh", b"qzzvi", b"pyxwj", b"onmlk"];

/// A plain with pits in it, and a hill near its far end.
pub fn generate(seed: u64, scale: usize) -> Result<String> {
    check_scale(scale, 12)?;
    let (width, height, mut random) = (160 * scale, 41 * scale, Random::new(seed));
    let pits = Grid::from_fn(width / 3 + 1, height / 3 + 1, |_| random.percent(30));
    let terrace = 7 * scale as i32;
    let foot = Point::new(random.within(width / 2..width * 3 / 4) as i32, 3 * scale as i32);

    let mut map = Grid::from_fn(width, height, |at| {
        let [across, down] = [at.x - foot.x, at.y - foot.y].map(|far| far.div_euclid(terrace));
        match (at.x, across, down) {
            (0, ..) => b'a',
            (1, ..) => b'b',
            (_, 0..5, 0..5) => TERRACES[down as usize][across as usize],
            // The row that leads to the first terrace has no pit, so there is always a route.
            _ if at.y != foot.y && pits[Point::new(at.x / 3, at.y / 3)] => b'a',
            _ => b'c',
        }
    });
    map[Point::new(0, height as i32 / 2)] = b'S';
    map[foot + Point::new(1, 1) * (5 * terrace / 2)] = b'E';
    Ok(format!("{map}\n"))
}
