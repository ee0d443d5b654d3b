//! Answers files. `docs/formats.md` describes them.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use sleigh::Part;
use toml_edit::{Array, DocumentMut, Item, Table, Value};

use crate::guesses::{Guesses, Hint};
use crate::{Access, fingerprint, lock, read_optional, write};

const FINGERPRINT: &str = "input-md5";
const NO_ANSWER: &str = "no-answer";
const RECORDED: &str = "recorded";
const SOURCE: &str = "source";
const PARAMETERS: &str = "parameters";
const EARLIER: &str = "earlier-inputs";

fn answer_key(part: Part) -> String {
    format!("part{}", part.number())
}

fn guesses_key(part: Part, hint: Hint) -> String {
    format!("{}-{}", answer_key(part), hint.words().replace(' ', "-"))
}

/// The keys that speak of one input.
fn input_keys() -> impl Iterator<Item = String> {
    let guesses =
        Part::BOTH.into_iter().cartesian_product(Hint::ALL).map(|(p, h)| guesses_key(p, h));
    Part::BOTH
        .map(answer_key)
        .into_iter()
        .chain([NO_ANSWER, RECORDED, SOURCE, PARAMETERS].map(Into::into))
        .chain(guesses)
}

/// What a part should give.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    /// This answer.
    Answer(String),
    /// A proof that it has no answer.
    NoAnswer,
}

/// What is stored about one part.
#[derive(Clone, Debug, Default)]
pub struct Stored {
    /// What it should give, if that is known.
    pub expected: Option<Expected>,
    /// Whether `verify --record` stored it, so that it is only what the solver once said.
    recorded: bool,
    /// The answers that the site has turned down.
    pub guesses: Guesses,
}

impl Stored {
    /// The answer, if the site or the user vouches for it.
    pub fn accepted(&self) -> Option<&str> {
        match &self.expected {
            Some(Expected::Answer(answer)) if !self.recorded => Some(answer),
            _ => None,
        }
    }
}

/// What is stored about one input.
#[derive(Clone, Debug, Default)]
pub struct Known {
    parts: [Stored; 2],
    /// Each entry of the `[parameters]` table, with its value if that is an integer.
    parameters: Vec<(String, Option<i64>)>,
}

impl Known {
    pub(crate) fn parse(text: &str) -> Result<Self> {
        Self::read(text.parse::<DocumentMut>()?.as_table())
    }

    /// What is stored about `part`.
    pub fn of(&self, part: Part) -> &Stored {
        &self.parts[part as usize]
    }

    /// The parameters that are set for the input.
    pub fn parameters(&self) -> Result<Vec<(String, i64)>> {
        let setting = |(name, value): &(String, Option<i64>)| {
            let refusal = || format!("`{name}` under `[{PARAMETERS}]` must hold an integer");
            Ok((name.clone(), value.with_context(refusal)?))
        };
        self.parameters.iter().map(setting).collect()
    }

    fn read(table: &Table) -> Result<Self> {
        let [one, two] = Part::BOTH.map(|part| {
            let key = answer_key(part);
            let answer = table.get(&key).map(|item| text(item.as_value(), &key)).transpose()?;
            let expected = match (answer, lists(table, NO_ANSWER, part)?) {
                (Some(_), true) => bail!("`{key}` has an answer, but `{NO_ANSWER}` lists it"),
                (None, true) => Some(Expected::NoAnswer),
                (answer, false) => answer.map(Expected::Answer),
            };
            let mut guesses = Guesses::default();
            for hint in Hint::ALL {
                guesses
                    .0
                    .extend(texts(table, &guesses_key(part, hint))?.into_iter().map(|g| (g, hint)));
            }
            Ok(Stored { expected, recorded: lists(table, RECORDED, part)?, guesses })
        });
        let parameters = table.get(PARAMETERS).and_then(Item::as_table_like);
        let parameters = parameters.iter().flat_map(|parameters| parameters.iter());
        let parameters =
            parameters.map(|(name, value)| (name.into(), value.as_integer())).collect();
        Ok(Self { parts: [one?, two?], parameters })
    }
}

fn text(value: Option<&Value>, key: &str) -> Result<String> {
    match value {
        Some(Value::String(text)) => Ok(text.value().trim().into()),
        Some(Value::Integer(number)) => Ok(number.value().to_string()),
        _ => bail!("`{key}` must hold a string or an integer"),
    }
}

fn texts(table: &Table, key: &str) -> Result<Vec<String>> {
    let Some(item) = table.get(key) else { return Ok(Vec::new()) };
    let values = item.as_array().with_context(|| format!("`{key}` must be a list, such as [2]"))?;
    values.iter().map(|value| text(Some(value), key)).collect()
}

/// Whether the list of parts under `key` has `part`.
fn lists(table: &Table, key: &str, part: Part) -> Result<bool> {
    let parts = texts(table, key)?;
    if parts.iter().any(|part| part != "1" && part != "2") {
        bail!("`{key}` may list only 1 and 2");
    }
    Ok(parts.contains(&part.number().to_string()))
}

