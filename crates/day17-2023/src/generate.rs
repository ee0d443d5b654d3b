//! Seeded cities.

use sleigh::prelude::*;
use sleigh::{Random, check_scale};

/// The blocks lose more heat towards the middle.
pub fn generate(seed: u64, scale: usize) -> Result<String> {
    check_scale(scale, 14)?;
    let (radius, mut random) = (70 * scale as i32, Random::new(seed));
    let side = 2 * radius as usize + 1;
    let city = Grid::from_fn(side, side, |at| {
        let from_middle = ((at.x - radius).pow(2) + (at.y - radius).pow(2)).isqrt();
        let usual = (9 - 11 * from_middle / (2 * radius)).min(8) as usize;
        random.within(usual.saturating_sub(2).max(1)..usual + 2) as u8
    });
    Ok(format!("{city}\n"))
}
