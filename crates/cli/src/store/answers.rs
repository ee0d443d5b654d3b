//! Changing an answers file, so that its comments and other keys survive.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use protocol::Part;
use toml_edit::{Array, DocumentMut, Item, Value};

use crate::store::keys::{
    self, DOUBTFUL, FINGERPRINT, NO_ANSWER, PAGE_EXAMPLE, PAGE_PARTS, RECORDED, SOURCE,
};
use crate::store::known::{lists, text};
use crate::store::{
    Access, Expected, Guesses, Hint, Known, Place, Suggestion, earlier, fingerprint, lock,
    parameters, read_optional, write,
};

/// What stands beside a guess from the page.
const HOW_TO_CONFIRM: &str = "  # Delete this line once you have checked the answer.";

/// An answers file as it applies to the input that lies beside it now.
pub struct AnswersFile {
    /// Where it is, or will be.
    pub path: PathBuf,
    document: DocumentMut,
    /// The file's answers were for an input that this one has replaced.
    pub was_for_another_input: bool,
    /// Its parameters were written for the input beside it, but the file does not say so yet.
    pub(crate) has_new_parameters: bool,
}

impl AnswersFile {
    /// Reads the answers file of `input`, whose content is `text` if it exists.
    pub fn beside(input: &Path, text: Option<&str>) -> Result<Self> {
        let path = input.with_extension("toml");
        let document =
            read_optional(&path)?.unwrap_or_default().parse().with_context(|| damaged(&path))?;
        let mut file =
            Self { path, document, was_for_another_input: false, has_new_parameters: false };
        file.known()?;
        if let Some(text) = text {
            file.bind(&fingerprint(text)).with_context(|| damaged(&file.path))?;
        }
        Ok(file)
    }

    /// Reads, changes and rewrites the file, with other commands kept out meanwhile.
    pub fn update(input: &Path, text: Option<&str>, change: impl FnOnce(&mut Self)) -> Result<()> {
        // The inputs folder may be on a network drive, which has no locks.
        let _held = lock(&Place::Cache.of_sleigh()?, "answers")?;
        let mut file = Self::beside(input, text)?;
        let on_disk = read_optional(&file.path)?;
        change(&mut file);
        if text.is_some() {
            parameters::note(&mut file.document, false);
        }
        let changed = file.document.to_string();
        if on_disk.as_ref() == Some(&changed) {
            return Ok(());
        }
        write(&file.path, changed.as_bytes(), Access::Usual)
    }

    /// What the file says of the input beside it.
    pub fn known(&self) -> Result<Known> {
        Known::read(self.document.as_table()).with_context(|| damaged(&self.path))
    }

    /// Stores an answer that the site has accepted. Only a `Confirmed` input gets here.
    pub(crate) fn accept(&mut self, part: Part, answer: &str) {
        self.set(&keys::answer(part), answer);
        for hint in Hint::ALL {
            let rules_it_out =
                |guess: &str| Guesses(vec![(guess.into(), hint)]).rule_out(answer).is_some();
            self.drop_from(&keys::guesses(part, hint), rules_it_out);
        }
        self.unlist(NO_ANSWER, part);
        self.unlist(RECORDED, part);
        self.document.entry(SOURCE).or_insert(parameters::THE_SITE.into());
    }

    /// Stores what the solver says, unless the part has something else stored. Returns whether
    /// `expected` is stored now.
    pub fn record(&mut self, part: Part, expected: &Expected) -> bool {
        let Ok(known) = self.known() else { return false };
        if let Some(stored) = &known.of(part).expected {
            return stored == expected;
        }
        match expected {
            Expected::Answer(answer) => self.set(&keys::answer(part), answer),
            Expected::NoAnswer => self.append(NO_ANSWER, i64::from(part.number())),
        }
        self.unlist(RECORDED, part);
        self.append(RECORDED, i64::from(part.number()));
        true
    }

    /// Notes the parameters even if none is set, so that any that are added later are seen to be new.
    pub fn note_parameters(&mut self) {
        parameters::note(&mut self.document, true);
    }

    /// Remembers a wrong guess, and drops a recorded answer that it rules out. Only a `Confirmed`
    /// input gets here.
    pub(crate) fn reject(&mut self, part: Part, answer: &str, hint: Hint) {
        self.append(&keys::guesses(part, hint), answer);
        let Ok(known) = self.known() else { return };
        if known.of(part).recorded && known.of(part).expected.is_none() {
            self.remove(&keys::answer(part));
            self.unlist(RECORDED, part);
        }
    }

