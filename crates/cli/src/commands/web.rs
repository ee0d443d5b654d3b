//! `web`: the simulator as static files.

use std::path::Path;

use anyhow::{Context as _, Result, ensure};
use itertools::Itertools;
use simulator::MODULE;
use store::Access;
use workspace::Workspace;

pub fn web(workspace: Option<Workspace>, folder: &Path) -> Result<()> {
    let workspace = workspace.context("run this inside a Sleigh workspace, as it compiles that")?;
    let page = simulator::static_files();
    // An earlier site may be replaced, but nothing else.
    let taken =
        page.iter().map(|file| &file.0).filter(|path| folder.join(path).exists()).join(", ");
    ensure!(
        taken.is_empty() || folder.join(MODULE).exists(),
        "nothing was written: {} holds no simulator, and already has {taken}",
        folder.display()
    );

    let module = workspace.build_for_web()?;
    store::write(&folder.join(MODULE), &module, Access::Usual)?;
    for (path, bytes) in &page {
        store::write(&folder.join(path), bytes, Access::Usual)?;
    }
    terminal::say(format_args!("wrote {}; any file server can show it", folder.display()));
    Ok(())
}
