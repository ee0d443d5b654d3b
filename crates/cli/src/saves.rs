//! Noticing when a file is saved.
//!
//! This looks at the files again and again. Asking the system for events would miss saves on network
//! drives and on WSL's Windows drives, and those in a folder that was deleted and made again.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::sleep;
use std::time::{Duration, Instant, SystemTime};

use walkdir::{DirEntry, WalkDir};

/// The least time between two looks. An editor saves in several steps, so a save is over once a
/// look finds nothing new.
const PAUSE: Duration = Duration::from_millis(50);

/// Each watched file, with its time and its size.
type Look = Vec<(PathBuf, Option<SystemTime>, u64)>;

pub struct Saves {
    /// Whether something has been saved since [`wait`](Self::wait) last returned.
    pub is_pending: Arc<AtomicBool>,
}

impl Saves {
    /// Watches each of these files, and the sources and inputs anywhere in each of these folders.
    pub fn of(paths: Vec<PathBuf>) -> Self {
        let is_pending = Arc::new(AtomicBool::new(false));
        let (flag, mut before) = (is_pending.clone(), look(&paths));
        std::thread::spawn(move || {
            let mut is_saving = false;
            loop {
                let begun = Instant::now();
                let now = look(&paths);
                if is_saving && now == before {
                    flag.store(true, Ordering::Relaxed);
                }
                (is_saving, before) = (now != before, now);
                // On a slow drive, looking still takes only a small share of the time.
                sleep(if is_saving {
                    PAUSE
                } else {
                    PAUSE.max(20 * begun.elapsed()).min(40 * PAUSE)
                });
            }
        });
        Self { is_pending }
    }

    /// Waits until a save is over.
    pub fn wait(&self) {
        while !self.is_pending.swap(false, Ordering::Relaxed) {
            sleep(PAUSE / 2);
        }
    }
}

fn look(paths: &[PathBuf]) -> Look {
    let walk = |path| WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    let entries = paths.iter().flat_map(|path| walk(path).filter_entry(matters).flatten());
    let describe = |entry: DirEntry| {
        let metadata = entry.metadata().ok().filter(|metadata| metadata.is_file())?;
        Some((entry.into_path(), metadata.modified().ok(), metadata.len()))
    };
    entries.filter_map(describe).collect()
}

/// Whether `entry` is or may hold code, a manifest, an input or an answers file. Editors' own
/// files, tests and build folders do not change an answer.
fn matters(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_source = if entry.file_type().is_dir() {
        !["target", "tests", "node_modules"].contains(&&*name)
    } else {
        Path::new(&*name)
            .extension()
            .is_some_and(|ending| ending == "rs" || ending == "toml" || ending == "txt")
    };
    entry.depth() == 0 || (is_source && !name.starts_with('.'))
}
