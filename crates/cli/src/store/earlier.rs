//! The `[earlier-inputs.MD5]` tables, which keep the answers of inputs that have been replaced.
//!
//! Only Sleigh's own keys move between such a table and the top of the file. Whatever else the user
//! has written stays where it is.

use anyhow::{Context, Result};
use toml_edit::{Decor, Item, Key, Table};

use crate::store::keys::{self, EARLIER};

/// Moves the answers at the `top` of a file to the table of the input with this fingerprint.
pub fn put_aside(top: &mut Table, fingerprint: &str) -> Result<()> {
    let answers = take_answers(top);
    let mut new = Table::new();
    new.set_implicit(true);
    let earlier = top.entry(EARLIER).or_insert(new.into()).as_table_mut();
    let earlier = earlier.with_context(|| format!("`{EARLIER}` must be a table"))?;
    earlier.entry(fingerprint).or_insert_with(toml_edit::table);
    let aside = table(earlier, fingerprint)?.expect("it has just been made");
    insert_answers(aside, answers);
    Ok(())
}

/// Moves the answers of the input with this fingerprint to the `top`. Returns whether it was known.
pub fn bring_back(top: &mut Table, fingerprint: &str) -> Result<bool> {
    let Some(earlier) = top.get_mut(EARLIER).and_then(Item::as_table_mut) else { return Ok(false) };
    let Some(aside) = table(earlier, fingerprint)? else { return Ok(false) };
    let answers = take_answers(aside);
    let around = [aside.decor().prefix(), aside.decor().suffix()].into_iter().flatten();
    let has_comment = around.filter_map(|raw| raw.as_str()).any(|text| text.contains('#'));
    if aside.is_empty() && !has_comment {
        earlier.remove(fingerprint);
    }
    insert_answers(top, answers);
    Ok(true)
}

fn take_answers(table: &mut Table) -> Vec<(Key, Item)> {
    keys::of_one_input().filter_map(|key| table.remove_entry(&key)).collect()
}

fn insert_answers(table: &mut Table, answers: Vec<(Key, Item)>) {
    for (key, item) in answers {
        table.insert_formatted(&key, item);
    }
}

/// The table of the input with this fingerprint, if there is one.
fn table<'a>(earlier: &'a mut Table, fingerprint: &str) -> Result<Option<&'a mut Table>> {
    let Some((mut key, item)) = earlier.get_key_value_mut(fingerprint) else { return Ok(None) };
    if let Some(inline) = item.as_inline_table() {
        // It gets a heading, which takes over the comments above and beside it.
        let around = [key.leaf_decor().prefix(), inline.decor().suffix()];
        let [above, beside] = around.map(|comment| comment.cloned().unwrap_or_default());
        let mut table = inline.clone().into_table();
        *table.decor_mut() = Decor::new(above, beside);
        key.leaf_decor_mut().clear();
        *item = table.into();
    }
    item.as_table_mut().map(Some).with_context(|| format!("`{fingerprint}` must be a table"))
}
