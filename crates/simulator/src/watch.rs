//! Searching a game. These searches run over numbered states, so one copy serves every puzzle.

use search::{Cost, Halt, Observer, Problem};
use sleigh::scene::{Method, Stage, StateId};
use sleigh::{Meter, Result, Searchable};

use crate::{Game, Trail};

impl Game<'_> {
    /// The route that `method` finds from here. If the part is about all best routes, the places
    /// on any of them are marked.
    pub fn route(&self, method: Method) -> Result<Option<Trail>> {
        self.watch(method, &mut ())
    }

    /// Like [`route`](Self::route), and tells `observer` of every step.
    pub(crate) fn watch(
        &self,
        method: Method,
        observer: &mut dyn Observer<StateId>,
    ) -> Result<Option<Trail>> {
        let (stage, max_bytes) = (self.stage, Meter::states().max_bytes());
        let search = self.search().observer(Watcher { stage, observer, meter: Meter::states() });
        let route = match method {
            Method::Bfs => search.bfs(),
            Method::Dijkstra => search.dijkstra(),
            Method::AStar => search.astar(),
            Method::Longest => search.longest(),
            Method::LongestSimple => search.longest_simple(),
        };
        let route = route
            .map_err(|halt| if stage.bytes() > max_bytes { Halt::Bytes(max_bytes) } else { halt });
        let Some(route) = route? else { return Ok(None) };
        let mut trail = self.follow(&route);
        if stage.searches().marks_all_best
            && let Some(best) = self.search().all_best()?
        {
            trail.mark(stage, best.states());
        }
        Ok(Some(trail))
    }
}

/// What is left of a game is a problem too.
impl Problem for Game<'_> {
    type State = StateId;

    fn starts(&self) -> impl IntoIterator<Item = StateId> {
        self.here.iter().map(|&start| self.stage.shared(start))
    }

    fn moves(&self, &state: &StateId, mut go: impl FnMut(StateId, Cost)) {
        self.stage.shared_moves(state, &mut |next, cost| {
            if !self.has_left(next) {
                go(next, cost);
            }
        });
    }

    fn is_goal(&self, &state: &StateId) -> bool {
        self.stage.is_goal(state)
    }

    fn estimate(&self, &state: &StateId) -> Cost {
        self.stage.estimate(state)
    }

    fn index(&self, state: &StateId) -> Option<usize> {
        Some(state.0 as usize)
    }

    fn leg(&self, &state: &StateId) -> usize {
        self.stage.leg(state)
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
