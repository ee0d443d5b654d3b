//! Making other commands wait their turn.

use std::fs::File;
use std::io;
use std::path::Path;

use anyhow::{Context, Result};

/// Waits until no other command has locked `NAME.lock` in `folder`, and then locks it. The system
/// frees the lock when the file is dropped, even after a kill.
pub fn lock(folder: &Path, name: &str) -> Result<File> {
    let path = folder.join(format!("{name}.lock"));
    let lock = || -> io::Result<File> {
        std::fs::create_dir_all(folder)?;
        let file = File::create(&path)?;
        file.lock()?;
        Ok(file)
    };
    lock().with_context(|| format!("cannot lock {}", path.display()))
}
