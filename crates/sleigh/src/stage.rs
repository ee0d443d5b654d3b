//! A [`Scene`] without its types: the plain data that pictures and the simulator show.
//!
//! Every scene is a [`Stage`]. A puzzle needs nothing else from this module.

use grid::Direction;
use scene::{Footage, Game, Key, Method, Paint, Scene, Style};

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

    /// Like [`play`](Self::play), by the rules of `method`, which may forbid repeats.
    #[doc(hidden)]
    fn play_by(&self, moves: &[usize], _method: Option<Method>) -> Result<Round> {
        self.play(moves)
    }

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
    /// The map at a cost of one more, if this one has weather.
    pub forecast: Option<Board>,
    /// The route so far.
    pub trail: Trail,
    /// The legal moves. There are none once the game is won or lost.
    pub choices: Vec<Choice>,
    /// The keys that make no move, each with the reason if there is one to give.
    pub refusals: Vec<(Key, String)>,
    /// See [`Scene::barred`].
    pub barred: Vec<(String, String)>,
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
        self.play_by(moves, self.style().methods.first().copied())
    }

    fn play_by(&self, moves: &[usize], method: Option<Method>) -> Result<Round> {
        let game = Game::after(self, moves, method)?;
        let (player, trail, choices) = (game.player(), game.trail(), game.choices());
        let keys = Direction::ALL.map(Key::Arrow).into_iter().chain([Key::Space]);
        let won = self.is_goal(player);
        let idle =
            keys.filter(|&key| !won && choices.iter().all(|one| one.action.key != Some(key)));
        let board = Board::around(self, player, trail.cost())?;
        let has_weather = board.legend.iter().any(|tile| tile.paint == Paint::Weather);
        let next = || Board::around(self, player, trail.cost().saturating_add(1));
        Ok(Round {
            board,
            forecast: has_weather.then(next).transpose()?,
            trail,
            refusals: idle.filter_map(|key| Some((key, game.refusal(key)?))).collect(),
            barred: if won { Vec::new() } else { self.barred(player) },
            choices,
            facts: self.facts(player),
            won,
        })
    }

    fn route(&self, moves: &[usize], method: Method) -> Result<Option<Trail>> {
        Game::after(self, moves, Some(method))?.route(method, &mut ())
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

/// A stage with another style than its own.
pub(crate) struct Restyled<'a> {
    pub stage: Box<dyn Stage + 'a>,
    pub style: Style,
}

impl Stage for Restyled<'_> {
    fn presentation(&self) -> Style {
        self.style.clone()
    }

    fn extent(&self) -> (usize, usize) {
        self.stage.extent()
    }

    fn play(&self, moves: &[usize]) -> Result<Round> {
        self.stage.play_by(moves, self.style.methods.first().copied()).map_err(
            |error| match error {
                Error::NoAnswer(_) => Error::NoAnswer(self.style.no_route),
                other => other,
            },
        )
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
