//! `fetch`: download inputs, and learn their accepted answers.

use std::time::Duration;

use anyhow::{Result, bail};
use itertools::Itertools;
use protocol::Date;

use super::{Context, Exit};
use crate::arguments::Fetch;
use crate::cookie::Cookie;
use crate::puzzles::as_year;
use crate::site::{Address, Site, SiteError, sync};
use crate::store::{AnswersFile, Folder, Ownership};
use crate::terminal::command;
use crate::{calendar, terminal, workspace};

/// How long to wait past the unlock, in case this machine's clock is a little ahead.
const GRACE: Duration = Duration::from_secs(1);

/// With `--wait`, the seconds to pause before each further try, if the site is late. There are few,
/// because the site asks not to be polled.
const PAUSES: [u64; 4] = [1, 2, 3, 4];

/// How much to fetch of a day.
#[derive(Clone, Copy, PartialEq)]
enum Extent {
    /// The input and its answers, as far as they are missing.
    Answers,
    /// The puzzle's text too, even if nothing else is missing.
    Text,
    /// Everything, again.
    Afresh,
}

pub fn fetch(context: &Context, Fetch { puzzle, wait, force }: &Fetch) -> Result<Exit> {
    let address = Address::from_environment()?;
    let left = |date| calendar::locked_for(date, address.now());
    let only = puzzle.as_deref().filter(|name| as_year(name).is_none());
    let dates = match only {
        Some(name) => vec![context.puzzles.resolve(name)?.0],
        None => context.puzzles.dates(puzzle.as_deref())?,
    };
    let (mut open, locked): (Vec<_>, Vec<_>) =
        dates.into_iter().partition(|&date| left(date).is_none());
    let awaited = locked.iter().copied().min().filter(|_| *wait);
    for &date in locked.iter().filter(|&&date| Some(date) != awaited) {
        let (time, then) = (
            calendar::in_words(left(date).unwrap_or_default()),
            humantime::format_rfc3339(calendar::unlock(date)),
        );
        let how = command(format_args!("fetch {date} --wait"));
        let message =
            format!("{date} is locked for another {time}, until {then}; {how} waits for it");
        if only.is_some() {
            bail!(message);
        }
        terminal::warn(message);
    }

    let cookie = Cookie::require()?;
    if let Some(date) = awaited {
        count_down(date, &address);
        open.insert(0, date);
    }
    let extent = match (force, only) {
        (true, _) => Extent::Afresh,
        (false, Some(_)) => Extent::Text,
        (false, None) => Extent::Answers,
    };
    let (mut site, mut failed) = (Site::open(&address, cookie)?, false);
    for date in open {
        let may_be_late = *wait && calendar::today(address.now()) == Some(date);
        let pauses = if may_be_late { &PAUSES[..] } else { &[] };
        failed |=
            !report(patiently(pauses, || fetch_day(&mut site, &context.folder, date, extent)))?;
    }
    Ok(Exit::failed_if(failed))
}

fn count_down(date: Date, address: &Address) {
    workspace::free_program_file();
    let left = || calendar::locked_for(date, address.now());
    let status =
        |_| format!("{date} unlocks in {}", calendar::in_words(left().unwrap_or_default()));
    terminal::say(status(Duration::ZERO));
    terminal::with_progress(status, || {
        // In short naps, so that a laptop's sleep does not add to the wait.
        while let Some(left) = left() {
            std::thread::sleep(left.min(Duration::from_secs(1)));
        }
        std::thread::sleep(GRACE);
    });
}

/// Runs `fetch` again after each of the `pauses`, for as long as the site does not have the day.
fn patiently(pauses: &[u64], mut fetch: impl FnMut() -> Result<()>) -> Result<()> {
    for &seconds in pauses {
        match fetch() {
            Err(error) if matches!(error.downcast_ref(), Some(SiteError::NotThere(_))) => {
                terminal::say("the site does not have it yet, so Sleigh will try again");
                std::thread::sleep(Duration::from_secs(seconds));
            }
            done => return done,
        }
    }
    fetch()
}

