#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(text) = sleigh_fuzz::maze(bytes) {
        checks::agreed(&day16::PUZZLE, &text);
    }
});
