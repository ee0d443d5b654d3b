//! A puzzle without its types, so that different puzzles fit in one list.

use std::fmt;

use itertools::{Itertools, izip};

use crate::film::Frame;
use crate::scene::{Stage, Tile};
use crate::{ByRules, Date, Error, Part, Result};

/// Parses a text, given a value for each of the puzzle's parameters and a way to tell which were set.
type Parse = for<'a> fn(&'a str, &[i64], &dyn Fn(&str) -> bool) -> Result<Box<dyn Solver + 'a>>;

/// Makes an input from a seed and a scale.
pub type Generator = Box<dyn Fn(u64, usize) -> Result<String>>;

/// What a puzzle's `frames` gives. Each item works out a frame, and there may be no end to them.
pub type Frames<'a> = Box<dyn Iterator<Item = Box<dyn FnOnce() -> Frame + 'a>> + 'a>;

/// A puzzle as the commands see it. [`day!`](crate::day) makes one, and calls it `PUZZLE`.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// The name of its crate.
    pub name: &'static str,
    /// When it came out.
    pub date: Date,
    /// Its title.
    pub title: &'static str,
    /// What it tells a newcomer.
    pub about: About,
    /// A small input, which the simulator opens first.
    pub example: Option<&'static str>,
    /// The parameters that the example changes.
    pub example_parameters: &'static [(&'static str, i64)],
    /// The parameters that the examples on the puzzle's page change.
    pub page_parameters: &'static [(&'static str, i64)],
    /// The numbers that can be set for an input.
    pub parameters: &'static [Parameter],
    /// How some characters of its frames look.
    pub frame_tiles: &'static [Tile],
    /// The function behind [`parse_with`](Self::parse_with).
    pub parser: Parse,
    /// Gives the function behind [`generate`](Self::generate), if the puzzle has one.
    pub generator: fn() -> Option<Generator>,
}

/// What a puzzle tells a newcomer in the simulator. Each text is a whole sentence, or empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct About {
    /// Its place on the front page, from the easiest on. Those with 0 come last.
    pub lesson: u8,
    /// What happens in it.
    pub summary: &'static str,
    /// The idea that can be learnt from it.
    pub teaches: &'static str,
    /// What each part asks for. `{side}` stands for the value of the parameter `side`.
    pub asks: [&'static str; 2],
}

impl About {
    /// That of a puzzle which tells nothing.
    pub const NOTHING: Self = Self { lesson: 0, summary: "", teaches: "", asks: ["", ""] };
}

/// A number that a puzzle's examples change, such as the side of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parameter {
    /// The name of its field. Users may write `-` for each `_` in it.
    pub name: &'static str,
    /// Its value for a real input.
    pub default: i64,
}

