#![no_main]

use sleigh_fuzz::twelve::{hill, solve};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| solve(&day12_2022::PUZZLE, hill(bytes)));