/// Returns whether a day went well. A fault in its files is reported and spares the other days.
/// A fault at the site stays an error, as it would hit them all.
fn report(fetched: Result<()>) -> Result<bool> {
    match fetched {
        Err(error) if !error.is::<SiteError>() => {
            terminal::error(format_args!("{error:#}"));
            Ok(false)
        }
        fetched => fetched.map(|()| true),
    }
}

/// Fetches the inputs of `dates`, which are unlocked, unless the site has turned the cookie down.
pub fn inputs(folder: &Folder, dates: &[Date]) -> Result<()> {
    let (cookie, address) = (Cookie::require()?, Address::from_environment()?);
    if let Some(note) = address.account(&cookie.value)?.refusal() {
        bail!(
            "nothing was fetched, because the site has turned down the cookie from {} (noted in \
             {}); {}. To try this cookie again, run {}, with or without --force",
            cookie.origin,
            note.display(),
            cookie.advice(),
            command("fetch")
        );
    }
    let mut site = Site::open(&address, cookie)?;
    let mut fetch = |date| report(fetch_day(&mut site, folder, date, Extent::Answers));
    dates.iter().try_for_each(|&date| fetch(date).map(drop))
}

/// If there is a cookie, fetches an unlocked day's input and text, as far as they are missing.
pub fn for_a_new_crate(folder: &Folder, date: Date) -> Result<()> {
    let address = Address::from_environment()?;
    if calendar::locked_for(date, address.now()).is_some() || !Cookie::is_set() {
        return Ok(());
    }
    if folder.own_text(date)?.is_none() {
        return inputs(folder, &[date]);
    }
    if sync::copy(folder, date).is_none() {
        let page = Site::open(&address, Cookie::require()?)?.page(date)?;
        sync::keep(folder, date, page.description)?;
    }
    Ok(())
}

fn fetch_day(site: &mut Site, folder: &Folder, date: Date, extent: Extent) -> Result<()> {
    let path = folder.own(date);
    let on_disk = if extent == Extent::Afresh { None } else { folder.own_text(date)? };
    // A damaged answers file is found before any request goes out.
    let known = AnswersFile::beside(&path, on_disk.as_deref())?.known()?;

    let stored = date.parts().iter().map(|&part| known.of(part).accepted()).collect_vec();
    let ownership = on_disk.as_ref().map(|text| site.account.ownership(date, &path, text));
    let is_unconfirmed = matches!(ownership, Some(Ownership::Unknown));
    // A new cookie is no reason to go over every finished day again.
    let is_trusted =
        matches!(ownership, Some(Ownership::Own(_))) || is_unconfirmed && extent == Extent::Answers;
    if is_trusted && stored.iter().all(Option::is_some) {
        let again = command(format_args!("fetch {date} --force"));
        terminal::say(format_args!(
            "{date}: {} and its answers are here already; {again} gets them again",
            path.display()
        ));
        match (extent, sync::copy(folder, date)) {
            (Extent::Text, Some(copy)) => sync::fill_examples(folder, date, &copy),
            (Extent::Text, None) => drop(sync::keep(folder, date, site.page(date)?.description)?),
            _ => {}
        }
        return Ok(());
    }

    // Confirming an input takes a download, which is needless if the site says what is stored.
    let accepted = if is_unconfirmed && site.has_accepted(date, &stored)? {
        sync::keep(folder, date, site.page(date)?.description)?;
        stored.iter().flatten().count()
    } else {
        let text = on_disk.map_or_else(|| sync::download(site, folder, date), Ok)?;
        let Some(input) = sync::confirm(site, folder, date, &text)? else {
            terminal::warn(format_args!(
                "nothing was stored: {}",
                sync::foreign_input(site, folder, date)
            ));
            return Ok(());
        };
        sync::learn(site, folder, date, &input)?.len()
    };
    terminal::say(format_args!("{date}: {accepted} of {} answers accepted so far", stored.len()));
    Ok(())
}