    /// The fingerprint of the page's example that this file was made for, if it was.
    pub(crate) fn page_example(&self) -> Option<&str> {
        self.document.get(PAGE_EXAMPLE)?.as_str()
    }

    /// Marks the file as made for an example of the page.
    pub(crate) fn mark_as_from_page(&mut self, fingerprint: &str) {
        self.set(PAGE_EXAMPLE, fingerprint);
    }

    /// Stores the page's answer to an example as a guess. It does so once for each part, and never
    /// in place of another answer, so that the user's edits last.
    pub(crate) fn suggest(&mut self, part: Part, Suggestion { answer, is_doubtful }: &Suggestion) {
        let is_new = lists(&self.document, PAGE_PARTS, part).is_ok_and(|listed| !listed);
        if is_new && self.known().is_ok_and(|known| known.of(part).expected.is_none()) {
            self.append(PAGE_PARTS, i64::from(part.number()));
            self.set(&keys::answer(part), answer);
            let mut mark = Value::from(answer);
            mark.decor_mut().set_suffix(HOW_TO_CONFIRM);
            self.document[&keys::suggestion(part)] = mark.into();
            if *is_doubtful {
                self.append(DOUBTFUL, i64::from(part.number()));
            }
        }
    }

    /// Removes the page's guess, unless the user has made it their own. It is not filled in again.
    pub(crate) fn drop_suggestion(&mut self, part: Part) {
        if self.known().is_ok_and(|known| known.of(part).suggested.is_some()) {
            self.remove(&keys::answer(part));
            self.remove(&keys::suggestion(part));
            self.unlist(DOUBTFUL, part);
        }
    }

    /// Makes the top of the file speak of the input with this fingerprint. Another input's answers
    /// are put aside, and return if that input does.
    fn bind(&mut self, fingerprint: &str) -> Result<()> {
        let stored = self.document.get(FINGERPRINT).map(|item| text(item.as_value(), FINGERPRINT));
        if let Some(old) = stored.transpose()?.filter(|old| old != fingerprint) {
            let new_parameters = parameters::take_new(&mut self.document);
            earlier::put_aside(&mut self.document, &old)?;
            self.was_for_another_input = !earlier::bring_back(&mut self.document, fingerprint)?;
            if let Some((key, table)) = new_parameters {
                self.document.insert_formatted(&key, table);
                self.has_new_parameters = true;
            }
        }
        self.set(FINGERPRINT, fingerprint);
        Ok(())
    }

    /// Sets a value, keeping the comments around it.
    fn set(&mut self, key: &str, text: &str) {
        let mut value = Value::from(text);
        if let Some(old) = self.document.get(key).and_then(Item::as_value) {
            *value.decor_mut() = old.decor().clone();
        }
        self.document[key] = value.into();
    }

    fn append(&mut self, key: &str, value: impl Into<Value>) {
        if let Some(list) = self.document.entry(key).or_insert(Array::new().into()).as_array_mut() {
            list.push(value);
        }
    }

    fn unlist(&mut self, key: &str, part: Part) {
        self.drop_from(key, |listed| listed == part.number().to_string());
    }

    /// Removes the values for which `is_dropped` holds from a list, and the list once it is empty.
    fn drop_from(&mut self, key: &str, is_dropped: impl Fn(&str) -> bool) {
        let Some(list) = self.document.get_mut(key).and_then(Item::as_array_mut) else { return };
        list.retain(|listed| !text(Some(listed), key).is_ok_and(|listed| is_dropped(&listed)));
        if list.is_empty() {
            self.remove(key);
        }
    }

    /// Removes a key. The user's comments on it move to the end of the file.
    fn remove(&mut self, key: &str) {
        let Some((key, item)) = self.document.remove_entry(key) else { return };
        let around =
            [key.leaf_decor().prefix(), item.as_value().and_then(|value| value.decor().suffix())];
        let all = around.into_iter().chain([Some(self.document.trailing())]).flatten();
        let comments = all.filter_map(|raw| raw.as_str()).filter(|&text| text != HOW_TO_CONFIRM);
        let comments = comments.map(str::trim).filter(|text| !text.is_empty());
        let trailing: String = comments.map(|text| format!("{text}\n")).collect();
        self.document.set_trailing(trailing);
    }
}

fn damaged(path: &Path) -> String {
    format!("{} is damaged and was left as it is; mend or move it", path.display())
}
