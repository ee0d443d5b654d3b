//! Reading text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

const MAX_BYTES: u64 = 64 << 20;
const TOO_LARGE: &str = "it is past the limit of 64 MiB";

/// Bytes that are no text, and where the first of them is.
#[derive(Debug, thiserror::Error)]
#[error("it is not valid text at line {line}, column {column}; save it as UTF-8")]
pub struct NotText {
    /// The line, counted from 1.
    pub line: usize,
    /// The column, counted from 1 in characters.
    pub column: usize,
}

/// Reads `source` as UTF-8 or as its byte-order mark says.
pub fn read_text(source: impl Read) -> Result<String> {
    Ok(decode(&read_bytes(source)?)?)
}

/// The text of a file, or `None` if there is no such file.
pub fn read_optional(path: &Path) -> Result<Option<String>> {
    let read = || match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        file => {
            let file = file?;
            ensure!(file.metadata()?.len() <= MAX_BYTES, TOO_LARGE);
            read_text(file).map(Some)
        }
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// `bytes` as UTF-8, or as their byte-order mark says.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(bytes);
    if !has_errors {
        return Ok(text.into_owned());
    }
    let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
    let in_line = before.rsplit('\n').next().unwrap_or_default();
    Err(NotText { line: before.matches('\n').count() + 1, column: in_line.chars().count() + 1 })
}

fn read_bytes(source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    // A pipe has no size to ask for.
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, TOO_LARGE);
    // People keep private inputs in git with these two tools. Both can leave a stand-in for a file.
    ensure!(
        !bytes.starts_with(b"\0GITCRYPT\0"),
        "it is encrypted by git-crypt; run `git-crypt unlock`"
    );
    ensure!(
        !bytes.starts_with(b"version https://git-lfs.github.com/spec/"),
        "it is a Git LFS pointer, and not the file itself; run `git lfs pull`"
    );
    Ok(bytes)
}
