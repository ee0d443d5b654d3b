//! A scene's search as an onlooker sees it: places on the map, not states.

use std::any::Any;

use budget::{Meter, Searchable};
use errors::Result;
use grid::Point;
use search::{Cost, Observer, Problem};

use crate::board::covering;
use crate::{Board, Game, Method, Pose, Scene, Style, Trail};

/// Where a state is, and how the player looks in it.
#[doc(hidden)]
pub type Sighting = (Point, Pose);

/// All that the recorder needs of a [`Scene`].
#[doc(hidden)]
pub trait Subject {
    /// The scene's size and style.
    fn outline(&self) -> ((usize, usize), Style);

    /// The map at `cost`. If it is endless, it is made large enough to hold `corner`.
    fn board(&self, corner: Point, cost: Cost) -> Result<Board>;

    /// Runs `method` from the starts, and tells `onlooker` where each state is.
    fn watch(&self, method: Method, onlooker: &mut dyn Observer<Sighting>)
    -> Result<Option<Trail>>;
}

/// What the recorder is given of a stage.
#[doc(hidden)]
pub enum Footage<'a> {
    /// A scene, which the recorder searches.
    Live(&'a dyn Subject),
    /// The recording of a stage that makes its own. This crate cannot name its type.
    Recorded(Result<Box<dyn Any>>),
}

impl<S: Scene> Subject for S {
    fn outline(&self) -> ((usize, usize), Style) {
        (self.size(), self.style())
    }

    fn board(&self, corner: Point, cost: Cost) -> Result<Board> {
        Board::of(self, covering(self, [corner], Board::MARGIN), cost, None)
    }

    fn watch(
        &self,
        method: Method,
        onlooker: &mut dyn Observer<Sighting>,
    ) -> Result<Option<Trail>> {
        Game::among(self, Vec::from_iter(self.starts())).under(Some(method)).route(method, onlooker)
    }
}

impl<S: Scene> Game<'_, S> {
    /// The route that `method` finds from here. If the scene's style asks for it, the places on all
    /// best routes are marked.
    pub fn route(
        &self,
        method: Method,
        onlooker: &mut dyn Observer<Sighting>,
    ) -> Result<Option<Trail>> {
        let scene = self.scene;
        let watched = self.search().observer(Places { scene, onlooker, meter: Meter::states() });
        let route = match method {
            Method::Bfs => watched.bfs(),
            Method::Dijkstra => watched.dijkstra(),
            Method::AStar => watched.astar(),
            Method::Longest => watched.longest(),
            Method::LongestSimple => watched.longest_simple(),
        };
        let Some(route) = route? else { return Ok(None) };
        let mut trail = self.follow(&route);
        if scene.style().marks_all_best
            && let Some(best) = self.search().all_best()?
        {
            trail.mark(scene, best.states());
        }
        Ok(Some(trail))
    }
}

/// What is left of a game is a problem too.
impl<S: Scene> Problem for Game<'_, S> {
    type State = S::State;

    fn starts(&self) -> impl IntoIterator<Item = S::State> {
        self.here.clone()
    }

    #[inline]
    fn moves(&self, state: &S::State, mut go: impl FnMut(S::State, Cost)) {
        self.scene.moves(state, |next, cost| {
            if !self.is_spent(&next) {
                go(next, cost);
            }
        });
    }

    fn is_goal(&self, state: &S::State) -> bool {
        self.scene.is_goal(state)
    }

    fn estimate(&self, state: &S::State) -> Cost {
        self.scene.estimate(state)
    }

    fn index(&self, state: &S::State) -> Option<usize> {
        self.scene.index(state)
    }

    fn leg(&self, state: &S::State) -> usize {
        self.scene.leg(state)
    }
}

/// Passes the places of a search's states on to an onlooker, and its progress to a meter.
struct Places<'a, S> {
    scene: &'a S,
    onlooker: &'a mut dyn Observer<Sighting>,
    meter: Meter,
}

impl<S: Scene> Observer<S::State> for Places<'_, S> {
    fn reached(&mut self, state: &S::State, cost: Cost) {
        self.onlooker.reached(&(self.scene.place(state), self.scene.pose(state)), cost);
    }

    fn settled(&mut self, state: &S::State, cost: Cost) {
        self.onlooker.settled(&(self.scene.place(state), self.scene.pose(state)), cost);
    }

    fn progress(&mut self, states: u64) {
        Observer::<Point>::progress(&mut self.meter, states);
    }

    fn wants_more(&self) -> bool {
        self.onlooker.wants_more() && Observer::<Point>::wants_more(&self.meter)
    }
}
