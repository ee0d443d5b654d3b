//! Seeded ducts.

use maps::Maze;
use sleigh::prelude::*;
use sleigh::{Random, check_scale};

/// A maze with many loops, and eight digits.
pub fn generate(seed: u64, scale: usize) -> Result<String> {
    check_scale(scale, 11)?;
    let mut random = Random::new(seed);
    let (width, height) = (180 * scale as i32, 40 * scale as i32);
    let mut map = Grid::from_fn(width as usize + 1, height as usize + 1, |at| {
        let is_doorway = (at.x + at.y) % 2 == 1 && at.x % width != 0 && at.y % height != 0;
        if is_doorway && random.percent(40) { b'.' } else { b'#' }
    });
    let mut cells = Maze::grow(&mut random, &map, Point::new(1, 1), |_| true).cells().collect_vec();
    cells.iter().for_each(|&at| map[at] = b'.');
    random.shuffle(&mut cells);
    (b'0'..=b'7').zip(cells).for_each(|(digit, at)| map[at] = digit);
    Ok(format!("{map}\n"))
}
