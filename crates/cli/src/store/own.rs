//! The user's own input, and how it is replaced.

use std::path::PathBuf;

use anyhow::{Context, Result};
use protocol::Date;

use crate::store::{Access, AnswersFile, Folder, decode, is_junk, read_optional, write};

impl Folder {
    /// The text of the user's own input, or `None` if it has yet to be downloaded.
    pub fn own_text(&self, date: Date) -> Result<Option<String>> {
        Ok(read_optional(&self.own(date))?.filter(|text| !is_junk(text)))
    }

    /// Makes `bytes` the user's own input. If another input was there, it is kept under a new name,
    /// which is returned.
    pub fn save_own(&self, date: Date, bytes: &[u8]) -> Result<Option<PathBuf>> {
        self.keep_out_of_git()?;
        let path = self.own(date);
        let old = self.own_text(date);
        let differs = match &old {
            Ok(Some(old)) => *old != decode(bytes)?,
            Ok(None) => false,
            // A file that cannot be read as an input, such as an encrypted one, is kept too.
            Err(_) => true,
        };
        let kept = differs.then(|| self.free_name(date));
        if let Some(kept) = &kept {
            if let Ok(old) = &old {
                // Answers that name no input would otherwise pass to the new one.
                AnswersFile::update(&path, old.as_deref(), |_| {})?;
            }
            let old =
                std::fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
            write(kept, &old, Access::Like(&path))?;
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
