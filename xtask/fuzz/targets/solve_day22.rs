#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(text) = sleigh_fuzz::scan(bytes) {
        checks::agreed(&day22::PUZZLE, &text);
    }
});
