//! Reading text, and writing so that nothing is ever half written.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

const MOST_BYTES: u64 = 64 << 20;
const TOO_LARGE: &str = "it is past the limit of 64 MiB";

/// Reads `source`, which holds about `size` bytes, as UTF-8 or as its byte-order mark says.
pub fn read_text(source: impl Read, size: u64) -> Result<String> {
    ensure!(size <= MOST_BYTES, TOO_LARGE);
    let mut bytes = Vec::with_capacity(size as usize);
    // A pipe has no size to ask for.
    source.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MOST_BYTES, TOO_LARGE);
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// The text of a file, or `None` if there is no such file.
pub fn read_optional(path: &Path) -> Result<Option<String>> {
    let read = || match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        file => {
            let file = file?;
            read_text(&file, file.metadata()?.len()).map(Some)
        }
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// Who may read a file that is written.
#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    /// The file keeps its permissions, or gets those of any new file.
    Usual,
    /// Only its owner may.
    OwnerOnly,
}

/// Replaces the file at `path` in one step, so that it holds either the old bytes or the new.
pub fn write(path: &Path, bytes: &[u8], access: Access) -> Result<()> {
    let write = || -> io::Result<()> {
        // A link stays a link: what it points to is replaced.
        let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
        std::fs::create_dir_all(folder)?;
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(match access {
            Access::Usual => 0o666,
            Access::OwnerOnly => 0o600,
        }));
        let mut staged = builder.tempfile_in(folder)?;
        if let (Access::Usual, Ok(old)) = (access, path.metadata()) {
            staged.as_file().set_permissions(old.permissions())?;
        }
        staged.write_all(bytes)?;
        staged.as_file().sync_all()?;
        staged.persist(&path)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Waits until no other command holds `folder`, and holds it until the result is dropped.
pub fn lock(folder: &Path) -> Result<File> {
    let lock = || -> io::Result<File> {
        std::fs::create_dir_all(folder)?;
        // Where a folder itself can be locked, no lock file is left lying about.
        let file =
            if cfg!(unix) { File::open(folder) } else { File::create(folder.join(".lock")) }?;
        file.lock()?;
        Ok(file)
    };
    lock().with_context(|| format!("cannot lock {}", folder.display()))
}
