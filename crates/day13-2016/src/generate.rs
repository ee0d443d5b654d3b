//! Seeded offices.

use sleigh::prelude::*;
use sleigh::{Random, check_scale};

use crate::parse::Office;
use crate::{Parameters, part1};

/// Tries numbers until one has a route. An office has no size to scale.
pub fn generate(seed: u64, scale: usize) -> Result<String> {
    check_scale(scale, 1)?;
    let mut random = Random::new(seed);
    loop {
        let number = random.within(1000..100_000) as u64;
        match part1(&Office { number }, &Parameters::default()) {
            Err(Error::NoAnswer(_)) => {}
            steps => return steps.map(|_| format!("{number}\n")),
        }
    }
}
