//! `read`: a puzzle's text.

use anyhow::Result;
use protocol::{Date, Part};

use super::Context;
use crate::cookie::Cookie;
use crate::site::description::Description;
use crate::site::{Address, Site, sync};
use crate::store::{AnswersFile, Folder};
use crate::{dates, site, terminal, workspace};

/// Longer lines are hard to read, however wide the terminal is.
const MAX_COLUMNS: usize = 100;

pub fn read(context: &Context, name: Option<String>) -> Result<()> {
    let (date, _) = context.puzzles.resolve(&dates::name_or_today(name, "read YEAR/DAY")?)?;
    let (folder, address) = (&context.folder, Address::from_environment()?);
    dates::require_unlocked(date, address.now())?;
    let keep = |fresh: Description| {
        sync::keep(folder, date, fresh.clone()).unwrap_or_else(|error| {
            terminal::warn(format_args!("the text and its examples are not stored: {error:#}"));
            fresh
        })
    };
    let description = match sync::copy(folder, date) {
        None => keep(first_copy(&address, date)?),
        Some(copy) => match with_part_2(&copy, folder, &address, date) {
            Ok(Some(fresh)) => keep(fresh),
            unchanged => {
                if let Err(error) = unchanged {
                    terminal::warn(format_args!("this is the stored copy, because {error:#}"));
                }
                sync::fill_examples(folder, date, &copy);
                copy
            }
        },
    };

    match terminal::width() {
        Some(width) => {
            workspace::free_program_file();
            terminal::page(&description.wrapped(width.min(MAX_COLUMNS)))?;
        }
        None => terminal::print(description.markdown())?,
    }
    if description.parts() < date.parts().len() {
        let fetch = terminal::command(format_args!("fetch {date}"));
        terminal::say(format_args!(
            "Part 2 appears once part 1 is accepted. If it has been, run {fetch}."
        ));
    }
    Ok(())
}

/// The text as the account sees it. Without a live cookie, the site still shows part 1.
fn first_copy(address: &Address, date: Date) -> Result<Description> {
    if let Some(cookie) = Cookie::find()? {
        let mut site = Site::open(address, cookie)?;
        match site.page(date) {
            Err(error) if site.account.refusal().is_some() => terminal::warn(error),
            page => return Ok(page?.description),
        }
    }
    site::public_description(address, date)
}

/// The text fetched again, if the `copy` lacks part 2 and the account may be shown it by now.
fn with_part_2(
    copy: &Description,
    folder: &Folder,
    address: &Address,
    date: Date,
) -> Result<Option<Description>> {
    let Some(cookie) = (if copy.parts() < 2 { Cookie::find()? } else { None }) else {
        return Ok(None);
    };
    let has_stored_answer = || {
        let text = folder.own_text(date).ok()?;
        let known = AnswersFile::beside(&folder.own(date), text.as_deref()).ok()?.known().ok()?;
        Some(known.of(Part::One).accepted().is_some())
    };
    // Of a cookie that has not seen this page yet, nothing is known.
    let account = address.account(&cookie.value)?;
    let may_have_star = account.stars(date).map_or(account.refusal().is_none(), |stars| stars > 0);
    if !may_have_star && has_stored_answer() != Some(true) {
        return Ok(None);
    }
    Ok(Some(Site::open(address, cookie)?.page(date)?.description))
}
