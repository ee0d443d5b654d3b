#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| sleigh_fuzz::parse(&day20_2019::PUZZLE, bytes));
