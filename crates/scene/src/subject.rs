//! A scene's search as an onlooker sees it: places on the map, not states.

use std::any::Any;

use budget::{Meter, Searchable};
use errors::Result;
use grid::Point;
use search::{Cost, Observer};

use crate::board::{MARGIN, covering};
use crate::{Board, Method, Scene, Style, Trail};

/// All that the recorder needs of a [`Scene`].
#[doc(hidden)]
pub trait Subject {
    /// The scene's size and style.
    fn outline(&self) -> ((usize, usize), Style);

    /// The map at `cost`. If it is endless, it is made large enough to hold `corner`.
    fn board(&self, corner: Point, cost: Cost) -> Result<Board>;

    /// Runs `method` from the starts, and tells `onlooker` where each state is.
    fn watch(&self, method: Method, onlooker: &mut dyn Observer<Point>) -> Result<Option<Trail>>;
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
        Board::of(self, covering(self, [corner], MARGIN), cost, None)
    }

    fn watch(&self, method: Method, onlooker: &mut dyn Observer<Point>) -> Result<Option<Trail>> {
        find_trail(self, &Vec::from_iter(self.starts()), method, onlooker)
    }
}

/// The route that `method` finds from `starts`. If the scene's style asks for it, the places on
/// all best routes are marked.
#[doc(hidden)]
pub fn find_trail<S: Scene>(
    scene: &S,
    starts: &[S::State],
    method: Method,
    onlooker: &mut dyn Observer<Point>,
) -> Result<Option<Trail>> {
    let search = || scene.search().starting_at(starts.iter().cloned());
    let watched = search().observer(Places { scene, onlooker, meter: Meter::states() });
    let route = match method {
        Method::Bfs => watched.bfs(),
        Method::Dijkstra => watched.dijkstra(),
        Method::AStar => watched.astar(),
        Method::Longest => watched.longest(),
        Method::LongestSimple => watched.longest_simple(),
    };
    let Some(route) = route? else { return Ok(None) };
    let mut trail = Trail::along(scene, starts, &route.states);
    if scene.style().marks_all_best
        && let Some(best) = search().all_best()?
    {
        trail.mark(scene, best.states());
    }
    Ok(Some(trail))
}

/// Passes the places of a search's states on to an onlooker, and its progress to a meter.
struct Places<'a, S> {
    scene: &'a S,
    onlooker: &'a mut dyn Observer<Point>,
    meter: Meter,
}

impl<S: Scene> Observer<S::State> for Places<'_, S> {
    fn reached(&mut self, state: &S::State, cost: Cost) {
        self.onlooker.reached(&self.scene.place(state), cost);
    }

    fn settled(&mut self, state: &S::State, cost: Cost) {
        self.onlooker.settled(&self.scene.place(state), cost);
    }

    fn progress(&mut self, states: u64) {
        Observer::<Point>::progress(&mut self.meter, states);
    }
}
