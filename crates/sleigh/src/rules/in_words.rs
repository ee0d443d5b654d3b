//! Putting rules in words. That adds to a map, and gives a route and a game to rules that have none.

use std::fmt::Display;
use std::rc::Rc;

use search::Problem;

use super::Rules;
use crate::answers::ANSWERS_ONLY;
use crate::scene::{Numbered, OnMap};

impl<'a, P: Problem + 'a> Rules<'a, P> {
    /// Names the move between two states. With this, even rules that have no map get `--route` and a
    /// game. If the states do not tell which move it was, keep that in a [`ForShow`](search::ForShow).
    pub fn named_moves<T: Display>(
        mut self,
        name: impl Fn(&P::State, &P::State) -> T + 'a,
    ) -> Self {
        self.captions.move_name = Some(Box::new(move |from, to| name(from, to).to_string()));
        self.with_a_stage()
    }

    /// Describes each state. With this, even rules that have no map get `--route` and a game. There, a
    /// move that has no name is shown as the state that it leads to.
    pub fn described<T: Display>(mut self, describe: impl Fn(&P::State) -> T + 'a) -> Self {
        self.captions.facts.insert(0, ("State", Rc::new(move |state| describe(state).to_string())));
        self.with_a_stage()
    }

    /// Adds something to show of each state.
    pub fn fact<T: ToString>(
        mut self,
        name: &'static str,
        fact: impl Fn(&P::State) -> T + 'a,
    ) -> Self {
        self.captions.facts.push((name, Rc::new(move |state| fact(state).to_string())));
        self
    }

    /// Says what costs are counted in, such as `minutes`.
    pub fn unit(mut self, unit: &'static str) -> Self {
        self.captions.unit = Some(unit);
        self
    }

    /// Says how to play, in a sentence or two.
    pub fn help(mut self, help: &'static str) -> Self {
        self.captions.help = Some(help);
        self
    }

    fn with_a_stage(mut self) -> Self {
        if !ANSWERS_ONLY && self.to_stage.is_none() {
            self.to_stage = Some(|problem, searches, captions| {
                Box::new(Numbered::new(
                    OnMap::without_map(problem),
                    searches,
                    captions.for_no_map(),
                ))
            });
        }
        self
    }
}
