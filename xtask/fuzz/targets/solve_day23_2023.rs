#![no_main]

use sleigh_fuzz::twelve::{forest, solve};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| solve(&day23_2023::PUZZLE, forest(bytes)));
