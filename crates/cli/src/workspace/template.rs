//! The files of a new crate. A workspace can have its own templates for them in `xtask/template`.

use std::path::Path;

use anyhow::{Context, Result};
use protocol::Date;

use super::{Workspace, write_if_changed};
use crate::store;

/// The most characters of a title that are kept. With no more, `day!` fits on one line.
const TITLE: usize = 75;

/// Where a workspace keeps its own template for a file, and the one that is used otherwise.
pub type Template = (&'static str, &'static str);

pub const CODE: Template =
    ("xtask/template/lib.rs.template", include_str!("../../templates/lib.rs.template"));
pub const MANIFEST: Template =
    ("xtask/template/Cargo.toml.template", include_str!("../../templates/manifest.template"));
const TESTS: Template =
    ("xtask/template/stored.rs.template", include_str!("../../templates/stored.rs.template"));

impl Workspace {
    /// Writes the files of the crate `name` in `folder`.
    pub(super) fn fill_in(&self, folder: &Path, name: &str, date: Date, title: &str) -> Result<()> {
        let title: String = title.chars().take(TITLE).collect();
        for (file, (own, usual)) in
            [("Cargo.toml", MANIFEST), ("src/lib.rs", CODE), ("tests/stored.rs", TESTS)]
        {
            let template = store::read_optional(&self.root.join(own))?;
            let text = for_parts(template.as_deref().unwrap_or(usual), date.parts().len())
                .with_context(|| format!("{own} has a {{{{#part2}}}} or {{{{/part2}}}} without the other, or not on a line of its own"))?
                .replace("{{name}}", name)
                .replace("{{crate}}", &name.replace('-', "_"))
                .replace("{{year}}", &date.year.to_string())
                .replace("{{day}}", &date.day.to_string())
                // The title is the site's text, so it goes in last and only as an escaped literal.
                .replace("{{title}}", &format!("{title:?}"));
            write_if_changed(&folder.join(file), &text)?;
        }
        Ok(())
    }
}

/// `template` for a day that has so many `parts`, or `None` if its marks around part 2 do not pair up.
fn for_parts(template: &str, parts: usize) -> Option<String> {
    let (mut text, mut is_for_part2) = (String::new(), false);
    for line in template.lines() {
        match (line.trim(), is_for_part2) {
            ("{{#part2}}", false) | ("{{/part2}}", true) => is_for_part2 = !is_for_part2,
            _ if line.contains("{{#part2}}") || line.contains("{{/part2}}") => return None,
            (_, true) if parts == 1 => {}
            _ => text.extend([line, "\n"]),
        }
    }
    (!is_for_part2).then_some(text)
}
