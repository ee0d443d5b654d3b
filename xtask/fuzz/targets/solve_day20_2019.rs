#![no_main]

use sleigh_fuzz::twelve::{donut, solve};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| solve(&day20_2019::PUZZLE, donut(bytes)));
