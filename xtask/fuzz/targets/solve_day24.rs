#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(text) = sleigh_fuzz::valley(bytes) {
        checks::agreed(&day24::PUZZLE, &text);
    }
});
