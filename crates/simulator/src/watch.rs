//! Searching a game. These searches run over numbered states, so one copy serves every puzzle.

use search::{Cost, Halt, Observer, Problem};
use sleigh::scene::{Method, Stage, StateId};
use sleigh::{Meter, Result, Searchable};

use crate::{Game, Trail};

/// The searches that make sense for `stage`. Without an estimate, A* would only repeat Dijkstra's search,
/// and a greedy search would have nothing to go by.
pub fn methods_of(stage: &dyn Stage) -> Vec<Method> {
    let all = stage.searches().methods;
    let has_estimate = stage.starts().into_iter().any(|start| stage.estimate(start) > 0);
    let is_guided = |method: &Method| matches!(method, Method::AStar | Method::Greedy);
    if has_estimate || all.iter().all(is_guided) {
        return all.to_vec();
    }
    all.iter().copied().filter(|method| !is_guided(method)).collect()
}

/// The place in the queue of a state with this cost so far and this estimate. The least comes first, and
/// of equal ones the oldest. Of states with the same sum, A* takes the one that is furthest along.
pub(crate) fn rank(method: Method, cost: Cost, estimate: Cost) -> (Cost, Cost) {
    match method {
        Method::AStar => (cost.saturating_add(estimate), estimate),
        Method::Greedy => (estimate, 0),
        _ => (cost, 0),
    }
}

impl Game<'_> {
    /// The route that `method` finds from here. If the part is about all best routes, the places
    /// on any of them are marked.
    pub fn route(&self, method: Method) -> Result<Option<Trail>> {
        self.run(method, None)
    }

    /// A search that has an `observer` is the plain one of its name, in a stated order. One that has none
    /// may take any short cut to a route as good.
    pub(crate) fn run(
        &self,
        method: Method,
        observer: Option<&mut dyn Observer<StateId>>,
    ) -> Result<Option<Trail>> {
        let (stage, max_bytes, is_watched) =
            (self.stage, Meter::states().max_bytes(), observer.is_some());
        let rest = Rest { game: self, has_legs: !is_watched };
        let nobody = &mut ();
        let observer: &mut dyn Observer<StateId> = match observer {
            Some(observer) => observer,
            None => nobody,
        };
        let search = rest.search().observer(Watcher { stage, observer, meter: Meter::states() });
        let route = match method {
            Method::Bfs => search.bfs(),
            Method::Dijkstra | Method::AStar if !is_watched => search.astar(),
            Method::Dijkstra | Method::AStar | Method::Greedy => {
                search.by_rank(|cost, estimate| rank(method, cost, estimate))
            }
            Method::Longest => search.longest(),
            Method::LongestSimple => search.longest_simple(),
        };
        let route = route
            .map_err(|halt| if stage.bytes() > max_bytes { Halt::Bytes(max_bytes) } else { halt });
        let Some(route) = route? else { return Ok(None) };
        let mut trail = self.follow(&route);
        // A search that is not sure of the best route must not seem to have found them all.
        if stage.searches().marks_all_best
            && !matches!(method, Method::Bfs | Method::Greedy)
            && let Some(best) = rest.search().all_best()?
            && best.cost() == trail.cost()
        {
            trail.mark(stage, best.states());
        }
        Ok(Some(trail))
    }
}

/// What is left of a game is a problem too.
struct Rest<'a> {
    game: &'a Game<'a>,
    /// Whether the search may skip states that are short of a checkpoint.
    has_legs: bool,
}

impl Problem for Rest<'_> {
    type State = StateId;

    fn starts(&self) -> impl IntoIterator<Item = StateId> {
        self.game.here.iter().map(|&start| self.game.stage.shared(start))
    }

    fn moves(&self, &state: &StateId, mut go: impl FnMut(StateId, Cost)) {
        self.game.stage.shared_moves(state, &mut |next, cost| {
            if !self.game.has_left(next) {
                go(next, cost);
            }
        });
    }

    fn is_goal(&self, &state: &StateId) -> bool {
        self.game.stage.is_goal(state)
    }

    fn estimate(&self, &state: &StateId) -> Cost {
        self.game.stage.estimate(state)
    }

    fn index(&self, state: &StateId) -> Option<usize> {
        Some(state.0 as usize)
    }

    fn leg(&self, &state: &StateId) -> usize {
        if self.has_legs { self.game.stage.leg(state) } else { 0 }
    }
}

/// Passes a search's steps on to an observer and its progress to a meter. It also limits the memory
/// of the states, which the stage keeps where the search cannot count them.
struct Watcher<'a> {
    stage: &'a dyn Stage,
    observer: &'a mut dyn Observer<StateId>,
    meter: Meter,
}

impl Observer<StateId> for Watcher<'_> {
    fn reached(&mut self, state: &StateId, cost: Cost) {
        self.observer.reached(state, cost);
    }

    fn improved(&mut self, state: &StateId, cost: Cost) {
        self.observer.improved(state, cost);
    }

    fn settled(&mut self, state: &StateId, cost: Cost) {
        self.observer.settled(state, cost);
    }

    fn progress(&mut self, states: u64) {
        Observer::<StateId>::progress(&mut self.meter, states);
    }

    fn wants_more(&self) -> bool {
        self.observer.wants_more() && self.stage.bytes() <= self.meter.max_bytes()
    }
}
