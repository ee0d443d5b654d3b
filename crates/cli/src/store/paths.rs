//! What lies at a path in the inputs folder.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::store::read_optional;

/// Whether there is plainly nothing at `path`. That is not so if a folder on the way cannot be
/// read, or a link on the way leads nowhere.
pub fn is_absent(path: &Path) -> bool {
    let is_there = |above: &&Path| {
        !above.symlink_metadata().is_err_and(|error| error.kind() == ErrorKind::NotFound)
    };
    path.ancestors().find(is_there).is_none_or(|nearest| nearest != path && nearest.is_dir())
}

pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths =
        folder.read_dir().and_then(|entries| entries.map_ok(|entry| entry.path()).try_collect());
    let mut paths: Vec<_> = paths.with_context(|| format!("cannot read {}", folder.display()))?;
    paths.sort();
    Ok(paths)
}

pub fn example_number(path: &Path) -> Option<usize> {
    match path.file_name()?.to_str()?.strip_prefix("example")?.strip_suffix(".txt")? {
        "" => Some(1),
        suffix => suffix.trim_start_matches(['-', '_']).parse().ok(),
    }
}

/// Whether `path` has an example's name, and lies in a day's folder.
pub fn is_example(path: &Path) -> bool {
    let is_numbered = |folder: &Path| {
        folder.file_name().is_some_and(|name| name.to_string_lossy().parse::<u16>().is_ok())
    };
    let in_a_day = std::path::absolute(path)
        .is_ok_and(|path| path.ancestors().skip(1).take(2).all(is_numbered));
    example_number(path).is_some() && in_a_day
}

/// Whether `path` is an example that the user has emptied, which is how to be rid of a wrong one.
pub fn is_dismissed(path: &Path) -> bool {
    example_number(path).is_some() && is_blank(path)
}

fn is_blank(path: &Path) -> bool {
    read_optional(path).is_ok_and(|text| text.is_some_and(|text| text.trim().is_empty()))
}
