//! Hearing when a file is saved.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use anyhow::{Context, Result};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

/// An editor saves in several steps, so a save is over once it has been quiet for this long.
const QUIET: Duration = Duration::from_millis(100);

pub struct Saves {
    /// Whether something has been saved since [`wait`](Self::wait) last returned.
    pub is_pending: Arc<AtomicBool>,
    heard: Receiver<()>,
    _watcher: RecommendedWatcher,
}

impl Saves {
    /// Watches these `files`, and the sources and inputs anywhere in these `folders`.
    pub fn of(folders: &[PathBuf], files: &[PathBuf]) -> Result<Self> {
        // Events name real paths, so links are followed here too.
        let real = |paths: &[PathBuf]| -> Vec<_> {
            paths.iter().flat_map(|path| path.canonicalize()).collect()
        };
        let (folders, files) = (real(folders), real(files));
        let (is_pending, (tell, heard)) = (Arc::new(AtomicBool::new(false)), channel());

        let (flag, in_folders, among_files) = (is_pending.clone(), folders.clone(), files.clone());
        let matters = move |path: &PathBuf| {
            among_files.contains(path)
                || (is_source(path) && in_folders.iter().any(|folder| path.starts_with(folder)))
        };
        let hear = move |event: notify::Result<Event>| {
            if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(&matters))
            {
                flag.store(true, Ordering::Relaxed);
                let _ = tell.send(());
            }
        };
        let mut watcher = notify::recommended_watcher(hear).context("cannot watch for saves")?;
        // Many editors replace a file rather than change it, so its folder is what is watched.
        let around = files.iter().filter_map(|file| file.parent());
        let around =
            around.filter(|around| !folders.iter().any(|folder| around.starts_with(folder)));
        let deep = folders.iter().map(|folder| (&**folder, RecursiveMode::Recursive));
        for (path, mode) in around.map(|path| (path, RecursiveMode::NonRecursive)).chain(deep) {
            watcher
                .watch(path, mode)
                .with_context(|| format!("cannot watch {}", path.display()))?;
        }
        Ok(Self { is_pending, heard, _watcher: watcher })
    }

    /// Waits until a save is over.
    pub fn wait(&self) -> Result<()> {
        self.heard.recv().context("the watcher has stopped")?;
        while self.heard.recv_timeout(QUIET).is_ok() {}
        self.is_pending.store(false, Ordering::Relaxed);
        Ok(())
    }
}

/// Whether `path` is code, a manifest, an input or an answers file, and not an editor's own file.
fn is_source(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    !name.starts_with('.') && [".rs", ".toml", ".txt"].iter().any(|ending| name.ends_with(ending))
}
