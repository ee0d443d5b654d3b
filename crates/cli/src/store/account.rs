//! An answer belongs to one input of one account, and this module makes that hold.
//!
//! The site's verdicts can be stored only through a [`Confirmed`], and only [`Account::ownership`]
//! makes one. It does so if the input on disk has the fingerprint of the input that the site gave to
//! this account. That fingerprint is learnt by one download, and is then kept in the cache.
//!
//! Accounts are told apart by their cookies alone. After a new login the account is a stranger
//! again, until a download shows that its input is the same. So that is put off until there is a
//! verdict to store.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::Result;
use protocol::{Date, Part};

use crate::store::{Access, AnswersFile, Hint, Place, fingerprint, read_optional, write};

const REFUSED: &str = "refused";

/// What has been learnt of the account behind one cookie. All of it can be learnt again.
pub struct Account {
    folder: PathBuf,
}

/// Whose an input on disk is.
pub enum Ownership {
    /// The account's input has not been downloaded with this cookie.
    Unknown,
    /// The site gives the account another input.
    Foreign,
    /// It is the account's.
    Own(Confirmed),
}

/// An input on disk that is known to be the one that the account is given.
pub struct Confirmed {
    path: PathBuf,
    text: String,
}

impl Account {
    /// The account called `name`, which is a one-way hash of its cookie.
    pub fn named(name: &str) -> Result<Self> {
        Ok(Self { folder: Place::Cache.of_sleigh()?.join("accounts").join(name) })
    }

    /// Whose the input of `date` is, which lies at `path` and holds `text`.
    pub fn ownership(&self, date: Date, path: &Path, text: &str) -> Ownership {
        let own = fingerprint(text);
        match self.recall(&of_day(date, "input-md5")).filter(|given| given.len() == own.len()) {
            None => Ownership::Unknown,
            Some(given) if given != own => Ownership::Foreign,
            Some(_) => Ownership::Own(Confirmed { path: path.into(), text: text.into() }),
        }
    }

    /// Notes the input that the site has just given to this account.
    pub fn note_input(&self, date: Date, text: &str) -> Result<()> {
        self.note(&of_day(date, "input-md5"), &fingerprint(text))
    }

    /// How many parts of `date` the account had solved when the site last said.
    pub fn stars(&self, date: Date) -> Option<u8> {
        self.recall(&of_day(date, "stars"))?.parse().ok()
    }

    /// Notes how many parts of `date` the account has solved, which outdates the year's calendar.
    pub fn note_stars(&self, date: Date, stars: u8) -> Result<()> {
        let _ = std::fs::remove_file(self.folder.join(Self::calendar(date.year)));
        self.note(&of_day(date, "stars"), &stars.to_string())
    }

    /// The name of the note that holds the calendar of `year`.
    pub fn calendar(year: u16) -> String {
        format!("calendar-{year}")
    }

    /// The file which says that the site last turned this cookie down, if it did.
    pub fn refusal(&self) -> Option<PathBuf> {
        Some(self.folder.join(REFUSED)).filter(|path| path.exists())
    }

    /// Notes whether the site has just turned this cookie down. This only saves requests, so a
    /// failure is not worth hiding the site's reply for.
    pub fn note_refusal(&self, is_refused: bool) {
        if is_refused {
            let _ = self.note(REFUSED, "The site turned this cookie down.");
        } else {
            let _ = std::fs::remove_file(self.folder.join(REFUSED));
        }
    }

    /// What was noted under `name` less than `fresh_for` ago, and its age.
    pub fn recall_recent(
        &self,
        name: &str,
        now: SystemTime,
        fresh_for: Duration,
    ) -> Option<(String, Duration)> {
        let note = self.recall(name)?;
        let (then, text) = note.split_once('\n')?;
        let age = now.duration_since(humantime::parse_rfc3339(then).ok()?);
        // A clock that has been set back must not make the note look old.
        let age = age.unwrap_or_else(|ahead| ahead.duration());
        (age < fresh_for).then(|| (text.into(), age))
    }

    /// Keeps `text` under `name`, for [`recall_recent`](Self::recall_recent).
    pub fn note_with_time(&self, name: &str, now: SystemTime, text: &str) -> Result<()> {
        self.note(name, &format!("{}\n{text}", humantime::format_rfc3339(now)))
    }

    /// What was noted under `name`. A note that cannot be read is simply learnt again.
    fn recall(&self, name: &str) -> Option<String> {
        Some(read_optional(&self.folder.join(name)).ok()??.trim().into())
    }

    fn note(&self, name: &str, text: &str) -> Result<()> {
        write(&self.folder.join(name), format!("{text}\n").as_bytes(), Access::OwnerOnly)
    }
}

fn of_day(date: Date, fact: &str) -> String {
    format!("{}-{:02}.{fact}", date.year, date.day)
}

impl Confirmed {
    /// Stores answers that the site has accepted.
    pub fn accept<'a>(&self, answers: impl IntoIterator<Item = (Part, &'a str)>) -> Result<()> {
        AnswersFile::update(&self.path, Some(&self.text), |file| {
            answers.into_iter().for_each(|(part, answer)| file.accept(part, answer));
        })
    }

    /// Stores an answer that the site has turned down.
    pub fn reject(&self, part: Part, answer: &str, hint: Hint) -> Result<()> {
        AnswersFile::update(&self.path, Some(&self.text), |file| file.reject(part, answer, hint))
    }

    /// The input's answers file, as it is now.
    pub fn answers(&self) -> Result<AnswersFile> {
        AnswersFile::beside(&self.path, Some(&self.text))
    }
}
