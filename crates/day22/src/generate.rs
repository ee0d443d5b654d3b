//! Seeded scans.

use sleigh::{Random, Result, check_scale};

use crate::parse::MAX_DISTANCE;

pub fn generate(seed: u64, scale: usize) -> Result<String> {
    let (across, down) = (6..16, 700..800);
    check_scale(scale, MAX_DISTANCE as usize / (across.end + down.end))?;
    let mut random = Random::new(seed);
    // A multiple of 3 below the modulus makes the mouth rocky, so part 2 has an answer.
    let depth = 3 * random.within(1000..4000);
    let (x, y) = (random.within(across) * scale, random.within(down) * scale);
    Ok(format!("depth: {depth}\ntarget: {x},{y}\n"))
}
