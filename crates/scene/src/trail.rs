//! A route in the words of its scene.

use grid::Point;
use search::{Cost, Route};

use crate::{Action, Game, Piece, Pose, Scene};

/// A route in the words of its scene.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trail {
    /// The start, then a step for each move.
    pub steps: Vec<Step>,
    /// Places to mark besides, such as those on any best route.
    pub marked: Vec<Point>,
}

/// Where a move led.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Step {
    /// The move's place among those that were possible; 0 for the start.
    pub choice: usize,
    /// The move's name.
    pub label: String,
    /// Where it ended.
    pub at: Point,
    /// The cost of the route so far.
    pub cost: Cost,
    /// How the player looks after it.
    pub pose: Pose,
    /// Whether the move was a jump. See [`Scene::is_jump`].
    pub is_jump: bool,
    /// The cells that the move passed, if the scene says. See [`Scene::path`].
    pub path: Option<Vec<Point>>,
    /// The pieces after it.
    pub pieces: Vec<Piece>,
    /// The facts after it. See [`Scene::facts`].
    pub facts: Vec<(&'static str, String)>,
}

/// A move that can be made.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Choice {
    /// Its name and key.
    pub action: Action,
    /// Where it begins, which is not where the player is if another piece moves.
    pub from: Point,
    /// Where it leads.
    pub to: Point,
    /// What it costs.
    pub cost: Cost,
}

impl Trail {
    /// The cost of the whole route.
    pub fn cost(&self) -> Cost {
        self.steps.last().map_or(0, |step| step.cost)
    }

    /// The trail through `states`, which follow each other by legal moves. The first of them is
    /// one of `starts`, and the first move is numbered among the moves from all of those.
    #[doc(hidden)]
    pub fn along<S: Scene>(scene: &S, starts: &[S::State], route: &Route<S::State>) -> Self {
        Game::among(scene, starts.to_vec()).follow(route)
    }

    /// Marks the places of `states`.
    #[doc(hidden)]
    pub fn mark<'a, S: Scene<State: 'a>>(
        &mut self,
        scene: &S,
        states: impl Iterator<Item = &'a S::State>,
    ) {
        self.marked = states.map(|state| scene.place(state)).collect();
        self.marked.sort_unstable();
        self.marked.dedup();
    }
}
