#![no_main]

use sleigh_fuzz::twelve::{ducts, solve};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| solve(&day24_2016::PUZZLE, ducts(bytes)));