/// An answers file as it applies to the input that lies beside it now.
pub struct AnswersFile {
    path: PathBuf,
    document: DocumentMut,
    /// The file's answers were for an input that this one has replaced.
    pub was_for_another_input: bool,
}

impl AnswersFile {
    /// Reads the answers file of `input`, whose content is `text` if it exists.
    pub fn beside(input: &Path, text: Option<&str>) -> Result<Self> {
        let path = input.with_extension("toml");
        let document =
            read_optional(&path)?.unwrap_or_default().parse().with_context(|| damaged(&path))?;
        let mut file = Self { path, document, was_for_another_input: false };
        file.known()?;
        if let Some(text) = text {
            file.bind(&fingerprint(text)).with_context(|| damaged(&file.path))?;
        }
        Ok(file)
    }

    /// Reads, changes and rewrites the file, with other commands kept out meanwhile.
    pub fn update(input: &Path, text: Option<&str>, change: impl FnOnce(&mut Self)) -> Result<()> {
        let _held = lock(input.parent().context("an input is in a folder")?)?;
        let mut file = Self::beside(input, text)?;
        change(&mut file);
        write(&file.path, file.document.to_string().as_bytes(), Access::Usual)
    }

    /// What the file says of the input beside it.
    pub fn known(&self) -> Result<Known> {
        Known::read(self.document.as_table()).with_context(|| damaged(&self.path))
    }

    /// Stores an answer that the site has accepted.
    pub fn accept(&mut self, part: Part, answer: &str) {
        self.set(&answer_key(part), answer);
        self.unlist(NO_ANSWER, part);
        self.unlist(RECORDED, part);
        self.document.entry(SOURCE).or_insert("adventofcode.com".into());
    }

    /// Stores what the solver says, unless the part has something else stored. Returns whether
    /// `expected` is stored now.
    pub fn record(&mut self, part: Part, expected: &Expected) -> bool {
        let Ok(known) = self.known() else { return false };
        if let Some(stored) = &known.of(part).expected {
            return stored == expected;
        }
        match expected {
            Expected::Answer(answer) => self.set(&answer_key(part), answer),
            Expected::NoAnswer => self.append(NO_ANSWER, i64::from(part.number())),
        }
        self.unlist(RECORDED, part);
        self.append(RECORDED, i64::from(part.number()));
        true
    }

    /// Remembers a wrong guess, and drops a recorded answer that it rules out.
    pub fn reject(&mut self, part: Part, answer: &str, hint: Hint) {
        self.append(&guesses_key(part, hint), answer);
        let Ok(known) = self.known() else { return };
        if let Stored { expected: Some(Expected::Answer(stored)), recorded: true, guesses } =
            known.of(part)
            && guesses.rule_out(stored).is_some()
        {
            self.remove(&answer_key(part));
            self.unlist(RECORDED, part);
        }
    }

    /// Makes the top of the file speak of the input with this fingerprint. Another input's answers
    /// are put aside, and return if that input does.
    fn bind(&mut self, fingerprint: &str) -> Result<()> {
        let stored = self.document.get(FINGERPRINT).map(|item| text(item.as_value(), FINGERPRINT));
        if let Some(old) = stored.transpose()?.filter(|old| old != fingerprint) {
            let top = self.document.as_table_mut();
            let mut aside = Table::new();
            for (key, item) in input_keys().filter_map(|key| top.remove_entry(&key)) {
                aside.insert_formatted(&key, item);
            }
            let earlier = top.entry(EARLIER).or_insert_with(toml_edit::table).as_table_mut();
            let earlier = earlier.with_context(|| format!("`{EARLIER}` must be a table"))?;
            earlier.set_implicit(true);
            let mut returning = earlier.remove(fingerprint).and_then(|item| item.into_table().ok());
            self.was_for_another_input = returning.is_none();
            earlier.insert(&old, aside.into());
            for (key, item) in input_keys().filter_map(|key| returning.as_mut()?.remove_entry(&key))
            {
                top.insert_formatted(&key, item);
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
        let Some(list) = self.document.get_mut(key).and_then(Item::as_array_mut) else { return };
        list.retain(|listed| {
            !text(Some(listed), key).is_ok_and(|n| n == part.number().to_string())
        });
        if list.is_empty() {
            self.remove(key);
        }
    }

    /// Removes a key. Its comments move to the end of the file.
    fn remove(&mut self, key: &str) {
        let Some((key, item)) = self.document.remove_entry(key) else { return };
        let around =
            [key.leaf_decor().prefix(), item.as_value().and_then(|value| value.decor().suffix())];
        let all = around.into_iter().chain([Some(self.document.trailing())]).flatten();
        let comments =
            all.filter_map(|raw| raw.as_str()).map(str::trim).filter(|text| !text.is_empty());
        let trailing: String = comments.map(|text| format!("{text}\n")).collect();
        self.document.set_trailing(trailing);
    }
}

fn damaged(path: &Path) -> String {
    format!("{} is damaged and was left as it is; mend or move it", path.display())
}
