//! Seeded burrows.

use sleigh::prelude::*;
use sleigh::{Random, check_scale};

use crate::{parse, part1, part2};

/// Shuffles until both parts have an answer. A burrow has no size to scale.
pub fn generate(seed: u64, scale: usize) -> Result<String> {
    check_scale(scale, 1)?;
    let (mut random, mut kinds) = (Random::new(seed), ['A', 'A', 'B', 'B', 'C', 'C', 'D', 'D']);
    loop {
        random.shuffle(&mut kinds);
        let [front, back] = [&kinds[..4], &kinds[4..]].map(|row| row.iter().join("#"));
        let text =
            format!("#############\n#...........#\n###{front}###\n  #{back}#\n  #########\n");
        let burrow = parse(&text)?;
        match part2(&burrow).and(part1(&burrow)) {
            Err(Error::NoAnswer(_)) => {}
            energy => return energy.map(|_| text),
        }
    }
}
