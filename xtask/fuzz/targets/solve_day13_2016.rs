#![no_main]

use sleigh_fuzz::twelve::{office, solve};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| solve(&day13_2016::PUZZLE, office(bytes)));
