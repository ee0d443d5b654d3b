//! A day's examples: `example.txt`, `example-2.txt` and so on, each with its answers file.

use std::path::{Path, PathBuf};

use anyhow::Result;
use itertools::Itertools;
use protocol::{Date, Part};

use crate::store::folder::{entries, is_absent};
use crate::store::{Access, AnswersFile, Folder, fingerprint, read_optional, write};

impl Folder {
    /// Where the example with this number is, or will be. They are numbered from 1.
    pub fn example(&self, date: Date, number: usize) -> PathBuf {
        let suffix = if number == 1 { String::new() } else { format!("-{number}") };
        self.day(date).join(format!("example{suffix}.txt"))
    }

    /// The examples of `date`, in order. Those that the user has emptied are left out.
    pub fn examples(&self, date: Date) -> Result<Vec<PathBuf>> {
        if is_absent(&self.day(date)) {
            return Ok(Vec::new());
        }
        let numbered = |path: PathBuf| Some((number(&path)?, path));
        let all = entries(&self.day(date))?.into_iter().filter_map(numbered).sorted();
        Ok(all.map(|(_, path)| path).filter(|path| !is_blank(path)).collect())
    }
}

fn number(path: &Path) -> Option<usize> {
    match path.file_name()?.to_str()?.strip_prefix("example")?.strip_suffix(".txt")? {
        "" => Some(1),
        suffix => suffix.trim_start_matches(['-', '_']).parse().ok(),
    }
}

/// Whether `path` has an example's name, and lies in a day's folder.
pub(crate) fn is_example(path: &Path) -> bool {
    let is_numbered = |folder: &Path| {
        folder.file_name().is_some_and(|name| name.to_string_lossy().parse::<u16>().is_ok())
    };
    let in_a_day = std::path::absolute(path)
        .is_ok_and(|path| path.ancestors().skip(1).take(2).all(is_numbered));
    number(path).is_some() && in_a_day
}

/// Whether `path` is an example that the user has emptied, which is how to be rid of a wrong one.
pub(crate) fn is_dismissed(path: &Path) -> bool {
    number(path).is_some() && is_blank(path)
}

fn is_blank(path: &Path) -> bool {
    read_optional(path).is_ok_and(|text| text.is_some_and(|text| text.trim().is_empty()))
}

/// Stores an example of the puzzle's page at `path`, and its answers as guesses. It only fills
/// gaps, and adds nothing to an example of the user's own. Returns whether the text was written.
pub fn offer_example(path: &Path, text: &str, answers: &[Option<String>; 2]) -> Result<bool> {
    let (own, stored) = (fingerprint(text), read_optional(path)?);
    let file = AnswersFile::beside(path, None)?;
    let is_ours = match (file.page_example(), &stored) {
        (Some(made_for), _) => made_for == own,
        (None, Some(stored)) => fingerprint(stored) == own,
        (None, None) => !file.path.exists(),
    };
    if !is_ours {
        return Ok(false);
    }
    AnswersFile::update(path, None, |file| {
        file.mark_as_from_page(&own);
        for (part, answer) in Part::BOTH.into_iter().zip(answers) {
            answer.iter().for_each(|answer| file.suggest(part, answer));
        }
    })?;
    if stored.is_none() {
        write(path, text.as_bytes(), Access::Usual)?;
    }
    Ok(stored.is_none())
}
