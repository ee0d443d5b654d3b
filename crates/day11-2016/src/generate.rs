//! Seeded facilities.

use sleigh::prelude::*;
use sleigh::{Random, check_scale};

use crate::parse::FLOORS;
use crate::{parse, part1, part2};

const ELEMENTS: [&str; 8] =
    ["argon", "boron", "cerium", "erbium", "lithium", "neon", "tin", "zinc"];

/// Puts five pairs on the lower floors until both parts have an answer. There is no size to scale.
pub fn generate(seed: u64, scale: usize) -> Result<String> {
    check_scale(scale, 1)?;
    let (mut random, mut elements) = (Random::new(seed), ELEMENTS);
    loop {
        random.shuffle(&mut elements);
        let mut floors: [Vec<String>; 4] = Default::default();
        for element in &elements[..5] {
            let article = if element.starts_with(['a', 'e']) { "an" } else { "a" };
            for item in [" generator", "-compatible microchip"] {
                floors[random.pick(&[0, 0, 1, 2])].push(format!("{article} {element}{item}"));
            }
        }
        let text: String =
            FLOORS.iter().zip(&floors).map(|(floor, items)| sentence(floor, items)).collect();
        let facility = parse(&text)?;
        match part1(&facility).and_then(|_| part2(&facility)) {
            Err(Error::NoAnswer(_)) => {}
            steps => return steps.map(|_| text),
        }
    }
}

fn sentence(floor: &str, items: &[String]) -> String {
    let list = match items {
        [] => "nothing relevant".into(),
        [_] | [_, _] => items.join(" and "),
        [others @ .., last] => format!("{}, and {last}", others.join(", ")),
    };
    format!("The {floor} floor contains {list}.\n")
}
