//! A parsed input together with its puzzle's functions, which makes a [`Solver`].

#![allow(missing_docs, reason = "this is public only for the code that `day!` writes")]

use crate::scene::Stage;
use crate::{ByRules, Part, Result, Solver};

/// What a puzzle can do with its `Input`. Each field serves the [`Solver`] method of that name.
#[allow(clippy::type_complexity, reason = "each field is one plain signature")]
pub struct Functions<Input> {
    pub part: fn(&Input, Part) -> Result<String>,
    pub together: fn(&Input) -> Option<[Result<String>; 2]>,
    pub by_rules: fn(&Input, Part) -> Result<ByRules<'_>>,
    pub is_tuned: fn(&Input, Part) -> bool,
    pub stage: fn(&Input, Part) -> Option<Box<dyn Stage + '_>>,
}

pub struct Loaded<Input>(Input, Functions<Input>);

impl<Input: 'static> Loaded<Input> {
    pub fn boxed(input: Input, functions: Functions<Input>) -> Box<dyn Solver> {
        Box::new(Self(input, functions))
    }
}

impl<Input> Solver for Loaded<Input> {
    fn part(&self, part: Part) -> Result<String> {
        (self.1.part)(&self.0, part)
    }

    fn both(&self) -> [Result<String>; 2] {
        self.together().unwrap_or_else(|| Part::BOTH.map(|part| self.part(part)))
    }

    fn by_rules(&self, part: Part) -> Result<ByRules<'_>> {
        (self.1.by_rules)(&self.0, part)
    }

    fn stage(&self, part: Part) -> Option<Box<dyn Stage + '_>> {
        (self.1.stage)(&self.0, part)
    }

    fn is_tuned(&self, part: Part) -> bool {
        (self.1.is_tuned)(&self.0, part)
    }

    fn together(&self) -> Option<[Result<String>; 2]> {
        (self.1.together)(&self.0)
    }
}
