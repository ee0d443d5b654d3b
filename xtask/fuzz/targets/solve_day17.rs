#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(text) = sleigh_fuzz::passcode(bytes) {
        checks::agreed(&day17::PUZZLE, &text);
    }
});
