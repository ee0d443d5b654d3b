//! Each puzzle beside the `advent-of-code` package: both parts, from text.
//!
//! `cargo bench --bench peers [-- FOLDER]`, where the folder is laid out like `inputs/`.

mod common;

use std::hint::black_box;

use sleigh::{Entry, Vectors};

fn main() {
    println!("Median microseconds, with {}", Vectors::current().name());
    println!(
        "{:<12}{:>8}{:>12}{:>16}{:>9}",
        "puzzle", "inputs", "sleigh", "advent-of-code", "ratio"
    );
    xtask::ALL.iter().for_each(|listed| compare(listed.puzzle));
    bare_md5();
}

fn compare(puzzle: &Entry) {
    let Entry { name, date, .. } = *puzzle;
    let solve = |text: &str| puzzle.parse(text).map(|solver| solver.both().map(Result::ok));
    let peer =
        |text: &str| [1, 2].map(|part| advent_of_code::solve(date.year, date.day, part, text).ok());
    let mut inputs = common::inputs(puzzle);
    inputs.retain(|text| {
        let ours = solve(text);
        let agreed = ours.as_ref() == Ok(&peer(text));
        if !agreed {
            println!("{name}: left out an input; we say {ours:?}, the peer {:?}", peer(text));
        }
        agreed
    });
    if !inputs.is_empty() {
        let [ours, theirs] = common::race(
            &inputs,
            [&|text| drop(black_box(solve(text))), &|text| drop(black_box(peer(text)))],
        );
        println!("{name:<12}{:>8}{ours:>12.1}{theirs:>16.1}{:>8.1}x", inputs.len(), theirs / ours);
    }
}

/// How much of day17 is MD5 itself.
fn bare_md5() {
    let with_job = |text: String| Some((day17::hash_only(&day17::parse(&text).ok()?).ok()?, text));
    let inputs: Vec<_> = common::inputs(&day17::PUZZLE).into_iter().filter_map(with_job).collect();
    if !inputs.is_empty() {
        let [whole, bare] = common::race(
            &inputs,
            [&|(_, text)| drop(black_box(day17::solve(text))), &|(hash, _)| hash()],
        );
        println!(
            "day17's MD5 blocks alone take {bare:.1} of {whole:.1}: {:.0}%",
            100.0 * bare / whole
        );
    }
}
