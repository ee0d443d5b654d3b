//! Keeping other commands out of a folder.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::store::writing::follow_links;

/// A marker that stays for this long was left by a command that has been killed.
const MAX_WAIT_FOR_MARKER: Duration = Duration::from_secs(30);

/// A folder that this command holds, until this is dropped.
pub enum Lock {
    /// The system holds the lock, and frees it even after a kill.
    File { _locked: File },
    /// The disk has no locks, as on some network drives. This empty folder stands in for one.
    Marker(PathBuf),
}

/// Waits until no other command holds `folder`, and then holds it.
pub fn lock(folder: &Path) -> Result<Lock> {
    let lock = || -> io::Result<Lock> {
        std::fs::create_dir_all(follow_links(&std::path::absolute(folder)?)?)?;
        // Where a folder itself can be locked, no lock file is left lying about.
        let file =
            if cfg!(unix) { File::open(folder) } else { File::create(folder.join(".lock")) }?;
        match file.lock() {
            Ok(()) => Ok(Lock::File { _locked: file }),
            Err(_) => mark(folder),
        }
    };
    lock().with_context(|| format!("cannot lock {}", folder.display()))
}

fn mark(folder: &Path) -> io::Result<Lock> {
    let (marker, begun) = (folder.join(".sleigh-lock"), Instant::now());
    loop {
        match std::fs::create_dir(&marker) {
            Err(error) if error.kind() != ErrorKind::AlreadyExists => return Err(error),
            Err(_) if begun.elapsed() < MAX_WAIT_FOR_MARKER => {
                std::thread::sleep(Duration::from_millis(10));
            }
            _ => return Ok(Lock::Marker(marker)),
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if let Self::Marker(marker) = self {
            // This removes only an empty folder, so it can lose nothing.
            let _ = std::fs::remove_dir(marker);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_disk_without_locks_still_admits_one_command_at_a_time() {
        let folder = tempfile::tempdir().unwrap();
        let count = folder.path().join("count");
        std::fs::write(&count, "").unwrap();
        let add_one = || {
            let _held = mark(folder.path()).unwrap();
            let before = std::fs::read_to_string(&count).unwrap();
            std::thread::sleep(Duration::from_millis(2));
            std::fs::write(&count, before + "x").unwrap();
        };
        std::thread::scope(|scope| (0..8).for_each(|_| drop(scope.spawn(add_one))));
        assert_eq!(std::fs::read_to_string(&count).unwrap(), "xxxxxxxx");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}
