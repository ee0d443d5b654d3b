//! Keeping inputs and puzzle text out of git, as the site asks.

use anyhow::Result;

use crate::store::{Access, Folder, read_optional, write};
use crate::terminal;

/// A `.gitignore` that has this line is left alone, so a user can change the rules below it.
const HEADING: &str = "# Sleigh: the site asks that inputs and puzzle text stay private.";

const RULES: &str = "\
/[0-9][0-9][0-9][0-9]/*/*
!/[0-9][0-9][0-9][0-9]/*/sample.txt
!/[0-9][0-9][0-9][0-9]/*/sample.toml
";

impl Folder {
    /// Keeps an `input.txt` that was put here by hand out of git. No command fails over that.
    pub fn protect_own_inputs(&self) {
        if self.days().is_ok_and(|days| days.iter().any(|(_, day)| day.join("input.txt").exists()))
            && let Err(error) = self.keep_out_of_git()
        {
            terminal::warn(format_args!("your inputs may end up in git: {error:#}"));
        }
    }

    /// Makes git ignore the days' files in this folder, except for the samples.
    pub fn keep_out_of_git(&self) -> Result<()> {
        let path = self.root.join(".gitignore");
        let text = match read_optional(&path)? {
            Some(old) if old.contains(HEADING) => return Ok(()),
            Some(old) => format!("{old}\n{HEADING}\n{RULES}"),
            None => format!("{HEADING}\n{RULES}/.gitignore\n"),
        };
        write(&path, text.as_bytes(), Access::Usual)
    }
}
