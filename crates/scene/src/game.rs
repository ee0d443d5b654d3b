//! Playing a scene a move at a time.

use std::collections::HashSet;

use errors::{Error, Result};
use grid::Direction;
use search::{Cost, Route};

use crate::{Choice, Key, Method, Now, Paint, Scene, Step, Trail};

/// A scene after some moves. A move is given by its place among those that were possible. The first
/// may be one from any start, and so also chooses the start.
#[doc(hidden)]
pub struct Game<'a, S: Scene> {
    pub(crate) scene: &'a S,
    /// The states from which the next move may be made: all starts at first, and then just one.
    pub(crate) here: Vec<S::State>,
    steps: Vec<Step>,
    /// The states that have been left, if a route may not repeat one.
    spent: Option<HashSet<S::State>>,
}

/// A [`Choice`] with the states before and after it.
struct Move<State> {
    choice: Choice,
    from: State,
    to: State,
}

impl<'a, S: Scene> Game<'a, S> {
    /// The game after `moves`. Its rules are those of `method`, which may forbid repeats.
    pub fn after(scene: &'a S, moves: &[usize], method: Option<Method>) -> Result<Self> {
        let mut starts = Vec::from_iter(scene.starts());
        // No route is better than a start that is a goal, so that game is won at once.
        if let Some(goal) = starts.iter().find(|start| scene.is_goal(start)) {
            starts = vec![goal.clone()];
        } else if starts.is_empty() {
            return Err(Error::NoAnswer("there is no way to begin"));
        }
        let mut game = Self::among(scene, starts).under(method);
        for (turn, &index) in moves.iter().enumerate() {
            let illegal = || Error::Other(format!("move {} is not allowed", turn + 1));
            game.make(index, game.options().into_iter().nth(index).ok_or_else(illegal)?);
        }
        Ok(game)
    }

    pub(crate) fn among(scene: &'a S, starts: Vec<S::State>) -> Self {
        Self { scene, here: starts, steps: Vec::new(), spent: None }
    }

    pub(crate) fn under(self, method: Option<Method>) -> Self {
        Self { spent: (method == Some(Method::LongestSimple)).then(HashSet::new), ..self }
    }

    /// The player's state. Before the first move it is the first start.
    pub fn player(&self) -> &S::State {
        &self.here[0]
    }

    /// The route so far.
    pub fn trail(&self) -> Trail {
        let start = self.steps.is_empty().then(|| self.step(self.player(), 0));
        Trail { steps: start.into_iter().chain(self.steps.clone()).collect(), marked: Vec::new() }
    }

    /// The moves that can be made.
    pub fn choices(&self) -> Vec<Choice> {
        let offer = |Move { mut choice, from, to }| {
            choice.from = self
                .scene
                .path(&from, &to)
                .and_then(|path| path.first().copied())
                .unwrap_or(choice.from);
            // A key would seem to move the player, who is shown at another start.
            let from = self.scene.place(&from);
            if from != self.scene.place(self.player()) {
                choice.action.label = format!("from {from}: {}", choice.action.label);
                choice.action.key = None;
            }
            choice
        };
        self.options().into_iter().map(offer).collect()
    }

    /// Why `key`, which is not that of any choice, makes no move.
    pub fn refusal(&self, key: Key) -> Option<String> {
        let (scene, player) = (self.scene, self.player());
        let mut is_spent = false;
        scene.moves(player, |to, _| is_spent |= scene.action(player, &to).key == Some(key));
        if is_spent {
            return Some("the route has been there already".into());
        }
        scene.refusal(player, key).or_else(|| match key {
            Key::Arrow(way) => self.obstacle(way),
            Key::Space => None,
        })
    }

    fn obstacle(&self, way: Direction) -> Option<String> {
        let (at, (width, height)) = (self.scene.place(self.player()) + way, self.scene.size());
        let is_past =
            (at.x as usize >= width || at.y as usize >= height) && !self.scene.style().endless;
        if at.x < 0 || at.y < 0 || is_past {
            return Some("the map ends there".into());
        }
        let cost = self.steps.last().map_or(0, |step| step.cost);
        let tile = self.scene.tile(at, Now { cost, player: Some(self.player()) });
        [Paint::Wall, Paint::Locked]
            .contains(&tile.paint)
            .then(|| format!("the {} is in the way", tile.name))
    }

    /// The trail of `route`, which begins where this game stands.
    pub(crate) fn follow(&self, route: &Route<S::State>) -> Trail {
        // Where several moves join the same two states, a longest route has taken the dearest.
        let cheapest = self.rest().through(&route.states, false);
        if cheapest.cost() < route.cost {
            self.rest().through(&route.states, true)
        } else {
            cheapest
        }
    }

    fn through(mut self, states: &[S::State], takes_dearest: bool) -> Trail {
        if states.len() == 1 {
            self.here = states.to_vec();
        }
        // Equal states may look different, so each move goes on from where the last really led.
        for [from, to] in states.array_windows() {
            let moves = self.options().into_iter().enumerate();
            let leading = moves.filter(|(_, one)| one.from == *from && one.to == *to);
            let taken = if takes_dearest {
                leading.max_by_key(|(_, one)| one.choice.cost)
            } else {
                leading.min_by_key(|(_, one)| one.choice.cost)
            };
            let (index, taken) = taken.expect("a problem's moves are the same each time");
            self.make(index, taken);
        }
        self.trail()
    }

    /// A game that begins where this one stands, and keeps its rules.
    pub(crate) fn rest(&self) -> Self {
        Self { spent: self.spent.clone(), ..Self::among(self.scene, self.here.clone()) }
    }

    pub(crate) fn is_spent(&self, state: &S::State) -> bool {
        self.spent.as_ref().is_some_and(|spent| spent.contains(state))
    }

    /// The moves from here. A goal ends the game, so it has none.
    fn options(&self) -> Vec<Move<S::State>> {
        let (scene, mut moves) = (self.scene, Vec::new());
        for from in self.here.iter().filter(|state| !scene.is_goal(state)) {
            scene.moves(from, |to, cost| {
                if !self.is_spent(&to) {
                    let action = scene.action(from, &to);
                    let choice =
                        Choice { action, from: scene.place(from), to: scene.place(&to), cost };
                    moves.push(Move { choice, from: from.clone(), to });
                }
            });
        }
        moves
    }

    fn make(&mut self, index: usize, Move { choice, from, to }: Move<S::State>) {
        if self.steps.is_empty() {
            self.steps.push(self.step(&from, 0));
        }
        let cost = self.steps[self.steps.len() - 1].cost.saturating_add(choice.cost);
        let path = self.scene.path(&from, &to);
        let is_jump = path.is_none() && self.scene.is_jump(&from, &to);
        let label = choice.action.label;
        self.steps.push(Step { choice: index, label, is_jump, path, ..self.step(&to, cost) });
        self.spent.iter_mut().for_each(|spent| _ = spent.insert(from.clone()));
        self.here = vec![to];
    }

    /// The step of a route that starts in `state`.
    fn step(&self, state: &S::State, cost: Cost) -> Step {
        Step {
            choice: 0,
            label: "start".into(),
            at: self.scene.place(state),
            cost,
            pose: self.scene.pose(state),
            is_jump: false,
            path: None,
            pieces: self.scene.pieces(state),
            facts: self.scene.facts(state),
        }
    }
}
