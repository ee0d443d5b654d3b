#![no_main]

use sleigh_fuzz::twelve::{solve, track};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| solve(&day20_2024::PUZZLE, track(bytes)));
