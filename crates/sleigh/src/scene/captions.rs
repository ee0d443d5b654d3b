//! The words that a part's rules put beside any scene, or show in place of one.

use std::rc::Rc;

/// Says something of a state, or of the move between two.
type OfState<'a, State> = Rc<dyn Fn(&State) -> String + 'a>;
type OfMove<'a, State> = Box<dyn Fn(&State, &State) -> String + 'a>;

pub(crate) struct Captions<'a, State> {
    pub unit: Option<&'static str>,
    pub help: Option<&'static str>,
    pub facts: Vec<(&'static str, OfState<'a, State>)>,
    pub move_name: Option<OfMove<'a, State>>,
}

impl<'a, State: 'a> Captions<'a, State> {
    pub const fn none() -> Self {
        Self { unit: None, help: None, facts: Vec::new(), move_name: None }
    }

    /// Without a map a move has no direction to be named by, so it is named by the state after it.
    pub fn for_no_map(mut self) -> Self {
        if let (None, Some((_, describe))) = (&self.move_name, self.facts.first().cloned()) {
            self.move_name = Some(Box::new(move |_, to| describe(to)));
        }
        self
    }
}

impl<State> Captions<'_, State> {
    pub fn facts(&self, state: &State) -> impl Iterator<Item = (&'static str, String)> {
        self.facts.iter().map(move |(name, fact)| (*name, fact(state)))
    }
}
