#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| sleigh_fuzz::parse(&day23_2023::PUZZLE, bytes));
