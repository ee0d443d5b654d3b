//! A [`Scene`] at work, without its types: the plain data that pictures and the simulator show.
//!
//! Puzzles only box their scene as a [`Stage`]. The rest of this module is for those tools.

mod board;
mod recording;
mod trail;

use grid::Point;
use search::{Observer, Route};

pub use board::Board;
pub use recording::{Frame, Recording, Spread, Visit};
pub use trail::{Choice, Step, Trail};

use crate::scene::{Method, Scene, Style};
use crate::{Error, Result};

/// How far an endless map is drawn past the player.
const HORIZON: usize = 96;

/// How far an endless map is drawn past a finished route.
const MARGIN: usize = 4;

/// What can be done with any [`Scene`]. A move is named by its place among the state's moves.
pub trait Stage {
    /// See [`Scene::style`].
    fn presentation(&self) -> Style;

    /// See [`Scene::size`].
    fn extent(&self) -> (usize, usize);

    /// The game after `moves` from the first start.
    fn play(&self, moves: &[usize]) -> Result<Round>;

    /// The route that `method` finds from where `moves` lead.
    fn route(&self, moves: &[usize], method: Method) -> Result<Option<Trail>>;

    /// The map at the start, large enough for `trail`.
    fn map(&self, trail: Option<&Trail>) -> Result<Board>;

    /// Runs `method` and records it. A search that spends its budget is recorded that far.
    fn record(&self, method: Method) -> Result<Recording>;
}

/// A game in progress.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Round {
    /// The map as it is now.
    pub board: Board,
    /// The way so far.
    pub trail: Trail,
    /// The legal moves; none once the game is won or lost.
    pub choices: Vec<Choice>,
    /// See [`Scene::facts`].
    pub facts: Vec<(&'static str, String)>,
    /// Whether the player is at a goal.
    pub won: bool,
}

impl<S: Scene> Stage for S {
    fn presentation(&self) -> Style {
        self.style()
    }

    fn extent(&self) -> (usize, usize) {
        self.size()
    }

    fn play(&self, moves: &[usize]) -> Result<Round> {
        let states = follow(self, moves)?;
        let (trail, player) = (Trail::along(self, &states), &states[moves.len()]);
        let size = covering(self, [self.place(player)], HORIZON);
        Ok(Round {
            board: Board::of(self, size, trail.cost(), Some(player))?,
            trail,
            choices: Choice::all(self, player).into_iter().map(|(choice, _)| choice).collect(),
            facts: self.facts(player),
            won: self.is_goal(player),
        })
    }

    fn route(&self, moves: &[usize], method: Method) -> Result<Option<Trail>> {
        let from = follow(self, moves)?.split_off(moves.len());
        let route = run(crate::search(self).starting_at(from.clone()), method)?;
        route.map(|route| marked(self, &route, from)).transpose()
    }

    fn map(&self, trail: Option<&Trail>) -> Result<Board> {
        let places = trail.iter().flat_map(|trail| &trail.steps).map(|step| step.at);
        Board::of(self, covering(self, places, MARGIN), 0, None)
    }

    fn record(&self, method: Method) -> Result<Recording> {
        recording::record(self, method)
    }
}

/// The states that `moves` lead through, the start included.
fn follow<S: Scene>(scene: &S, moves: &[usize]) -> Result<Vec<S::State>> {
    let start = scene.starts().into_iter().next();
    let mut states = vec![start.ok_or(Error::NoAnswer("there is no way to begin"))?];
    for (turn, &choice) in moves.iter().enumerate() {
        let chosen = Choice::all(scene, &states[turn]).into_iter().nth(choice);
        let illegal = || Error::Other(format!("move {} is not allowed", turn + 1));
        states.push(chosen.ok_or_else(illegal)?.1);
    }
    Ok(states)
}

fn run<S: Scene>(
    search: search::Search<S, impl Observer<S::State>>,
    method: Method,
) -> Result<Option<Route<S::State>>> {
    Ok(match method {
        Method::Bfs => search.bfs(),
        Method::Dijkstra => search.dijkstra(),
        Method::AStar => search.astar(),
        Method::Longest => search.longest(),
    }?)
}

/// The trail of `route`, with the places on all best routes if the scene wants them.
fn marked<S: Scene>(scene: &S, route: &Route<S::State>, from: Vec<S::State>) -> Result<Trail> {
    let mut trail = Trail::along(scene, &route.states);
    if scene.style().marks_all_best
        && let Some(best) = crate::search(scene).starting_at(from).all_best()?
    {
        trail.marked = best.states().map(|state| scene.place(state)).collect();
        trail.marked.sort_unstable();
        trail.marked.dedup();
    }
    Ok(trail)
}

/// The scene's size; if it is endless, grown to `margin` past itself and all of `places`.
fn covering(
    scene: &impl Scene,
    places: impl IntoIterator<Item = Point>,
    margin: usize,
) -> (usize, usize) {
    if !scene.style().endless {
        return scene.size();
    }
    let (width, height) = places.into_iter().fold(scene.size(), |(width, height), at| {
        (width.max(at.x.max(0) as usize + 1), height.max(at.y.max(0) as usize + 1))
    });
    (width + margin, height + margin)
}
