//! Seeded valleys.

use sleigh::{Random, Result, check_scale};

use crate::parse::MAX_SIDE;

const USUAL_INSIDE: (usize, usize) = (120, 25);

/// How many cells in a hundred begin with a blizzard.
const STORMY: usize = 90;

pub fn generate(seed: u64, scale: usize) -> Result<String> {
    check_scale(scale, MAX_SIDE / USUAL_INSIDE.0)?;
    let (width, height) = (USUAL_INSIDE.0 * scale, USUAL_INSIDE.1 * scale);
    let mut random = Random::new(seed);
    loop {
        let mut text = format!("#.{}\n", "#".repeat(width));
        for _ in 0..height {
            text.push('#');
            text.extend((0..width).map(|x| match random.percent(STORMY) {
                false => '.',
                // As on the site, nothing blows towards a gate.
                true if x == 0 || x == width - 1 => random.pick(&['<', '>']),
                true => random.pick(&['<', '>', '^', 'v']),
            }));
            text.push_str("#\n");
        }
        text += &format!("{}.#\n", "#".repeat(width));
        if crate::solve(&text)?.part2.is_some() {
            return Ok(text);
        }
    }
}
