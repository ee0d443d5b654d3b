//! `new`: a crate for another puzzle.

use anyhow::{Context as _, Result};
use protocol::Date;

use super::Context;
use crate::arguments::WrongCall;
use crate::calendar::Clock;
use crate::store::Folder;
use crate::workspace::Workspace;
use crate::{calendar, dates, terminal};

pub fn new(
    Context { folder, .. }: &Context,
    workspace: Option<Workspace>,
    given: Option<(u16, u8)>,
    offline: bool,
) -> Result<()> {
    let date = match given {
        Some((year, day)) => Date::new(year, day).map_err(WrongCall)?,
        None => dates::today("new YEAR DAY")?,
    };
    let workspace = workspace.context("this adds a crate, so run it inside a Sleigh workspace")?;
    #[cfg(not(feature = "site"))]
    if (!offline && crate::cookie::Cookie::is_set()) || folder.page_copy(date).exists() {
        crate::workspace::restart_with("site")?;
    }
    // This waits until the crate is sure to be made, so that a refused call costs no request.
    let mut has_fetched = false;
    let name = workspace.add(date, || {
        has_fetched = true;
        fetch_and_read_title(folder, date, offline)
    })?;
    // A crate that was there already needs no title, but may still need its input.
    if !has_fetched {
        fetch_and_read_title(folder, date, offline);
    }

    terminal::print(format_args!(
        "Created crates/{name}. Next:\n  \
         1. cargo xtask read {name}\n  \
         2. solve it in crates/{name}/src/lib.rs, with cargo xtask run {name} --watch\n  \
         3. cargo xtask submit {name} 1"
    ))?;
    let make_room = || anyhow::Ok(std::fs::create_dir_all(folder.day(date))?);
    if let Err(error) = folder.keep_out_of_git().and_then(|()| make_room()) {
        terminal::warn(format_args!("cannot create {}: {error:#}", folder.day(date).display()));
    }
    if folder.own_input(date).is_none() {
        let now = Clock::from_environment().map(Clock::now);
        let is_locked = now.is_ok_and(|now| calendar::locked_for(date, now).is_some());
        let (why, wait) = if is_locked { (", as the day is locked", " --wait") } else { ("", "") };
        terminal::say(format_args!(
            "No input yet{why}: run `cargo xtask fetch {date}{wait}`, or save it as {}",
            folder.own(date).display()
        ));
    }
    Ok(())
}

#[cfg(feature = "site")]
fn fetch_and_read_title(folder: &Folder, date: Date, offline: bool) -> Option<String> {
    if !offline && let Err(error) = super::fetch::for_a_new_crate(folder, date) {
        terminal::warn(format_args!("{error:#}"));
    }
    crate::site::sync::copy(folder, date)?.title()
}

/// Without the site's client, `new` gets this far only if there is nothing to fetch or to read.
#[cfg(not(feature = "site"))]
fn fetch_and_read_title(_: &Folder, _: Date, _: bool) -> Option<String> {
    None
}
