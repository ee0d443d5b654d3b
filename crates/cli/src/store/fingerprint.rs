//! Telling inputs apart.

use md5::{Digest, Md5};

/// A hash that identifies an input. Saving the input with other line ends, a shared indent, trailing
/// spaces or blank lines around it keeps the hash.
pub fn fingerprint(text: &str) -> String {
    let lines = text.trim_end().lines().map(str::trim_end).skip_while(|line| line.is_empty());
    let indent = |line: &str| line.bytes().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
    let shared = lines.clone().filter(|line| !line.is_empty()).map(indent).min().unwrap_or(0);
    let mut hash = Md5::new();
    for line in lines {
        hash.update(line.get(shared..).unwrap_or_default());
        hash.update("\n");
    }
    hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}
