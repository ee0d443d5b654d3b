//! A part that is stated as a search problem.

mod in_words;
mod on_map;

use std::fmt;

use search::{Best, Problem, Route};

use crate::answers::{ANSWERS_ONLY, Kind};
use crate::scene::{Captions, Method, Numbered, Scene, Searches, Stage, StageOf, StagedRoute};
use crate::{Answer, ByRules, Error, Result, Searchable};

const NO_ROUTE: &str = "there is no route";

/// A search problem, and the question that a part asks about it.
///
/// Return it from `part1` or `part2`. It is searched only when the answer is needed, so the same
/// rules also serve for `--route`, `--cross-check`, pictures and the simulator.
///
/// ```
/// use sleigh::prelude::*;
///
/// let counting = || search::from([1], |&n| [n + 1, n * 2]).to(|&n| n == 10);
/// assert_eq!(Rules::cheapest(counting()).text()?, "4");
///
/// let numbers = Rules::cheapest(counting()).answer(|route| route.states.iter().sum::<u32>());
/// assert_eq!(numbers.text()?, "22");
/// # Ok::<(), Error>(())
/// ```
#[must_use]
pub struct Rules<'a, P: Problem> {
    problem: P,
    find: Find<'a, P>,
    no_route: Error,
    searches: Searches,
    captions: Captions<'a, P::State>,
    /// Makes a stage of the problem, if it is drawn or put in words.
    to_stage: Option<ToStage<'a, P>>,
}

impl<P: Problem> fmt::Debug for Rules<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Rules").field("searches", &self.searches).finish_non_exhaustive()
    }
}

type ToStage<'a, P> = fn(
    P,
    Searches,
    Captions<'a, <P as Problem>::State>,
) -> Box<dyn StageOf<<P as Problem>::State> + 'a>;
type Find<'a, P> = Box<dyn Fn(&P) -> Result<Option<Found<<P as Problem>::State>>> + 'a>;

struct Found<State> {
    answer: String,
    route: Route<State>,
    /// Every state on any best route, if the search looked for them.
    on_best: Vec<State>,
}