impl Entry {
    /// Parses and validates `text`. The parameters have their defaults.
    pub fn parse<'a>(&self, text: &'a str) -> Result<Box<dyn Solver + 'a>> {
        self.parse_with(text, &[] as &[(&str, i64)])
    }

    /// Parses and validates `text`, with some parameters set by name. If one is set twice, the
    /// later value counts.
    ///
    /// # Errors
    /// If the text is refused, a name is unknown, or a value does not fit its parameter's type. If the
    /// text needs other parameters, [`Error::Parameters`] names them.
    pub fn parse_with<'a>(
        &self,
        text: &'a str,
        settings: &[(impl AsRef<str>, i64)],
    ) -> Result<Box<dyn Solver + 'a>> {
        match self.load(text, settings) {
            Err(Error::Parameter { cause, .. }) if !self.parameters.is_empty() => {
                let given = settings.iter().map(|(name, value)| (name.as_ref(), *value));
                Err(Error::Parameters { fitting: self.fitting(text, given.collect())?, cause })
            }
            loaded => loaded,
        }
    }

    /// The value of each of the [`parameters`](Self::parameters) under `settings`.
    ///
    /// # Errors
    /// If a name is unknown.
    pub fn values(&self, settings: &[(impl AsRef<str>, i64)]) -> Result<Vec<i64>> {
        let mut values = self.parameters.iter().map(|parameter| parameter.default).collect_vec();
        for (name, value) in settings {
            let field = name.as_ref().replace('-', "_");
            let index = self.parameters.iter().position(|parameter| parameter.name == field);
            values[index.ok_or_else(|| self.unknown(name.as_ref()))?] = *value;
        }
        Ok(values)
    }

    /// An input with `scale` times the usual side, in which both parts have an answer.
    pub fn generate(&self, seed: u64, scale: usize) -> Result<String> {
        let missing = || Error::Other("this puzzle has no generator".into());
        (self.generator)().ok_or_else(missing)?(seed, scale)
    }

    /// The parameters that must be set for `text` to be accepted, each with a value that fits.
    pub fn needed_parameters(&self, text: &str) -> Vec<(String, i64)> {
        match self.parse(text) {
            Err(Error::Parameters { fitting, .. }) => fitting,
            _ => Vec::new(),
        }
    }

    fn load<'a>(
        &self,
        text: &'a str,
        settings: &[(impl AsRef<str>, i64)],
    ) -> Result<Box<dyn Solver + 'a>> {
        let is_set = |name: &str| {
            settings.iter().any(|(set, _)| set.as_ref().replace('_', "-") == name.replace('_', "-"))
        };
        (self.parser)(text, &self.values(settings)?, &is_set)
    }

    /// What to set so that `text` is accepted, which it is not with the `given` settings.
    ///
    /// A value that merely fits is seldom the one that the text was written for. So an example's
    /// values and the defaults are tried first, each as a whole.
    fn fitting(&self, text: &str, mut given: Vec<(&str, i64)>) -> Result<Vec<(String, i64)>> {
        let refused = self.values(&given)?;
        for usual in [self.page_parameters, self.example_parameters, &[]] {
            let values = self.values(usual)?;
            if (self.parser)(text, &values, &|_| false).is_ok() {
                let all = izip!(self.parameters, values, refused);
                let to_set = all.filter(|&(own, new, old)| new != own.default || new != old);
                return Ok(to_set.map(|(own, new, _)| (own.name.replace('_', "-"), new)).collect());
            }
        }
        let mut fitting = Vec::new();
        for _ in self.parameters {
            if let Err(Error::Parameter { name, fits, .. }) = self.load(text, &given) {
                given.push((name, fits));
                fitting.push((name.to_owned(), fits));
            }
        }
        Ok(fitting)
    }

    fn unknown(&self, name: &str) -> Error {
        let known = self.parameters.iter().map(|known| known.name.replace('_', "-")).join(", ");
        let known = if known.is_empty() { "none" } else { &known };
        Error::Other(format!("{} has no parameter `{name}`; it has {known}", self.name))
    }
}

/// A parsed input, from [`Entry::parse`].
pub trait Solver {
    /// One part's answer.
    fn part(&self, part: Part) -> Result<String>;

    /// Both parts' answers, with any work that they share done once.
    fn both(&self) -> [Result<String>; 2];

    /// One part's answer by the plain rules, with its route. It is [`Error::Unsolved`] if the
    /// part has no rules.
    fn by_rules(&self, part: Part) -> Result<ByRules<'_>>;

    /// The scene of one part, to play, watch and draw.
    fn stage(&self, part: Part) -> Option<Box<dyn Stage + '_>>;

    /// Whether [`part`](Self::part) has a solver other than that of [`by_rules`](Self::by_rules).
    fn is_tuned(&self, part: Part) -> bool;

    /// Like [`both`](Self::both), but `None` if the parts share no work.
    fn together(&self) -> Option<[Result<String>; 2]>;

    /// What the puzzle's `frames` gives, if it has that function.
    fn frames(&self) -> Option<Frames<'_>>;
}

impl fmt::Debug for dyn Solver + '_ {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
