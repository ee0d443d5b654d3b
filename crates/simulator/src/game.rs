//! Playing a scene a move at a time.

mod double_moves;

use std::collections::HashSet;

use grid::{Direction, Point};
use search::{Cost, Route};
use sleigh::scene::{Key, Method, Paint, Stage, StagedRoute, StateId};
use sleigh::{Error, Result};

use crate::{Board, Choice, Step, Trail};
pub use double_moves::DoubleMove;

/// A scene after some moves. A move is given by its place among those that were possible. The first
/// may be one from any start, and so also chooses the start.
#[derive(Clone)]
pub struct Game<'a> {
    pub(crate) stage: &'a dyn Stage,
    /// The states from which the next move may be made: all starts at first, and then just one.
    pub(crate) here: Vec<StateId>,
    /// Which of those the player is shown in. Among starts, it is the first that has a move.
    shown: usize,
    steps: Vec<Step>,
    /// The shared numbers of the states that have been left, if a route may not repeat one.
    visited: Option<HashSet<StateId>>,
}

/// What a player sees of a game.
#[derive(Clone, Debug)]
pub struct Round {
    /// The map as it is now.
    pub board: Board,
    /// The map at a cost of one more, if this one has weather.
    pub forecast: Option<Board>,
    /// The route so far.
    pub trail: Trail,
    /// The legal moves. There are none once the game is won or lost.
    pub choices: Vec<Choice>,
    /// The cells that a piece reaches in two moves, for one click.
    pub double_moves: Vec<DoubleMove>,
    /// Where else the player may start, until the first move is made.
    pub other_starts: Vec<Point>,
    /// The keys that make no move, each with the reason if there is one to give.
    pub refusals: Vec<(Key, String)>,
    /// Other moves that cannot be made, each with its name and the reason.
    pub barred: Vec<(String, String)>,
    /// Cells that can be clicked to no avail, each with the reason.
    pub barred_cells: Vec<(Point, String)>,
    /// Short texts on the map.
    pub labels: Vec<(Point, String)>,
    /// What the scene has to say of this moment.
    pub remark: Option<String>,
    /// The named facts beside the map.
    pub facts: Vec<(&'static str, String)>,
    /// Whether the player is at a goal.
    pub won: bool,
}

#[derive(Clone, Copy)]
struct Move {
    from: StateId,
    to: StateId,
    cost: Cost,
}

impl<'a> Game<'a> {
    /// The game after `moves`, by the rules of the stage's first search.
    pub fn after(stage: &'a dyn Stage, moves: &[usize]) -> Result<Self> {
        let searches = stage.searches();
        let mut starts = stage.starts();
        // No route is better than a start that is a goal, so that game is won at once.
        if let Some(&goal) = starts.iter().find(|&&start| stage.is_goal(start)) {
            starts = vec![goal];
        } else if starts.is_empty() {
            return Err(Error::NoAnswer(searches.no_route));
        }
        let shown = starts.iter().position(|&start| !stage.moves(start).is_empty()).unwrap_or(0);
        let method = searches.methods.first().copied();
        let mut game = Self { shown, ..Self::among(stage, starts, method) };
        for (turn, &index) in moves.iter().enumerate() {
            let illegal = || Error::Other(format!("move {} is not allowed", turn + 1));
            game.make(index, *game.legal_moves().get(index).ok_or_else(illegal)?);
        }
        Ok(game)
    }

    /// A game that has not begun, by the rules of `method`, which may forbid repeats.
    pub(crate) fn among(
        stage: &'a dyn Stage,
        starts: Vec<StateId>,
        method: Option<Method>,
    ) -> Self {
        let visited = (method == Some(Method::LongestSimple)).then(HashSet::new);
        Self { stage, here: starts, shown: 0, steps: Vec::new(), visited }
    }

    /// The trail of a route that a part's rules have found.
    pub fn trail_of(StagedRoute { stage, route, on_best }: &StagedRoute) -> Trail {
        let mut trail = Game::among(&**stage, stage.starts(), None).follow(route);
        trail.mark(&**stage, on_best.iter());
        trail
    }

    /// What the player sees now.
    pub fn round(&self) -> Result<Round> {
        let (stage, player) = (self.stage, self.player());
        let (trail, won) = (self.trail(), stage.is_goal(player));
        let choices: Vec<_> = self.legal_moves().into_iter().map(|one| self.choice(one)).collect();
        let keys = Direction::ALL.map(Key::Arrow).into_iter().chain([Key::Space]);
        let idle =
            keys.filter(|&key| !won && choices.iter().all(|one| one.action.key != Some(key)));
        let starts = self.here.iter().map(|&start| stage.place(start));
        let board = Board::around(stage, player, trail.cost())?;
        let has_weather = board.legend.iter().any(|tile| tile.paint == Paint::Weather);
        let next = || Board::around(stage, player, trail.cost().saturating_add(1));
        Ok(Round {
            board,
            forecast: has_weather.then(next).transpose()?,
            double_moves: self.double_moves(&choices),
            other_starts: starts.filter(|&at| at != stage.place(player)).collect(),
            refusals: idle.filter_map(|key| Some((key, self.refusal(key)?))).collect(),
            barred: if won { Vec::new() } else { stage.barred(player) },
            barred_cells: if won { Vec::new() } else { stage.barred_cells(player) },
            labels: stage.labels(player),
            remark: stage.remark(player, trail.cost()),
            facts: stage.facts(player),
            trail,
            choices,
            won,
        })
    }

