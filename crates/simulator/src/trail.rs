//! A route in the words of its scene.

use grid::Point;
use search::Cost;
use sleigh::scene::{Action, Piece, Pose, Stage, StateId};

/// A route in the words of its scene.
#[derive(Clone, Debug)]
pub struct Trail {
    /// The start, then a step for each move.
    pub steps: Vec<Step>,
    /// Places to mark besides, such as those on any best route.
    pub marked: Vec<Point>,
}

/// Where a move led.
#[derive(Clone, Debug)]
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
    /// Whether the move was a jump.
    pub is_jump: bool,
    /// The cells that the move passed, if the scene says.
    pub path: Option<Vec<Point>>,
    /// The pieces after it.
    pub pieces: Vec<Piece>,
    /// The facts after it.
    pub facts: Vec<(&'static str, String)>,
}

/// A move that can be made.
#[derive(Clone, Debug)]
pub struct Choice {
    /// Its name and key.
    pub action: Action,
    /// Where it begins, which is not where the player is if another piece moves.
    pub from: Point,
    /// Where it leads.
    pub to: Point,
    /// The pieces that it takes along.
    pub carried: Vec<Point>,
    /// What it costs.
    pub cost: Cost,
}

impl Trail {
    /// The cost of the whole route.
    pub fn cost(&self) -> Cost {
        self.steps.last().map_or(0, |step| step.cost)
    }

    /// Marks the places of `states`.
    pub(crate) fn mark<'a>(
        &mut self,
        stage: &dyn Stage,
        states: impl Iterator<Item = &'a StateId>,
    ) {
        self.marked = states.map(|&state| stage.place(state)).collect();
        self.marked.sort_unstable();
        self.marked.dedup();
    }
}