impl<'a, P: Problem + 'a> Rules<'a, P> {
    /// Asks for the lowest cost of a route. This runs A*, which without an estimate is Dijkstra's
    /// search.
    pub fn cheapest(problem: P) -> Self {
        let mut rules = Self::searched_by(problem, |problem| Ok(problem.search().astar()?));
        rules.searches.asks_for_cost = true;
        rules
    }

    /// Asks for the fewest moves, by breadth-first search.
    pub fn fewest_moves(problem: P) -> Self {
        let mut rules = Self::searched_by(problem, |problem| Ok(problem.search().bfs()?));
        rules.searches.counts_moves = true;
        rules.searches.asks_for_cost = true;
        rules.watched_by(&[Method::Bfs, Method::AStar, Method::Dijkstra, Method::Greedy])
    }

    /// Asks for the highest cost of a route that repeats no state.
    pub fn longest(problem: P) -> Self {
        let rules = Self::searched_by(problem, |problem| Ok(problem.search().longest_simple()?));
        rules.watched_by(&[Method::LongestSimple])
    }

    /// Asks a question about all routes of the lowest cost, which `answer` answers.
    pub fn all_best<A: Answer>(problem: P, answer: impl Fn(&Best<P::State>) -> A + 'a) -> Self {
        let mut rules = Self::new(problem, move |problem| {
            let Some(best) = problem.search().all_best()? else { return Ok(None) };
            let (route, on_best) = (best.route(), best.states().cloned().collect());
            Ok(Some(Found { answer: answer(&best).text()?, route, on_best }))
        });
        rules.searches.marks_all_best = true;
        rules
    }

    /// Asks for the cost of the route that `search` finds.
    pub fn searched_by(
        problem: P,
        search: impl Fn(&P) -> Result<Option<Route<P::State>>> + 'a,
    ) -> Self {
        let found =
            |route: Route<_>| Found { answer: route.cost.to_string(), route, on_best: Vec::new() };
        Self::new(problem, move |problem| Ok(search(problem)?.map(found)))
    }

    fn new(problem: P, find: impl Fn(&P) -> Result<Option<Found<P::State>>> + 'a) -> Self {
        let methods = &[Method::AStar, Method::Dijkstra, Method::Bfs, Method::Greedy];
        Self {
            problem,
            find: Box::new(find),
            no_route: Error::NoAnswer(NO_ROUTE),
            searches: Searches {
                methods,
                answered_by: None,
                no_route: NO_ROUTE,
                counts_moves: false,
                asks_for_cost: false,
                marks_all_best: false,
            },
            captions: Captions::none(),
            to_stage: None,
        }
    }

    /// Makes the answer what `answer` says of the route, instead of its cost.
    pub fn answer<A: Answer>(self, answer: impl Fn(&Route<P::State>) -> A + 'a) -> Self {
        self.try_answer(move |route| Ok(answer(route)))
    }

    /// Like [`answer`](Self::answer), for an answer that may fail, as by a search of its own.
    pub fn try_answer<A: Answer>(
        self,
        answer: impl Fn(&Route<P::State>) -> Result<A> + 'a,
    ) -> Self {
        let find = move |problem: &P| {
            let Some(found) = (self.find)(problem)? else { return Ok(None) };
            Ok(Some(Found { answer: answer(&found.route)?.text()?, ..found }))
        };
        let searches = Searches { asks_for_cost: false, ..self.searches };
        Self { find: Box::new(find), searches, ..self }
    }

    /// Gives `error` if there is no route. It is usually an [`Error::NoAnswer`] with the reason.
    pub fn or(mut self, error: Error) -> Self {
        if let Error::NoAnswer(reason) = error {
            self.searches.no_route = reason;
        }
        Self { no_route: error, ..self }
    }

    /// Names the searches that are worth watching, in place of the usual ones for this question.
    pub fn watched_by(mut self, methods: &'static [Method]) -> Self {
        self.searches.methods = methods;
        self
    }

    /// Says which of those searches answers this part, if the first does not. A game's hints follow
    /// that search.
    pub fn answered_by(mut self, method: Method) -> Self {
        self.searches.answered_by = Some(method);
        self
    }

    /// Draws the problem by its own [`Scene`].
    pub fn drawn(self) -> Self
    where
        P: Scene,
    {
        if ANSWERS_ONLY {
            return self;
        }
        Self {
            to_stage: Some(|scene, searches, captions| {
                Box::new(Numbered::new(scene, searches, captions))
            }),
            ..self
        }
    }
}

impl<P: Problem> Rules<'_, P> {
    fn found(&self) -> Result<Found<P::State>> {
        (self.find)(&self.problem)?.ok_or_else(|| self.no_route.clone())
    }
}

impl<P: Problem> Answer for Rules<'_, P> {
    const KIND: Kind = Kind::Rules;

    fn text(self) -> Result<String> {
        Ok(self.found()?.answer)
    }

    fn by_rules<'a>(self) -> Result<ByRules<'a>>
    where
        Self: 'a,
    {
        let Found { answer, route, on_best } = self.found()?;
        let replayed = route.replay(&self.problem);
        if !replayed.is_some_and(|cost| cost == route.cost || self.searches.counts_moves) {
            return Err(Error::Other("the route does not replay to its cost".into()));
        }
        let Some(to_stage) = self.to_stage else { return Ok(ByRules { answer, route: None }) };
        let stage = to_stage(self.problem, self.searches, self.captions);
        let [states, on_best] = [route.states, on_best]
            .map(|states| states.into_iter().map(|state| stage.number(state)).collect());
        let route = Route { cost: route.cost, states };
        Ok(ByRules { answer, route: Some(StagedRoute { stage, route, on_best }) })
    }

    fn stage<'a>(self) -> Option<Box<dyn Stage + 'a>>
    where
        Self: 'a,
    {
        Some(self.to_stage?(self.problem, self.searches, self.captions))
    }
}
