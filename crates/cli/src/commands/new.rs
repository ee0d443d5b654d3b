//! `new`: a crate for another puzzle.

use std::cell::LazyCell;

use anyhow::{Context as _, Result};
use site::{Address, Cookie, Site, calendar};
use sleigh::Date;
use store::Folder;
use workspace::Workspace;

use super::{Context, fetch};
use crate::arguments::WrongCall;
use crate::{dates, sync};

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
    // This waits until the crate is sure to be made, so that a refused call costs no request.
    let title = LazyCell::new(|| {
        if !offline && let Err(error) = fetch_all(folder, date) {
            terminal::warn(format_args!("{error:#}"));
        }
        sync::copy(folder, date)?.title()
    });
    let name = workspace.add(date, || LazyCell::force(&title).clone())?;
    LazyCell::force(&title);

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
        let now = Address::from_environment().map(|address| address.now());
        let is_locked = now.is_ok_and(|now| calendar::locked_for(date, now).is_some());
        let (why, wait) = if is_locked { (", as the day is locked", " --wait") } else { ("", "") };
        terminal::say(format_args!(
            "No input yet{why}: run `cargo xtask fetch {date}{wait}`, or save it as {}",
            folder.own(date).display()
        ));
    }
    Ok(())
}

/// If there is a cookie, fetches the input and the puzzle's text, as far as they are missing.
fn fetch_all(folder: &Folder, date: Date) -> Result<()> {
    if folder.own_text(date)?.is_none() {
        return fetch::missing(folder, &[date]);
    }
    let address = Address::from_environment()?;
    if sync::copy(folder, date).is_none()
        && calendar::locked_for(date, address.now()).is_none()
        && let Some(cookie) = Cookie::find()?
    {
        sync::keep(folder, date, Site::open(&address, cookie)?.page(date)?.description)?;
    }
    Ok(())
}
