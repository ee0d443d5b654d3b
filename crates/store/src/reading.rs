//! Reading text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

const MOST_BYTES: u64 = 64 << 20;
const TOO_LARGE: &str = "it is past the limit of 64 MiB";
const NO_ROOM: &str = "there is not enough memory for it";

/// Reads `source`, which holds about `size` bytes, as UTF-8 or as its byte-order mark says.
pub fn read_text(source: impl Read, size: u64) -> Result<String> {
    Ok(decode(&read_bytes(source, size)?))
}

/// The text of a file, or `None` if there is no such file.
pub fn read_optional(path: &Path) -> Result<Option<String>> {
    read_file(path, |bytes| Ok(decode(bytes)))
}

/// Like [`read_optional`], but it refuses bytes that are not text, which a rewrite would lose.
pub fn read_exactly(path: &Path) -> Result<Option<String>> {
    read_file(path, |bytes| {
        let (text, _, has_errors) = encoding_rs::UTF_8.decode(bytes);
        ensure!(!has_errors, "it is not valid text, and was left as it is; save it as UTF-8");
        Ok(text.into_owned())
    })
}

/// `bytes` as UTF-8, or as their byte-order mark says. A byte that is no text becomes `U+FFFD`.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

fn read_file(path: &Path, decode: impl Fn(&[u8]) -> Result<String>) -> Result<Option<String>> {
    let read = || match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        file => {
            let file = file?;
            decode(&read_bytes(&file, file.metadata()?.len())?).map(Some)
        }
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

fn read_bytes(source: impl Read, size: u64) -> Result<Vec<u8>> {
    ensure!(size <= MOST_BYTES, TOO_LARGE);
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(size as usize).ok().context(NO_ROOM)?;
    // A pipe has no size to ask for.
    source.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MOST_BYTES, TOO_LARGE);
    // Decoding takes up to three bytes for one, and cannot report that they are not to be had.
    sleigh::check_room(3 * bytes.len()).ok().context(NO_ROOM)?;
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
