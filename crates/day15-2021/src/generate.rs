//! Seeded caverns.

use sleigh::prelude::*;
use sleigh::{Random, check_scale};

/// The lowest and highest risks are the most common.
const RISKS: [u8; 16] = [1, 1, 1, 2, 2, 3, 4, 5, 6, 7, 8, 8, 9, 9, 9, 9];

pub fn generate(seed: u64, scale: usize) -> Result<String> {
    check_scale(scale, 10)?;
    let mut random = Random::new(seed);
    Ok(format!("{}\n", Grid::from_fn(100 * scale, 100 * scale, |_| random.pick(&RISKS))))
}
