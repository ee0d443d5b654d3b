//! Writing, so that nothing is ever half written.
//!
//! New bytes go to a temporary file, which then takes the real file's name in one step.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};

use crate::store::Staged;

/// How often a write is tried, and the pause between two tries.
const TRIES: u32 = 40;
const PAUSE: Duration = Duration::from_millis(50);

/// Who may read a file that is written.
#[derive(Clone, Copy, PartialEq)]
pub enum Access<'a> {
    /// The file keeps its permissions, or gets those of any new file.
    Usual,
    /// Only its owner may.
    OwnerOnly,
    /// Whoever may read this other file.
    Like(&'a Path),
}

/// Replaces the file at `path` in one step, so that it holds either the old bytes or the new.
pub fn write(path: &Path, bytes: &[u8], access: Access) -> Result<()> {
    let write = || -> io::Result<()> {
        // A link stays a link: what it points to is replaced.
        let path = follow_links(&std::path::absolute(path)?)?;
        for _ in 1..TRIES {
            match replace(&path, bytes, access) {
                Err(error) if may_pass(&error) => std::thread::sleep(PAUSE),
                done => return done,
            }
        }
        replace(&path, bytes, access)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Just before or after a temporary file is locked, another command may remove it as a leftover.
/// And on Windows, an editor or a virus scanner can block a file while it has it open.
fn may_pass(error: &io::Error) -> bool {
    const SHARING_VIOLATION: i32 = 32;
    let is_blocked = error.kind() == ErrorKind::PermissionDenied
        || error.raw_os_error() == Some(SHARING_VIOLATION);
    error.kind() == ErrorKind::NotFound || (cfg!(windows) && is_blocked)
}

fn replace(path: &Path, bytes: &[u8], access: Access) -> io::Result<()> {
    let staged = Staged::within(path.parent().ok_or(ErrorKind::IsADirectory)?)?;
    let mut options = File::options();
    #[cfg(unix)]
    if access == Access::OwnerOnly {
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    let mut file = options.write(true).create_new(true).open(staged.path())?;
    // The lock tells other commands that this is no leftover. A disk without locks works too.
    let _ = file.lock();
    let model = match access {
        Access::Usual => path.metadata().ok(),
        Access::Like(other) => other.metadata().ok(),
        Access::OwnerOnly => None,
    };
    if let Some(model) = model {
        file.set_permissions(model.permissions())?;
    }
    file.write_all(bytes)?;
    file.sync_all()?;
    drop(file);
    // On Windows, the standard library's rename also replaces a file that another command is reading.
    std::fs::rename(staged.path(), path)
}

/// Where the absolute `path` leads, even through links to what does not exist yet.
pub(crate) fn follow_links(path: &Path) -> io::Result<PathBuf> {
    match (path.canonicalize(), path.parent().zip(path.file_name())) {
        (Err(error), Some((folder, name))) if error.kind() == ErrorKind::NotFound => {
            let folder = follow_links(folder)?;
            match folder.join(name).read_link() {
                Ok(target) => follow_links(&folder.join(target)),
                Err(_) => Ok(folder.join(name)),
            }
        }
        (found, _) => found,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_while_it_is_being_read() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("input.toml");
        write(&path, b"old", Access::Usual).unwrap();
        let reader = File::open(&path).unwrap();
        write(&path, b"new", Access::Usual).unwrap();
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "new");
        assert_eq!(io::read_to_string(reader).unwrap(), "old");
    }
}
