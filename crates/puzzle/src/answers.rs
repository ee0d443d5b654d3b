//! What solving gives.

use std::fmt;

use search::Route;

use crate::scene::Scene;
use crate::stage::Trail;
use crate::{Error, Result};

/// One half of a puzzle. `part as usize` is its place in [`Part::BOTH`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Part 1.
    One,
    /// Part 2.
    Two,
}

impl Part {
    /// Part 1, then part 2.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// 1 or 2.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "part {}", self.number())
    }
}

/// Both answers to an input. `None` is a part that was proved to have none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answers<A = u64, B = A> {
    /// The answer to part 1.
    pub part1: Option<A>,
    /// The answer to part 2.
    pub part2: Option<B>,
}

impl<A, B> Answers<A, B> {
    /// Gathers the results of both parts.
    ///
    /// # Errors
    /// The first error that is not [`Error::NoAnswer`].
    pub fn of((part1, part2): (Result<A>, Result<B>)) -> Result<Self> {
        fn proved<T>(result: Result<T>) -> Result<Option<T>> {
            match result {
                Err(Error::NoAnswer(_)) => Ok(None),
                other => other.map(Some),
            }
        }
        Ok(Self { part1: proved(part1)?, part2: proved(part2)? })
    }
}

/// An answer worked out by the plain rules, with the route behind it if there is one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Worked {
    /// The answer.
    pub answer: String,
    /// The route, already replayed.
    pub trail: Option<Trail>,
}

impl Worked {
    /// An answer with no route.
    pub fn new(answer: impl ToString) -> Self {
        Self { answer: answer.to_string(), trail: None }
    }

    /// Adds the route that gives the answer.
    ///
    /// # Errors
    /// If the route, replayed by the scene's rules, is illegal or does not cost what it claims.
    pub fn along<S: Scene>(self, scene: &S, route: &Route<S::State>) -> Result<Self> {
        if route.replay(scene) != Some(route.cost) {
            return Err(Error::Other("the route does not replay to its cost".into()));
        }
        Ok(Self { trail: Some(Trail::along(scene, &route.states)), ..self })
    }

    /// Marks these places on the route's map.
    #[must_use]
    pub fn marking(mut self, places: Vec<grid::Point>) -> Self {
        if let Some(trail) = &mut self.trail {
            trail.marked = places;
        }
        self
    }
}
