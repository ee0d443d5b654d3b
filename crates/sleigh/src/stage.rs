//! A [`Scene`] without its types: the plain data that pictures and the simulator show.
//!
//! Every scene is a [`Stage`]. A puzzle needs nothing else from this module.

use scene::{Footage, Method, Move, Scene, Style, find_trail};

pub use scene::{Board, Choice, Step, Trail};

use crate::{Error, Result};

/// What can be done with any [`Scene`].
///
/// A game is a list of moves, each given by its place among the moves that were possible. The first
/// move may be one from any start, and so also chooses the start.
pub trait Stage {
    /// See [`Scene::style`].
    fn presentation(&self) -> Style;

    /// See [`Scene::size`].
    fn extent(&self) -> (usize, usize);

    /// The game after `moves`.
    fn play(&self, moves: &[usize]) -> Result<Round>;

    /// The route that `method` finds from where `moves` lead.
    fn route(&self, moves: &[usize], method: Method) -> Result<Option<Trail>>;

    /// The map at the start, large enough for `trail`.
    fn map(&self, trail: Option<&Trail>) -> Result<Board>;

    /// Runs `method` and records it. A search that spends its budget is recorded that far.
    #[cfg(feature = "record")]
    fn record(&self, method: Method) -> Result<recorder::Recording> {
        Err(Error::Other(format!("this stage cannot record {}", method.title())))
    }

    /// What the recorder works from.
    #[doc(hidden)]
    fn footage(&self, _method: Method) -> Footage<'_> {
        #[cfg(feature = "record")]
        return Footage::Recorded(self.record(_method).map(|recording| Box::new(recording) as _));
        #[cfg(not(feature = "record"))]
        Footage::Recorded(Err(Error::Other("this stage cannot be recorded".into())))
    }
}

/// A game in progress.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Round {
    /// The map as it is now.
    pub board: Board,
    /// The route so far.
    pub trail: Trail,
    /// The legal moves. There are none once the game is won or lost.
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
        let game = Game::after(self, moves)?;
        let trail = Trail::along(self, &game.starts, &game.states);
        let player = &game.states[moves.len()];
        let offer = |Move { mut choice, from, .. }| {
            // A key would seem to move the player, who is shown at another start.
            if self.place(&from) != self.place(player) {
                choice.action.label =
                    format!("from {}: {}", self.place(&from), choice.action.label);
                choice.action.key = None;
            }
            choice
        };
        Ok(Round {
            board: Board::around(self, player, trail.cost())?,
            trail,
            choices: Move::all(self, game.next_from()).into_iter().map(offer).collect(),
            facts: self.facts(player),
            won: self.is_goal(player),
        })
    }

    fn route(&self, moves: &[usize], method: Method) -> Result<Option<Trail>> {
        find_trail(self, Game::after(self, moves)?.next_from(), method, &mut ())
    }

    fn map(&self, trail: Option<&Trail>) -> Result<Board> {
        Board::under(self, trail)
    }

    #[cfg(feature = "record")]
    fn record(&self, method: Method) -> Result<recorder::Recording> {
        recorder::record(self.footage(method), method)
    }

    fn footage(&self, _: Method) -> Footage<'_> {
        Footage::Live(self)
    }
}

/// The states that a list of moves leads through.
struct Game<State> {
    starts: Vec<State>,
    /// A start, then the state after each move.
    states: Vec<State>,
}

impl<State: Clone> Game<State> {
    fn after(scene: &impl Scene<State = State>, moves: &[usize]) -> Result<Self> {
        let mut starts = Vec::from_iter(scene.starts());
        // No route is better than a start that is a goal, so that game is won at once.
        if let Some(goal) = starts.iter().find(|start| scene.is_goal(start)) {
            starts = vec![goal.clone()];
        }
        let first = starts.first().ok_or(Error::NoAnswer("there is no way to begin"))?;
        let mut game = Self { states: vec![first.clone()], starts };
        for (turn, &choice) in moves.iter().enumerate() {
            let chosen = Move::all(scene, game.next_from()).into_iter().nth(choice);
            let illegal = || Error::Other(format!("move {} is not allowed", turn + 1));
            let Move { from, to, .. } = chosen.ok_or_else(illegal)?;
            game.states[turn] = from;
            game.states.push(to);
        }
        Ok(game)
    }

    /// The states from which the next move may be made.
    fn next_from(&self) -> &[State] {
        match self.states.len() {
            1 => &self.starts,
            count => &self.states[count - 1..],
        }
    }
}

/// A stage that offers other searches than its style names.
pub(crate) struct WithMethods<'a> {
    pub stage: Box<dyn Stage + 'a>,
    pub methods: &'static [Method],
}

impl Stage for WithMethods<'_> {
    fn presentation(&self) -> Style {
        let mut style = self.stage.presentation();
        style.methods = self.methods;
        style
    }

    fn extent(&self) -> (usize, usize) {
        self.stage.extent()
    }

    fn play(&self, moves: &[usize]) -> Result<Round> {
        self.stage.play(moves)
    }

    fn route(&self, moves: &[usize], method: Method) -> Result<Option<Trail>> {
        self.stage.route(moves, method)
    }

    fn map(&self, trail: Option<&Trail>) -> Result<Board> {
        self.stage.map(trail)
    }

    #[cfg(feature = "record")]
    fn record(&self, method: Method) -> Result<recorder::Recording> {
        self.stage.record(method)
    }

    fn footage(&self, method: Method) -> Footage<'_> {
        self.stage.footage(method)
    }
}
