//! `new`: a crate for another puzzle.

use anyhow::{Context as _, Result};
use sleigh::Date;
use workspace::Workspace;

use super::{Context, fetch};
use crate::arguments::WrongCall;

pub fn new(
    context: &Context,
    workspace: Option<Workspace>,
    year: u16,
    day: u8,
    offline: bool,
) -> Result<()> {
    let date = Date::new(year, day).map_err(WrongCall)?;
    let workspace = workspace.context("this adds a crate, so run it inside a Sleigh workspace")?;
    let name = workspace.add(date)?;
    terminal::print(format_args!(
        "Created crates/{name}. Next:\n  \
         1. parse the input and solve it in crates/{name}/src/lib.rs\n  \
         2. paste the example in tests/examples.rs: cargo test -p {name}\n  \
         3. cargo xtask run {name}, then cargo xtask submit {name} 1"
    ))?;
    let folder = context.folder.root.join(date.to_string());
    if let Err(error) = std::fs::create_dir_all(&folder) {
        terminal::warn(format_args!("cannot create {}: {error}", folder.display()));
    }
    if !offline && let Err(error) = fetch::missing(&context.folder, &[date]) {
        terminal::warn(format_args!("{error:#}"));
    }
    if context.folder.own_input(date).is_none() {
        let path = context.folder.own(date);
        terminal::say(format_args!(
            "No input yet: run `cargo xtask fetch {date}`, or save it as {}",
            path.display()
        ));
    }
    Ok(())
}
