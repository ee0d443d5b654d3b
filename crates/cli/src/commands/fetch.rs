//! `fetch`: download inputs, and learn their accepted answers.

use std::time::Duration;

use anyhow::{Result, bail};
use itertools::Itertools;
use sleigh::Date;

use super::{Context, Verdict};
use site::{Address, Contact, Cookie, Site, calendar};
use store::{Access, AnswersFile, Folder};
use terminal::command;

/// How long to wait past the unlock, in case this machine's clock is a little ahead.
const GRACE: Duration = Duration::from_secs(1);

pub fn fetch(context: &Context, only: Option<&str>, wait: bool) -> Result<Verdict> {
    let address = Address::from_environment()?;
    let left = |date| calendar::locked_for(date, address.now());
    let dates = match only {
        Some(name) => vec![context.puzzles.resolve(name)?.0],
        None => context.puzzles.dates(),
    };
    let (mut open, locked): (Vec<_>, Vec<_>) =
        dates.into_iter().partition(|&date| left(date).is_none());
    let awaited = locked.iter().copied().min().filter(|_| wait);
    for &date in locked.iter().filter(|&&date| Some(date) != awaited) {
        let (time, then) =
            (calendar::in_words(left(date).unwrap_or_default()), calendar::unlock(date));
        let how = command(format_args!("fetch {date} --wait"));
        let message =
            format!("{date} is locked for another {time}, until {then}; {how} waits for it");
        if only.is_some() {
            bail!(message);
        }
        terminal::warn(message);
    }

    let (cookie, contact) = (Cookie::require()?, Contact::find()?);
    if let Some(date) = awaited {
        let status =
            |_| format!("{date} unlocks in {}", calendar::in_words(left(date).unwrap_or_default()));
        terminal::say(status(Duration::ZERO));
        terminal::with_progress(status, || {
            // In short naps, so that a laptop's sleep does not add to the wait.
            while let Some(left) = left(date) {
                std::thread::sleep(left.min(Duration::from_secs(1)));
            }
            std::thread::sleep(GRACE);
        });
        open.insert(0, date);
    }
    let mut site = Site::open(&address, &cookie, contact.as_ref())?;
    let mut failed = false;
    for date in open {
        failed |= !fetch_day(&mut site, &context.folder, date)?;
    }
    Ok(Verdict::failed_if(failed))
}

/// If there is a cookie, fetches those of `dates` that are unlocked and have no input.
pub fn missing(folder: &Folder, dates: &[Date]) -> Result<()> {
    let mut dates =
        dates.iter().copied().filter(|&date| folder.own_input(date).is_none()).collect_vec();
    let Some(cookie) = (if dates.is_empty() { None } else { Cookie::find()? }) else {
        return Ok(());
    };
    let address = Address::from_environment()?;
    dates.retain(|&date| calendar::locked_for(date, address.now()).is_none());
    let mut site = Site::open(&address, &cookie, Contact::find()?.as_ref())?;
    dates.into_iter().try_for_each(|date| fetch_day(&mut site, folder, date).map(drop))
}

/// Returns whether the day's files are in order. Trouble with them is reported and spares the other
/// days; trouble with the site is an error, as it would hit them all.
fn fetch_day(site: &mut Site, folder: &Folder, date: Date) -> Result<bool> {
    let path = folder.own(date);
    let downloaded = folder.own_input(date).is_none();
    if downloaded {
        store::write(&path, &site.input(date)?, Access::Usual)?;
        terminal::say(format_args!("saved {}", path.display()));
    }
    let read = store::read_optional(&path).and_then(|text| {
        let file = AnswersFile::beside(&path, text.as_deref())?;
        Ok((file.known()?, file.was_for_another_input, text))
    });
    let Ok((known, replaced, text)) =
        read.inspect_err(|error| terminal::error(format_args!("{error:#}")))
    else {
        return Ok(false);
    };
    if replaced && !downloaded {
        let path = path.display();
        terminal::warn(format_args!(
            "{path} was replaced, so your accepted answers may not be for it; move it away to fetch yours"
        ));
    } else if downloaded || date.parts().iter().any(|&part| known.of(part).accepted().is_none()) {
        // Bound first, so that the input is known again even if the next request fails.
        AnswersFile::update(&path, text.as_deref(), |_| {})?;
        let accepted = site.accepted(date)?;
        AnswersFile::update(&path, text.as_deref(), |file| {
            date.parts()
                .iter()
                .zip(&accepted)
                .for_each(|(&part, answer)| file.accept(part, answer));
        })?;
        terminal::say(format_args!(
            "{date}: {} of {} answers accepted so far",
            accepted.len(),
            date.parts().len()
        ));
    } else {
        terminal::say(format_args!("{date}: the input and its answers are here already"));
    }
    Ok(true)
}
