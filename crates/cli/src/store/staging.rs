//! Temporary files and folders, in which something is made before it gets its real name.
//!
//! A kill can leave one behind, and the next write in its folder removes it. Each name ends in a
//! checksum of itself, so a file that someone else has named is never taken for such a leftover.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::store::fingerprint;

/// Nothing stays staged for this long unless its command was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(60 * 60);

/// A free name for a temporary file or folder. What has that name is removed when this is dropped.
pub struct Staged(PathBuf);

impl Staged {
    /// A new name in `folder`, which is created if it is missing.
    pub fn within(folder: &Path) -> io::Result<Self> {
        std::fs::create_dir_all(folder)?;
        clear_leftovers(folder);
        let stem = format!(".sleigh-{:016x}", RandomState::new().hash_one(()));
        Ok(Self(folder.join(format!("{stem}-{}", checksum(&stem)))))
    }

    /// The temporary path.
    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Staged {
    fn drop(&mut self) {
        remove(&self.0);
    }
}

/// Removes what killed commands have left in `folder`.
pub fn clear_leftovers(folder: &Path) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_ours = name.starts_with(".sleigh-")
            && name.rsplit_once('-').is_some_and(|(stem, sum)| sum == checksum(stem));
        if is_ours && is_abandoned(&entry.path()) {
            remove(&entry.path());
        }
    }
}

/// A writer locks its file. Of a folder, or on a disk without locks, only the age can tell.
fn is_abandoned(path: &Path) -> bool {
    let is_unlocked = path.is_file() && File::open(path).is_ok_and(|file| file.try_lock().is_ok());
    let modified = path.metadata().and_then(|metadata| metadata.modified());
    is_unlocked || modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > ABANDONED_AFTER))
}

fn checksum(stem: &str) -> String {
    fingerprint(stem)[..16].into()
}

/// A leftover does no harm, so this reports no failure.
fn remove(path: &Path) {
    let _ = std::fs::remove_file(path).or_else(|_| std::fs::remove_dir_all(path));
}
