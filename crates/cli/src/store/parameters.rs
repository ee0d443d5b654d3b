//! Which input a file's `[parameters]` are meant for, once the input has been replaced.
//!
//! A user may paste an example over the input and then add its parameters, or set parameters and
//! later replace the input. The file would look the same in both cases. So each write notes in
//! `parameters-seen` what the table held. If it holds something else now, the user has changed it
//! since, and meant the input that lies beside the file.

use protocol::Part;
use toml_edit::{InlineTable, Item, Key, Table};

use crate::store::keys::{self, PARAMETERS, PARAMETERS_SEEN, SOURCE};

/// What `source` says of answers that come from the site.
pub const THE_SITE: &str = "adventofcode.com";

/// Notes what the table holds. Without a table, a note is made only if it is wanted `always`.
pub fn note(top: &mut Table, always: bool) {
    if always || top.contains_key(PARAMETERS) || top.contains_key(PARAMETERS_SEEN) {
        let now = values(top, PARAMETERS);
        if !top.contains_key(PARAMETERS_SEEN) || values(top, PARAMETERS_SEEN) != now {
            top[PARAMETERS_SEEN] = InlineTable::from_iter(now).into();
        }
    }
}

/// Takes the table out if it was written for the new input, and leaves the old input's in its place.
pub fn take_new(top: &mut Table) -> Option<(Key, Item)> {
    let seen = values(top, PARAMETERS_SEEN);
    let is_new = if top.contains_key(PARAMETERS_SEEN) {
        seen != values(top, PARAMETERS)
    } else {
        !has_answers_of_its_own(top)
    };
    if !is_new {
        return None;
    }
    let new = top.remove_entry(PARAMETERS);
    if !seen.is_empty() {
        top[PARAMETERS] = Table::from_iter(seen).into();
    }
    new
}

/// Without a note, the table goes with any answers that were worked out under it. The site's own
/// answers never were, since a real input has the defaults.
fn has_answers_of_its_own(top: &Table) -> bool {
    let answers = Part::BOTH.map(keys::answer);
    let has_answers =
        answers.iter().any(|key| top.contains_key(key)) || top.contains_key(keys::NO_ANSWER);
    has_answers && top.get(SOURCE).and_then(Item::as_str) != Some(THE_SITE)
}

fn values(top: &Table, key: &str) -> Vec<(String, i64)> {
    let table = top.get(key).and_then(Item::as_table_like);
    let entries = table.iter().flat_map(|table| table.iter());
    let mut values: Vec<_> =
        entries.filter_map(|(name, value)| Some((name.to_owned(), value.as_integer()?))).collect();
    values.sort();
    values
}
