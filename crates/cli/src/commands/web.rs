//! `web`: the simulator as static files.

use std::path::Path;

use anyhow::{Context as _, Result, ensure};
use itertools::Itertools;

use crate::page::{self, MODULE};
use crate::store::Access;
use crate::workspace::Workspace;
use crate::{store, terminal};

pub fn web(workspace: Option<Workspace>, folder: &Path) -> Result<()> {
    let workspace = workspace.context("run this inside a Sleigh workspace, as it compiles that")?;
    let files = page::static_files();
    // An earlier site may be replaced, but nothing else.
    let paths = files.iter().map(|(path, _)| path.as_str()).chain([MODULE]);
    let taken = paths.filter(|path| folder.join(path).symlink_metadata().is_ok()).join(", ");
    ensure!(
        taken.is_empty() || page::is_static_site(folder),
        "nothing was written: {} holds no simulator, and already has {taken}",
        folder.display()
    );

    let module = workspace.build_for_web()?;
    for (path, bytes) in &files {
        store::write(&folder.join(path), bytes, Access::Usual)?;
    }
    store::write(&folder.join(MODULE), &module, Access::Usual)?;
    terminal::say(format_args!("wrote {}; any file server can show it", folder.display()));
    Ok(())
}
