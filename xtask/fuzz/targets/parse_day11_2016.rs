#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| sleigh_fuzz::parse(&day11_2016::PUZZLE, bytes));