    /// The trail of `route`, which begins where this game stands.
    pub(crate) fn follow(&self, route: &Route<StateId>) -> Trail {
        // Where several moves join the same two states, a longest route has taken the dearest.
        let cheapest = self.through(&route.states, false);
        if cheapest.cost() < route.cost { self.through(&route.states, true) } else { cheapest }
    }

    fn through(&self, states: &[StateId], takes_dearest: bool) -> Trail {
        let (stage, visited) = (self.stage, self.visited.clone());
        let here = if states.len() == 1 { states } else { &self.here };
        let mut game = Self { stage, here: here.to_vec(), shown: 0, steps: Vec::new(), visited };
        // Equal states may look different, so each move goes on from where the last really led.
        for &[from, to] in states.array_windows() {
            let moves = game.legal_moves().into_iter().enumerate();
            let leading = moves
                .filter(|(_, one)| stage.shared(one.to) == to && stage.shared(one.from) == from);
            let taken = if takes_dearest {
                leading.max_by_key(|(_, one)| one.cost)
            } else {
                leading.min_by_key(|(_, one)| one.cost)
            };
            let (index, taken) = taken.expect("a problem's moves are the same each time");
            game.make(index, taken);
        }
        game.trail()
    }

    fn player(&self) -> StateId {
        self.here[self.shown]
    }

    fn trail(&self) -> Trail {
        let start = self.steps.is_empty().then(|| self.step(self.player(), 0));
        Trail { steps: start.into_iter().chain(self.steps.clone()).collect(), marked: Vec::new() }
    }

    /// Whether the route has been in the state with this shared number, and may not come back to it.
    pub(crate) fn has_left(&self, state: StateId) -> bool {
        self.visited.as_ref().is_some_and(|visited| visited.contains(&state))
    }

    /// The moves from here. A goal ends the game, so it has none.
    fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        for &from in self.here.iter().filter(|&&state| !self.stage.is_goal(state)) {
            for (to, cost) in self.stage.moves(from) {
                if self.visited.is_none() || !self.has_left(self.stage.shared(to)) {
                    moves.push(Move { from, to, cost });
                }
            }
        }
        moves
    }

    fn choice(&self, Move { from, to, cost }: Move) -> Choice {
        let (stage, place) = (self.stage, self.stage.place(from));
        let mut action = stage.action(from, to);
        // A key would seem to move the player, who is shown at another start.
        if place != stage.place(self.player()) {
            action.label = format!("from {place}: {}", action.label);
            action.key = None;
        } else if self.here.len() > 1 && !stage.style().has_map {
            let number = self.here.iter().take_while(|&&start| start != from).count() + 1;
            action.label = format!("from start {number}: {}", action.label);
        }
        let first = stage.path(from, to).and_then(|path| path.first().copied());
        let carried = stage.carried(from, to);
        Choice { action, from: first.unwrap_or(place), to: stage.place(to), carried, cost }
    }

    /// Why `key`, which is not that of any choice, makes no move.
    fn refusal(&self, key: Key) -> Option<String> {
        let (stage, player) = (self.stage, self.player());
        if stage.moves(player).iter().any(|&(to, _)| stage.action(player, to).key == Some(key)) {
            return Some("the route has been there already".into());
        }
        stage.refusal(player, key).or_else(|| match key {
            Key::Arrow(way) if stage.style().has_map => self.obstacle(way),
            _ => None,
        })
    }

    fn obstacle(&self, way: Direction) -> Option<String> {
        let (at, (width, height)) = (self.stage.place(self.player()) + way, self.stage.size());
        let is_past =
            (at.x as usize >= width || at.y as usize >= height) && !self.stage.style().endless;
        if at.x < 0 || at.y < 0 || is_past {
            return Some("the map ends there".into());
        }
        let cost = self.steps.last().map_or(0, |step| step.cost);
        let tile = self.stage.tile(at, cost, Some(self.player()));
        [Paint::Wall, Paint::Locked]
            .contains(&tile.paint)
            .then(|| format!("the {} is in the way", tile.name))
    }

    fn make(&mut self, index: usize, Move { from, to, cost }: Move) {
        if self.steps.is_empty() {
            self.steps.push(self.step(from, 0));
        }
        let cost = self.steps[self.steps.len() - 1].cost.saturating_add(cost);
        let path = self.stage.path(from, to);
        let is_jump = path.is_none() && self.stage.is_jump(from, to);
        let label = self.stage.action(from, to).label;
        self.steps.push(Step { choice: index, label, is_jump, path, ..self.step(to, cost) });
        if let Some(visited) = &mut self.visited {
            visited.insert(self.stage.shared(from));
        }
        (self.here, self.shown) = (vec![to], 0);
    }

    /// The step of a route that starts in `state`.
    fn step(&self, state: StateId, cost: Cost) -> Step {
        Step {
            choice: 0,
            label: "start".into(),
            at: self.stage.place(state),
            cost,
            pose: self.stage.pose(state),
            is_jump: false,
            path: None,
            pieces: self.stage.pieces(state),
            facts: self.stage.facts(state),
        }
    }
}
