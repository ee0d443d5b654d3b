//! `init`: a workspace of one's own.

use std::path::Path;

use anyhow::{Result, bail};

use crate::arguments::WrongCall;
use crate::workspace::{Origin, Workspace};
use crate::{terminal, workspace};

pub fn init(around: Option<Workspace>, folder: &Path, from: Option<&str>) -> Result<()> {
    let origin = match (from, around) {
        (Some(from), _) => Origin::parse(from).map_err(|error| WrongCall(error.to_string()))?,
        (None, Some(workspace)) => Origin::of(&workspace)?,
        (None, None) => bail!(WrongCall(
            "outside a checkout of Sleigh, say where its crates are: --from PATH or --from GIT-URL"
                .into()
        )),
    };
    workspace::init(folder, &origin)?;
    if !origin.travels_with(folder) {
        terminal::say(
            "This workspace finds Sleigh by a path on this machine, which its GitHub workflow cannot \
             use. Before you push it, see \"On GitHub\" in its README.md.",
        );
    }
    let folder = terminal::harmless(folder.display());
    terminal::print(format_args!(
        "Created {folder}. Next, in that folder: cargo xtask new YEAR DAY"
    ))
}
