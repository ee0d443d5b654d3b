//! What an answers file says.

use std::fmt;

use anyhow::{Context, Result, bail};
use protocol::Part;
use toml_edit::{DocumentMut, Item, Table, Value};

use crate::store::guesses::{Guesses, Hint};
use crate::store::keys::{self, DOUBTFUL, NO_ANSWER, PAGE_EXAMPLE, PARAMETERS, RECORDED};

/// What a part should give.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    /// This answer.
    Answer(String),
    /// A proof that it has no answer.
    NoAnswer,
}

/// What the puzzle's page seems to give as an example's answer. It may be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    /// The answer.
    pub answer: String,
    /// Whether the page does not emphasise it, which is so of most wrong guesses.
    pub is_doubtful: bool,
}

impl fmt::Display for Suggestion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lead = if self.is_doubtful {
            "a doubtful guess from the page is"
        } else {
            "the page suggests"
        };
        write!(f, "{lead} {}", self.answer)
    }
}

/// What is stored about one part.
#[derive(Clone, Debug, Default)]
pub struct Stored {
    /// What it should give, if that is known.
    pub expected: Option<Expected>,
    /// Whether `verify --record` stored it, so that it is only what the solver once said.
    pub(crate) recorded: bool,
    /// What the puzzle's page suggests, if the input is an example.
    pub suggested: Option<Suggestion>,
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

    /// Nothing of this but what the page suggests.
    pub fn only_suggestion(self) -> Self {
        Self { suggested: self.suggested, ..Self::default() }
    }

    fn read(table: &Table, part: Part) -> Result<Self> {
        let key = keys::answer(part);
        let answer = table.get(&key).map(|item| text(item.as_value(), &key)).transpose()?;
        // An answer from the page stops being a guess once the user has changed it.
        let on_page = table.get(&keys::suggestion(part)).and_then(Item::as_str);
        let is_guess = table.contains_key(PAGE_EXAMPLE) && on_page == answer.as_deref();
        let (suggested, answer) = if is_guess { (answer, None) } else { (None, answer) };
        let is_doubtful = lists(table, DOUBTFUL, part)?;
        let suggested = suggested.map(|answer| Suggestion { answer, is_doubtful });
        let mut guesses = Guesses::default();
        for hint in Hint::ALL {
            let wrong = texts(table, &keys::guesses(part, hint))?;
            guesses.0.extend(wrong.into_iter().map(|guess| (guess, hint)));
        }
        // The site's verdict outranks whatever was written down before it.
        let answer = answer.filter(|answer| guesses.rule_out(answer).is_none());
        let expected = match (answer, lists(table, NO_ANSWER, part)?) {
            (Some(_), true) => bail!("`{key}` has an answer, but `{NO_ANSWER}` lists it"),
            (None, true) => Some(Expected::NoAnswer),
            (answer, false) => answer.map(Expected::Answer),
        };
        Ok(Self { expected, recorded: lists(table, RECORDED, part)?, suggested, guesses })
    }
}

/// What is stored about one input.
#[derive(Clone, Debug, Default)]
pub struct Known {
    parts: [Stored; 2],
    /// Each entry of the `[parameters]` table, with its value if that is an integer.
    parameters: Vec<(String, Option<i64>)>,
    /// Whether the input is an example that Sleigh took from the puzzle's page.
    pub is_from_page: bool,
}

impl Known {
    pub(crate) fn parse(text: &str) -> Result<Self> {
        Self::read(text.parse::<DocumentMut>()?.as_table())
    }

    /// What is stored about `part`.
    pub fn of(&self, part: Part) -> &Stored {
        &self.parts[part as usize]
    }

    /// Nothing of this but the parameters.
    pub(crate) fn only_parameters(self) -> Self {
        Self { parameters: self.parameters, ..Self::default() }
    }

    /// The parameters that are set for the input.
    pub fn parameters(&self) -> Result<Vec<(String, i64)>> {
        let setting = |(name, value): &(String, Option<i64>)| {
            let refusal = || format!("`{name}` under `[{PARAMETERS}]` must hold an integer");
            Ok((name.clone(), value.with_context(refusal)?))
        };
        self.parameters.iter().map(setting).collect()
    }

    pub(crate) fn read(table: &Table) -> Result<Self> {
        let [one, two] = Part::BOTH.map(|part| Stored::read(table, part));
        let parameters = table.get(PARAMETERS).and_then(Item::as_table_like);
        let parameters = parameters.iter().flat_map(|parameters| parameters.iter());
        let parameters =
            parameters.map(|(name, value)| (name.into(), value.as_integer())).collect();
        Ok(Self { parts: [one?, two?], parameters, is_from_page: table.contains_key(PAGE_EXAMPLE) })
    }
}

pub(crate) fn text(value: Option<&Value>, key: &str) -> Result<String> {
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
pub(crate) fn lists(table: &Table, key: &str, part: Part) -> Result<bool> {
    let parts = texts(table, key)?;
    if parts.iter().any(|part| part != "1" && part != "2") {
        bail!("`{key}` may list only 1 and 2");
    }
    Ok(parts.contains(&part.number().to_string()))
}
