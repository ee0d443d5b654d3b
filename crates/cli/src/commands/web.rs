//! `web`: the simulator as static files.

use std::path::Path;

use anyhow::{Context as _, Result, ensure};
use itertools::Itertools;

use crate::store::Access;
use crate::workspace::Workspace;
use crate::{page, store, terminal};

pub fn web(workspace: Option<Workspace>, folder: &Path) -> Result<()> {
    let workspace = workspace.context("run this inside a Sleigh workspace, as it compiles that")?;
    // An earlier site may be replaced, but nothing else.
    let earlier = page::site_in(folder);
    let is_taken = |name: &&str| folder.join(name).symlink_metadata().is_ok();
    let taken = page::ENTRANCE.into_iter().filter(is_taken).join(", ");
    ensure!(
        taken.is_empty() || earlier.is_some(),
        "nothing was written: {} holds no simulator, and already has {taken}",
        folder.display()
    );

    let files = page::static_files(workspace.build_for_web()?);
    for (path, bytes) in &files {
        store::write(&folder.join(path), bytes, Access::Usual)?;
    }
    let is_outdated = |old: &String| files.iter().all(|(path, _)| path != old);
    for old in earlier.into_iter().flatten().filter(is_outdated) {
        // A leftover does no harm. A folder goes only once it is empty.
        let _ = std::fs::remove_file(folder.join(&old));
        for above in Path::new(&old).ancestors().skip(1).filter(|above| *above != Path::new("")) {
            let _ = std::fs::remove_dir(folder.join(above));
        }
    }
    terminal::say(format_args!("wrote {}; any file server can show it", folder.display()));
    Ok(())
}
