//! Bringing what the site says of a day into that day's folder.

use anyhow::Result;
use protocol::Date;

use crate::site::description::Description;
use crate::site::{Page, Site};
use crate::store::{Access, Confirmed, Folder, Ownership};
use crate::terminal::command;
use crate::{store, terminal};

/// Downloads the account's input, and makes it the user's own. Returns its text.
pub fn download(site: &mut Site, folder: &Folder, date: Date) -> Result<String> {
    let bytes = site.input(date, None)?;
    if let Some(kept) = folder.save_own(date, &bytes)? {
        terminal::say(format_args!("the old input differs, and is kept as {}", kept.display()));
    }
    terminal::say(format_args!("saved {}", folder.own(date).display()));
    Ok(store::decode(&bytes)?)
}

/// Finds out whether `text`, the input on disk, is the account's. That takes one download for each
/// cookie and day.
pub fn confirm(
    site: &mut Site,
    folder: &Folder,
    date: Date,
    text: &str,
) -> Result<Option<Confirmed>> {
    let path = folder.own(date);
    if let Ownership::Unknown = site.account.ownership(date, &path, text) {
        site.input(date, Some(text))?;
    }
    Ok(match site.account.ownership(date, &path, text) {
        Ownership::Own(confirmed) => Some(confirmed),
        Ownership::Foreign | Ownership::Unknown => None,
    })
}

/// What to tell a user whose input on disk is not their account's.
pub fn foreign_input(site: &Site, folder: &Folder, date: Date) -> String {
    format!(
        "{} is not the input that the site gives to this account, whose cookie comes from {}. If \
         the file was replaced, {} gets yours and keeps a copy of it. If it is another account's, \
         log in as that account, or give each its own folder with --inputs",
        folder.own(date).display(),
        site.cookie.origin,
        command(format_args!("fetch {date} --force"))
    )
}

/// Reads the day's page, and stores its text, its examples and the accepted answers. Returns those.
pub fn learn(
    site: &mut Site,
    folder: &Folder,
    date: Date,
    input: &Confirmed,
) -> Result<Vec<String>> {
    // This ties the answers file to the input, in case the request fails.
    input.accept([])?;
    let Page { description, accepted } = site.page(date)?;
    input.accept(date.parts().iter().copied().zip(accepted.iter().map(String::as_str)))?;
    let file = input.answers()?;
    for &part in date.parts().iter().skip(accepted.len()) {
        if let Some(stored) = file.known()?.of(part).accepted() {
            terminal::warn(format_args!(
                "{} has {stored} for {part}, which this account has not solved; if that answer is \
                 for another input, delete it",
                file.path.display()
            ));
        }
    }
    keep(folder, date, description)?;
    Ok(accepted)
}

/// The stored copy of the puzzle's text, if there is a sound one.
pub fn copy(folder: &Folder, date: Date) -> Option<Description> {
    Description::of_page(&store::read_optional(&folder.page_copy(date)).ok()??)
}

/// Stores `fresh` as the copy, and fills in its examples. Returns what the copy is now: one that
/// has more parts, from an account that got further, is not replaced.
pub fn keep(folder: &Folder, date: Date, fresh: Description) -> Result<Description> {
    folder.keep_out_of_git()?;
    let description = match copy(folder, date).filter(|old| old.parts() > fresh.parts()) {
        Some(old) => old,
        None => {
            store::write(&folder.page_copy(date), fresh.html().as_bytes(), Access::Usual)?;
            fresh
        }
    };
    fill_examples(folder, date, &description);
    Ok(description)
}

/// Stores those of the examples that are missing. They are a convenience, so trouble only warns.
pub fn fill_examples(folder: &Folder, date: Date, description: &Description) {
    if let Err(error) = folder.keep_out_of_git() {
        return terminal::warn(format_args!("{error:#}"));
    }
    for (mut example, number) in description.examples().into_iter().zip(1..) {
        let path = folder.example(date, number);
        // A year's last day has a second article, but no second answer.
        example.answers[date.parts().len()..].fill(None);
        match store::offer_example(&path, &example.text, &example.answers) {
            Ok(true) => terminal::say(format_args!("saved {}", path.display())),
            Ok(false) => {}
            Err(error) => terminal::warn(format_args!("{error:#}")),
        }
    }
}
