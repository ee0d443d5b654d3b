//! Writing, so that nothing is ever half written.
//!
//! New bytes go to a temporary file, which then takes the real file's name in one step.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::{Builder, TempDir};

/// How a temporary name begins. What a kill leaves under such a name is safe to delete.
const STAGED: &str = ".sleigh-";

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

/// A temporary folder in `folder`, in which to make something before it gets its real name.
pub fn staging_folder(folder: &Path) -> io::Result<TempDir> {
    Builder::new().prefix(STAGED).tempdir_in(folder)
}

/// On Windows, an editor or a virus scanner can block a file while it has it open.
fn may_pass(error: &io::Error) -> bool {
    const SHARING_VIOLATION: i32 = 32;
    let is_blocked = error.kind() == ErrorKind::PermissionDenied
        || error.raw_os_error() == Some(SHARING_VIOLATION);
    cfg!(windows) && is_blocked
}

fn replace(path: &Path, bytes: &[u8], access: Access) -> io::Result<()> {
    let folder = path.parent().ok_or(ErrorKind::IsADirectory)?;
    std::fs::create_dir_all(folder)?;
    let mut options = File::options();
    options.write(true).create_new(true);
    #[cfg(unix)]
    if access == Access::OwnerOnly {
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    let staged = Builder::new().prefix(STAGED).make_in(folder, |name| options.open(name))?;
    let (mut file, staged) = staged.into_parts();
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
    // Unlike `persist`, this also replaces a file that another command is reading on Windows.
    std::fs::rename(&staged, path)
}

/// Where the absolute `path` leads, even through links to what does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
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
