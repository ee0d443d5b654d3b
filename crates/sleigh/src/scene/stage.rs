//! A [`Scene`] without its types, which pictures and the simulator can use for any puzzle.
//!
//! A stage keeps the states that it meets, and hands out numbers in their place. So the games and the
//! searches that can be watched are compiled once, over those numbers, and not again for each puzzle.

use std::cell::RefCell;
use std::fmt;
use std::hash::BuildHasher;

use grid::Point;
use hashbrown::HashTable;
use search::{Cost, Hashing, Route};

use super::{Action, Captions, Key, Now, Piece, Pose, Scene, Searches, Style, Tile};

/// The number of a state on a [`Stage`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StateId(pub u32);

/// A [`Scene`] over numbered states. A method without a comment is the scene's own of that name.
///
/// Equal states may look different, as when they differ in a [`ForShow`](search::ForShow). So a game
/// gets a new number for each state that it meets. A search gets the *shared* number, which is the same
/// for all states that are equal.
#[allow(missing_docs, reason = "`Problem` and `Scene` explain these")]
pub trait Stage {
    /// The searches that the part's rules name.
    fn searches(&self) -> Searches;
    /// The number that `state` shares with all states that equal it.
    fn shared(&self, state: StateId) -> StateId;
    /// Like `moves`, with shared numbers.
    fn shared_moves(&self, from: StateId, go: &mut dyn FnMut(StateId, Cost));
    /// About how much memory the states take that it has met.
    fn bytes(&self) -> u64;

    fn starts(&self) -> Vec<StateId>;
    fn moves(&self, from: StateId) -> Vec<(StateId, Cost)>;
    fn is_goal(&self, state: StateId) -> bool;
    fn estimate(&self, state: StateId) -> Cost;
    fn leg(&self, state: StateId) -> usize;

    fn size(&self) -> (usize, usize);
    fn style(&self) -> Style;
    fn build_up(&self) -> Vec<Point>;
    fn tile(&self, at: Point, cost: Cost, player: Option<StateId>) -> Tile;
    fn place(&self, state: StateId) -> Point;
    fn pose(&self, state: StateId) -> Pose;
    fn pieces(&self, state: StateId) -> Vec<Piece>;
    fn facts(&self, state: StateId) -> Vec<(&'static str, String)>;
    fn barred(&self, state: StateId) -> Vec<(String, String)>;
    fn barred_cells(&self, state: StateId) -> Vec<(Point, String)>;
    fn remark(&self, state: StateId, cost: Cost) -> Option<String>;
    fn labels(&self, state: StateId) -> Vec<(Point, String)>;
    fn refusal(&self, state: StateId, key: Key) -> Option<String>;
    fn carried(&self, from: StateId, to: StateId) -> Vec<Point>;
    fn action(&self, from: StateId, to: StateId) -> Action;
    fn is_jump(&self, from: StateId, to: StateId) -> bool;
    fn path(&self, from: StateId, to: StateId) -> Option<Vec<Point>>;
}

/// A route that a part's rules have found, with the stage that it lies on.
pub struct StagedRoute<'a> {
    /// The stage.
    pub stage: Box<dyn Stage + 'a>,
    /// The route, in shared numbers.
    pub route: Route<StateId>,
    /// Every state on any best route, if the rules looked for them.
    pub on_best: Vec<StateId>,
}

impl fmt::Debug for StagedRoute<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("StagedRoute").field("route", &self.route).finish_non_exhaustive()
    }
}

/// A stage whose type of state is still known.
pub(crate) trait StageOf<State>: Stage {
    /// The shared number of `state`.
    fn number(&self, state: State) -> StateId;
}

/// The stage of a scene.
pub(crate) struct Numbered<'a, S: Scene> {
    scene: S,
    captions: Captions<'a, S::State>,
    searches: Searches,
    /// Each state that has a number, in the order of the numbers.
    states: RefCell<Vec<S::State>>,
    /// The shared numbers, found by the hashes of their states.
    shared: RefCell<HashTable<u32>>,
    hasher: Hashing,
}

impl<'a, S: Scene> Numbered<'a, S> {
    pub fn new(scene: S, searches: Searches, captions: Captions<'a, S::State>) -> Self {
        let (states, shared, hasher) = Default::default();
        Self { scene, captions, searches, states, shared, hasher }
    }

    fn state(&self, StateId(number): StateId) -> S::State {
        self.states.borrow()[number as usize].clone()
    }

    fn ask<T>(&self, state: StateId, question: impl FnOnce(&S, &S::State) -> T) -> T {
        question(&self.scene, &self.states.borrow()[state.0 as usize])
    }

    /// Both kinds of move come here, so that the scene's moves are compiled only once for a stage.
    fn each_move(&self, from: StateId, go: &mut dyn FnMut(S::State, Cost)) {
        let counts_moves = self.searches.counts_moves;
        self.scene
            .moves(&self.state(from), |next, cost| go(next, if counts_moves { 1 } else { cost }));
    }

