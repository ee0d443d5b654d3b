#![no_main]

use sleigh_fuzz::twelve::{solve, vault};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| solve(&day18_2019::PUZZLE, vault(bytes)));
