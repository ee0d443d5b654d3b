//! The user's own input, and how it is replaced.

use std::path::PathBuf;

use anyhow::{Context, Result};
use sleigh::Date;

use crate::{Access, AnswersFile, Folder, decode, is_junk, read_optional, write};

impl Folder {
    /// The text of the user's own input, or `None` if it has yet to be downloaded.
    pub fn own_text(&self, date: Date) -> Result<Option<String>> {
        Ok(read_optional(&self.own(date))?.filter(|text| !is_junk(text)))
    }

    /// Makes `bytes` the user's own input. If another input was there, it is kept under a new name,
    /// which is returned.
    pub fn save_own(&self, date: Date, bytes: &[u8]) -> Result<Option<PathBuf>> {
        let path = self.own(date);
        let old = self.own_text(date);
        // A file that cannot be read as an input, such as an encrypted one, is kept too.
        let differs = |old: &Option<String>| old.as_ref().is_some_and(|old| *old != decode(bytes));
        let kept = old.as_ref().map_or(true, differs).then(|| self.free_name(date));
        if let Some(kept) = &kept {
            if let Ok(old) = &old {
                // Answers that name no input would otherwise pass to the new one.
                AnswersFile::update(&path, old.as_deref(), |_| {})?;
            }
            std::fs::copy(&path, kept)
                .with_context(|| format!("cannot keep {} as {}", path.display(), kept.display()))?;
        }
        write(&path, bytes, Access::Usual)?;
        Ok(kept)
    }

    fn free_name(&self, date: Date) -> PathBuf {
        let suffixes = std::iter::once(String::new()).chain((2_u64..).map(|n| format!("-{n}")));
        let mut paths = suffixes.map(|n| self.day(date).join(format!("input-replaced{n}.txt")));
        paths.find(|path| path.symlink_metadata().is_err()).expect("the numbers never end")
    }
}