    fn add(&self, state: S::State) -> StateId {
        let mut states = self.states.borrow_mut();
        states.push(state);
        StateId(states.len() as u32 - 1)
    }
}

impl<S: Scene> StageOf<S::State> for Numbered<'_, S> {
    #[inline(never)]
    fn number(&self, state: S::State) -> StateId {
        let (mut states, mut shared) = (self.states.borrow_mut(), self.shared.borrow_mut());
        let hash = self.hasher.hash_one(&state);
        if let Some(&number) = shared.find(hash, |&number| states[number as usize] == state) {
            return StateId(number);
        }
        states.push(state);
        let number = states.len() as u32 - 1;
        insert(&mut shared, hash, number, &|&number| {
            self.hasher.hash_one(&states[number as usize])
        });
        StateId(number)
    }
}

/// This is not generic, so that the code which grows the table is compiled only once.
fn insert(table: &mut HashTable<u32>, hash: u64, number: u32, hash_of: &dyn Fn(&u32) -> u64) {
    table.insert_unique(hash, number, hash_of);
}

impl<S: Scene> Stage for Numbered<'_, S> {
    fn searches(&self) -> Searches {
        self.searches
    }

    fn shared(&self, state: StateId) -> StateId {
        self.number(self.state(state))
    }

    fn shared_moves(&self, from: StateId, go: &mut dyn FnMut(StateId, Cost)) {
        self.each_move(from, &mut |next, cost| go(self.number(next), cost));
    }

    fn bytes(&self) -> u64 {
        let states = self.states.borrow();
        states.last().map_or(0, |last| states.len() as u64 * search::bytes_of(last) as u64)
    }

    fn starts(&self) -> Vec<StateId> {
        self.scene.starts().into_iter().map(|start| self.add(start)).collect()
    }

    fn moves(&self, from: StateId) -> Vec<(StateId, Cost)> {
        let mut moves = Vec::new();
        self.each_move(from, &mut |next, cost| moves.push((self.add(next), cost)));
        moves
    }

    fn is_goal(&self, state: StateId) -> bool {
        self.ask(state, S::is_goal)
    }

    fn estimate(&self, state: StateId) -> Cost {
        self.ask(state, S::estimate)
    }

    fn leg(&self, state: StateId) -> usize {
        self.ask(state, S::leg)
    }

    fn size(&self) -> (usize, usize) {
        self.scene.size()
    }

    fn style(&self) -> Style {
        let mut style = self.scene.style();
        style.unit = self.captions.unit.unwrap_or(style.unit);
        style.help = self.captions.help.unwrap_or(style.help);
        style
    }

    fn build_up(&self) -> Vec<Point> {
        self.scene.build_up()
    }

    fn tile(&self, at: Point, cost: Cost, player: Option<StateId>) -> Tile {
        let states = self.states.borrow();
        self.scene.tile(at, Now { cost, player: player.map(|player| &states[player.0 as usize]) })
    }

    fn place(&self, state: StateId) -> Point {
        self.ask(state, S::place)
    }

    fn pose(&self, state: StateId) -> Pose {
        self.ask(state, S::pose)
    }

    fn pieces(&self, state: StateId) -> Vec<Piece> {
        self.ask(state, S::pieces)
    }

    fn facts(&self, state: StateId) -> Vec<(&'static str, String)> {
        let state = self.state(state);
        let mut facts = self.scene.facts(&state);
        facts.extend(self.captions.facts(&state));
        facts
    }

    fn barred(&self, state: StateId) -> Vec<(String, String)> {
        self.ask(state, S::barred)
    }

    fn barred_cells(&self, state: StateId) -> Vec<(Point, String)> {
        self.ask(state, S::barred_cells)
    }

    fn remark(&self, state: StateId, cost: Cost) -> Option<String> {
        self.scene.remark(&self.state(state), cost)
    }

    fn labels(&self, state: StateId) -> Vec<(Point, String)> {
        self.ask(state, S::labels)
    }

    fn carried(&self, from: StateId, to: StateId) -> Vec<Point> {
        self.scene.carried(&self.state(from), &self.state(to))
    }

    fn refusal(&self, state: StateId, key: Key) -> Option<String> {
        self.scene.refusal(&self.state(state), key)
    }

    fn action(&self, from: StateId, to: StateId) -> Action {
        let (from, to) = (self.state(from), self.state(to));
        let mut action = self.scene.action(&from, &to);
        if let Some(name) = &self.captions.move_name {
            action.label = name(&from, &to);
        }
        action
    }

    fn is_jump(&self, from: StateId, to: StateId) -> bool {
        self.scene.is_jump(&self.state(from), &self.state(to))
    }

    fn path(&self, from: StateId, to: StateId) -> Option<Vec<Point>> {
        self.scene.path(&self.state(from), &self.state(to))
    }
}
