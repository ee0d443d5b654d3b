//! Writing, so that nothing is ever half written.
//!
//! New bytes go to a temporary file, which then takes the real file's name in one step. A kill can
//! leave a temporary file behind, and the next write in its folder removes it. A writer locks its
//! temporary file, which tells the others that it is no leftover.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// A temporary file's name is this, and then six random letters or digits.
const PREFIX: &str = ".sleigh-";
/// The prefix of version 1. Other programs use it too, so it is cleared in Sleigh's folders only.
const COMMON_PREFIX: &str = ".tmp";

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
        let path = follow_links(&std::path::absolute(path)?)?;
        let folder = path.parent().ok_or(ErrorKind::IsADirectory)?;
        std::fs::create_dir_all(folder)?;
        remove_unlocked(folder, &[PREFIX]);
        // Just before or after it is locked, another command may take ours for a leftover.
        let mut tries = (0..5).map(|_| replace(&path, folder, bytes, access));
        let is_gone = |tried: &io::Result<()>| {
            tried.as_ref().is_err_and(|error| error.kind() == ErrorKind::NotFound)
        };
        tries.find(|tried| !is_gone(tried)).unwrap_or(Err(ErrorKind::NotFound.into()))
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

fn replace(path: &Path, folder: &Path, bytes: &[u8], access: Access) -> io::Result<()> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(PREFIX);
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(match access {
        Access::Usual => 0o666,
        Access::OwnerOnly => 0o600,
    }));
    let mut staged = builder.tempfile_in(folder)?;
    // A disk that has no locks can still be written. Its leftovers are then never removed.
    let _ = staged.as_file().lock();
    if let (Access::Usual, Ok(old)) = (access, path.metadata()) {
        staged.as_file().set_permissions(old.permissions())?;
    }
    staged.write_all(bytes)?;
    staged.as_file().sync_all()?;
    // On Windows nobody can read a locked file, so the lock must not go with it to its new name.
    let _ = staged.as_file().unlock();
    staged.persist(path)?;
    Ok(())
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

/// Removes the temporary files that killed commands have left in `folder`, which is Sleigh's own.
pub fn clear_leftovers(folder: &Path) {
    remove_unlocked(folder, &[PREFIX, COMMON_PREFIX]);
}

/// A leftover that cannot be removed does no harm, so this reports no failure.
fn remove_unlocked(folder: &Path, prefixes: &[&str]) {
    let is_random = |rest: &str| rest.len() == 6 && rest.bytes().all(|c| c.is_ascii_alphanumeric());
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if prefixes.iter().filter_map(|prefix| name.strip_prefix(prefix)).any(is_random)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok())
        {
            let _ = std::fs::remove_file(entry.path());
        }
    }
}

/// Waits until no other command holds `folder`, and holds it until the result is dropped.
pub fn lock(folder: &Path) -> Result<File> {
    let lock = || -> io::Result<File> {
        std::fs::create_dir_all(follow_links(&std::path::absolute(folder)?)?)?;
        // Where a folder itself can be locked, no lock file is left lying about.
        let file =
            if cfg!(unix) { File::open(folder) } else { File::create(folder.join(".lock")) }?;
        file.lock()?;
        Ok(file)
    };
    lock().with_context(|| format!("cannot lock {}", folder.display()))
}
