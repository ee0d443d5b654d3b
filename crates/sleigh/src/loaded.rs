//! A parsed input together with its puzzle's functions, which makes a [`Solver`].

#![allow(missing_docs, reason = "this is public only for the code that `day!` writes")]

use crate::answers::{ANSWERS_ONLY, Kind};
use crate::film::Frame;
use crate::returned::{Film, Returned};
use crate::scene::Stage;
use crate::{Answer, ByRules, Error, Frames, Part, Result, Solver};

/// What a puzzle can do with its `Input`.
#[derive(Debug)]
#[allow(clippy::type_complexity, reason = "each field is one plain signature")]
pub struct Functions<Input> {
    pub part: fn(&Input, Part) -> Box<dyn PartSolver<'_> + '_>,
    pub together: fn(&Input) -> Option<[Result<String>; 2]>,
    pub frames: fn(&Input) -> Option<Frames<'_>>,
}

struct Loaded<Input>(Input, Functions<Input>);

pub fn solver<'a, Input: 'a>(input: Input, functions: Functions<Input>) -> Box<dyn Solver + 'a> {
    Box::new(Loaded(input, functions))
}

impl<Input> Solver for Loaded<Input> {
    fn part(&self, part: Part) -> Result<String> {
        (self.1.part)(&self.0, part).text()
    }

    fn both(&self) -> [Result<String>; 2] {
        self.together().unwrap_or_else(|| Part::BOTH.map(|part| self.part(part)))
    }

    fn by_rules(&self, part: Part) -> Result<ByRules<'_>> {
        (self.1.part)(&self.0, part).by_rules()
    }

    fn stage(&self, part: Part) -> Option<Box<dyn Stage + '_>> {
        (self.1.part)(&self.0, part).stage()
    }

    fn is_tuned(&self, part: Part) -> bool {
        (self.1.part)(&self.0, part).is_tuned()
    }

    fn together(&self) -> Option<[Result<String>; 2]> {
        (self.1.together)(&self.0)
    }

    fn frames(&self) -> Option<Frames<'_>> {
        (self.1.frames)(&self.0)
    }
}

/// One part of a [`Solver`]. Each method serves the one of that name there.
pub trait PartSolver<'a> {
    fn text(&self) -> Result<String>;
    fn by_rules(&self) -> Result<ByRules<'a>>;
    fn stage(&self) -> Option<Box<dyn Stage + 'a>>;
    fn is_tuned(&self) -> bool;
}

/// A part's own function, and its `rules1` or `rules2`. Either may be absent.
struct Ways<Own, Plain> {
    own: Own,
    rules: Plain,
}

/// The solver of a part.
pub fn part<'a, Name, RulesName, Form, RulesForm, A, R>(
    own: impl Fn() -> A + 'a,
    rules: impl Fn() -> R + 'a,
) -> Box<dyn PartSolver<'a> + 'a>
where
    A: Returned<Name, Form, Answer: 'a>,
    R: Returned<RulesName, RulesForm, Answer: 'a>,
{
    Box::new(Ways { own: move || own().answer(), rules: move || rules().answer() })
}

impl<'a, Own, Plain, A: Answer + 'a, R: Answer + 'a> PartSolver<'a> for Ways<Own, Plain>
where
    Own: Fn() -> Result<A>,
    Plain: Fn() -> Result<R>,
{
    fn text(&self) -> Result<String> {
        if const { matches!(A::KIND, Kind::Absent) } {
            (self.rules)()?.text()
        } else {
            (self.own)()?.text()
        }
    }

    fn by_rules(&self) -> Result<ByRules<'a>> {
        if ANSWERS_ONLY {
            Err(Error::Other("this program was built without the rules engine".into()))
        } else if const { matches!((A::KIND, R::KIND), (Kind::Rules, Kind::Absent)) } {
            (self.own)()?.by_rules()
        } else {
            (self.rules)()?.by_rules()
        }
    }

    /// A function that returns a plain value is not called, as that would solve the part.
    fn stage(&self) -> Option<Box<dyn Stage + 'a>> {
        if ANSWERS_ONLY {
            return None;
        }
        match (A::KIND, R::KIND) {
            (_, Kind::Rules) => (self.rules)().ok()?.stage(),
            (Kind::Rules, _) => (self.own)().ok()?.stage(),
            _ => None,
        }
    }

    fn is_tuned(&self) -> bool {
        !matches!((A::KIND, R::KIND), (Kind::Absent, _) | (Kind::Rules, Kind::Absent))
    }
}

pub fn together<Name, FormA, FormB, A, B>(
    both: impl FnOnce() -> (A, B),
) -> Option<[Result<String>; 2]>
where
    A: Returned<Name, FormA>,
    B: Returned<Name, FormB>,
{
    let (part1, part2) = (A::Answer::KIND != Kind::Absent).then(both)?;
    Some([part1.answer().and_then(Answer::text), part2.answer().and_then(Answer::text)])
}

pub fn frames<'a, F: Film<'a>>(
    film: impl FnOnce() -> F + 'a,
    draw: fn(F::Picture) -> Frame,
) -> Option<Frames<'a>> {
    if ANSWERS_ONLY { None } else { F::frames(film, draw) }
}
