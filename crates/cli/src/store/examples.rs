//! A day's examples: `example.txt`, `example-2.txt` and so on, each with its answers file.

use std::path::{Path, PathBuf};

use anyhow::Result;
use itertools::Itertools;
use protocol::{Date, Part};

use crate::store::paths::{entries, example_number, is_absent, is_dismissed};
use crate::store::{Access, AnswersFile, Folder, Suggestion, fingerprint, read_optional, write};

impl Folder {
    /// Where the example with this number is, or will be. They are numbered from 1.
    pub fn example(&self, date: Date, number: usize) -> PathBuf {
        let suffix = if number == 1 { String::new() } else { format!("-{number}") };
        self.day(date).join(format!("example{suffix}.txt"))
    }

    /// The examples of `date`, in order. Those that the user has emptied are left out.
    pub fn examples(&self, date: Date) -> Result<Vec<PathBuf>> {
        Ok(self.numbered_examples(date)?.into_iter().map(|(_, path)| path).collect())
    }

    /// The same, each with its number.
    pub fn numbered_examples(&self, date: Date) -> Result<Vec<(usize, PathBuf)>> {
        if is_absent(&self.day(date)) {
            return Ok(Vec::new());
        }
        let numbered = |path: PathBuf| Some((example_number(&path)?, path));
        let all = entries(&self.day(date))?.into_iter().filter_map(numbered).sorted();
        Ok(all.filter(|(_, path)| !is_dismissed(path)).collect())
    }
}

/// Stores an example of the puzzle's page at `path`, and its answers as guesses. It only fills
/// gaps, and adds nothing to an example of the user's own. Returns whether the text was written.
pub fn offer_example(path: &Path, text: &str, answers: &[Option<Suggestion>; 2]) -> Result<bool> {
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
