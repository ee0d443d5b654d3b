//! A route in the words of its scene.

use grid::Point;
use search::Cost;

use crate::scene::{Action, Pose, Scene};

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
}

/// A move that can be made.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Choice {
    /// Its name and key.
    pub action: Action,
    /// Where it leads.
    pub to: Point,
    /// What it costs.
    pub cost: Cost,
}

impl Choice {
    /// The moves from `state`, each with the state after it. A goal ends the game, so it has none.
    pub(super) fn all<S: Scene>(scene: &S, state: &S::State) -> Vec<(Self, S::State)> {
        let mut choices = Vec::new();
        if !scene.is_goal(state) {
            scene.moves(state, |next, cost| {
                let (action, to) = (scene.action(state, &next), scene.place(&next));
                choices.push((Self { action, to, cost }, next));
            });
        }
        choices
    }
}

impl Trail {
    /// The cost of the whole route.
    pub fn cost(&self) -> Cost {
        self.steps.last().map_or(0, |step| step.cost)
    }

    /// The trail through `states`, which follow each other by legal moves.
    pub(crate) fn along<S: Scene>(scene: &S, states: &[S::State]) -> Self {
        let step = |choice, label, cost, state| {
            let (at, pose) = (scene.place(state), scene.pose(state));
            Step { choice, label, at, cost, pose }
        };
        let mut steps = vec![step(0, "start".into(), 0, &states[0])];
        let mut cost: Cost = 0;
        for [from, to] in states.array_windows() {
            let leading = Choice::all(scene, from).into_iter().enumerate();
            let taken =
                leading.filter(|(_, (_, next))| next == to).min_by_key(|(_, (c, _))| c.cost);
            let (index, (choice, _)) = taken.expect("a problem's moves are the same each time");
            cost = cost.saturating_add(choice.cost);
            steps.push(step(index, choice.action.label, cost, to));
        }
        Self { steps, marked: Vec::new() }
    }
}
