//! A route in the words of its scene.

use grid::Point;
use search::Cost;

use crate::{Action, Pose, Scene};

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

/// A [`Choice`] with the states before and after it.
#[doc(hidden)]
pub struct Move<State> {
    pub choice: Choice,
    pub from: State,
    pub to: State,
}

impl<State: Clone> Move<State> {
    /// The moves from each of `states` in turn. A goal ends the game, so it has none.
    pub fn all(scene: &impl Scene<State = State>, states: &[State]) -> Vec<Self> {
        let mut moves = Vec::new();
        for from in states.iter().filter(|state| !scene.is_goal(state)) {
            scene.moves(from, |to, cost| {
                let choice = Choice { action: scene.action(from, &to), to: scene.place(&to), cost };
                moves.push(Self { choice, from: from.clone(), to });
            });
        }
        moves
    }
}

impl Trail {
    /// The cost of the whole route.
    pub fn cost(&self) -> Cost {
        self.steps.last().map_or(0, |step| step.cost)
    }

    /// The trail through `states`, which follow each other by legal moves. The first of them is
    /// one of `starts`, and the first move is numbered among the moves from all of those.
    #[doc(hidden)]
    pub fn along<S: Scene>(scene: &S, starts: &[S::State], states: &[S::State]) -> Self {
        let step = |choice, label, cost, state, is_jump| {
            let (at, pose) = (scene.place(state), scene.pose(state));
            Step { choice, label, at, cost, pose, is_jump }
        };
        let mut steps = vec![step(0, "start".into(), 0, &states[0], false)];
        let (mut here, mut cost): (_, Cost) = (starts, 0);
        for [from, to] in states.array_windows() {
            let moves = Move::all(scene, here).into_iter().enumerate();
            let leading = moves.filter(|(_, one)| one.from == *from && one.to == *to);
            let taken = leading.min_by_key(|(_, one)| one.choice.cost);
            let (index, Move { choice, .. }) =
                taken.expect("a problem's moves are the same each time");
            cost = cost.saturating_add(choice.cost);
            steps.push(step(index, choice.action.label, cost, to, scene.is_jump(from, to)));
            here = std::slice::from_ref(to);
        }
        Self { steps, marked: Vec::new() }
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
