//! A part that is stated as a search problem.

mod on_map;

use scene::{Method, Scene, Style};
use search::{Best, Cost, Halt, Problem, Route};

use crate::answers::Kind;
use crate::stage::{Restyled, Stage};
use crate::worked::replay;
use crate::{Answer, Error, Result, Searchable, Worked};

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
    /// The searches to show if the scene names none of its own.
    methods: Option<&'static [Method]>,
    answered_by: Option<Method>,
    drawing: Option<Drawing<'a, P>>,
}

type Find<'a, P> = Box<dyn Fn(&P) -> Result<Option<Found<<P as Problem>::State>>> + 'a>;

struct Found<State> {
    answer: String,
    route: Route<State>,
    /// Every state on any best route, if the search looked for them.
    on_best: Vec<State>,
}

/// What can be done with a problem that is also a [`Scene`].
struct Drawing<'a, P: Problem> {
    worked: fn(&P, Found<P::State>) -> Worked,
    stage: fn(P) -> Box<dyn Stage + 'a>,
}

impl<'a, P: Problem + 'a> Rules<'a, P> {
    /// Asks for the lowest cost of a route. This runs A*, which without an estimate is Dijkstra's
    /// search.
    pub fn cheapest(problem: P) -> Self {
        Self::searched_by(problem, |problem| Ok(problem.search().astar()?))
    }

    /// Asks for the fewest moves, by breadth-first search. Every move must cost 1.
    pub fn fewest_moves(problem: P) -> Self {
        let rules = Self::searched_by(problem, |problem| Ok(problem.search().bfs()?));
        Self { methods: Some(&[Method::Bfs, Method::AStar]), ..rules }
    }

    /// Asks for the highest cost of a route that repeats no state.
    pub fn longest(problem: P) -> Self {
        let rules = Self::searched_by(problem, |problem| Ok(problem.search().longest_simple()?));
        Self { methods: Some(&[Method::LongestSimple]), ..rules }
    }

    /// Asks a question about all routes of the lowest cost, which `answer` answers.
    pub fn all_best<A: Answer>(problem: P, answer: impl Fn(&Best<P::State>) -> A + 'a) -> Self {
        Self::new(problem, move |problem| {
            let Some(best) = problem.search().all_best()? else { return Ok(None) };
            let (route, on_best) = (best.route(), best.states().cloned().collect());
            Ok(Some(Found { answer: answer(&best).text()?, route, on_best }))
        })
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
        let no_route = Error::NoAnswer("there is no route");
        Self {
            problem,
            find: Box::new(find),
            no_route,
            methods: None,
            answered_by: None,
            drawing: None,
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
        Self { find: Box::new(find), ..self }
    }

    /// Gives `error` if there is no route. It is usually an [`Error::NoAnswer`] with the reason.
    pub fn or(self, error: Error) -> Self {
        Self { no_route: error, ..self }
    }

    /// Says which of the scene's searches answers this part, if its first does not. A game's hints
    /// follow that search.
    pub fn answered_by(self, method: Method) -> Self {
        Self { answered_by: Some(method), ..self }
    }

    /// Draws the problem by its own [`Scene`].
    pub fn drawn(self) -> Self
    where
        P: Scene,
    {
        let worked = |scene: &P, found: Found<P::State>| {
            let mut worked = Worked::new(found.answer).drawn(scene, &found.route);
            worked.trail.iter_mut().for_each(|trail| trail.mark(scene, found.on_best.iter()));
            worked
        };
        Self { drawing: Some(Drawing { worked, stage: |scene| Box::new(scene) }), ..self }
    }
}

impl<P: Problem> Rules<'_, P> {
    fn found(&self) -> Result<Found<P::State>> {
        let found = (self.find)(&self.problem)?.ok_or_else(|| self.no_route.clone())?;
        // A search's sums stop here rather than wrap, so this is not the route's true cost.
        if found.route.cost >= Cost::MAX - 1 { Err(Halt::Overflow.into()) } else { Ok(found) }
    }
}

impl<P: Problem> Answer for Rules<'_, P> {
    const KIND: Kind = Kind::Rules;

    fn text(self) -> Result<String> {
        Ok(self.found()?.answer)
    }

    fn worked(self) -> Result<Worked> {
        let found = self.found()?;
        replay(&self.problem, &found.route)?;
        Ok(match self.drawing {
            Some(drawing) => (drawing.worked)(&self.problem, found),
            None => Worked::new(found.answer),
        })
    }

    fn stage<'a>(self) -> Option<Box<dyn Stage + 'a>>
    where
        Self: 'a,
    {
        let stage = (self.drawing?.stage)(self.problem);
        let mut style = stage.presentation();
        if let Some(methods) = self.methods.filter(|_| style.methods == Style::default().methods) {
            style.methods = methods;
        }
        style.answered_by = self.answered_by.or(style.answered_by);
        if let Error::NoAnswer(reason) = self.no_route {
            style.no_route = reason;
        }
        Some(Box::new(Restyled { stage, style }))
    }
}
