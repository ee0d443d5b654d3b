#![no_main]

use sleigh_fuzz::twelve::{memory, solve};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| solve(&day18_2024::PUZZLE, memory(bytes)));
