#![no_main]

use sleigh_fuzz::twelve::{facility, solve};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| solve(&day11_2016::PUZZLE, facility(bytes)));
