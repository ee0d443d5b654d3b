//! A ready-made scene for any problem that takes place on a grid of characters.

use std::borrow::Borrow;
use std::fmt;

use grid::{Direction, Grid, Point};
use search::{Cost, Problem};

use crate::scene::look::glyph_of;
use crate::scene::{Action, Key, Now, Paint, Piece, Scene, Style, Tile};

/// How the usual characters look, unless a legend says otherwise.
const USUAL: [Tile; 5] = [
    Tile::WALL,
    Tile::new(b' ', "outside", Paint::Wall),
    Tile::FLOOR,
    Tile::new(b'S', "start", Paint::Start),
    Tile::new(b'E', "end", Paint::Goal),
];

/// A problem that [`Rules::drawn_on`](crate::Rules::drawn_on) has drawn on a map.
pub struct OnMap<'a, P: Problem> {
    pub(crate) problem: P,
    pub(crate) map: Box<dyn Borrow<Grid<u8>> + 'a>,
    pub(crate) place: fn(&P::State) -> Point,
    pub(crate) legend: Vec<Tile>,
    pub(crate) style: Style,
    /// Cells that look other than their character says.
    pub(crate) landmarks: Vec<Piece>,
    pub(crate) build_up: Vec<Point>,
    pub(crate) refusal: Refusal<'a, P::State>,
    pub(crate) remark: Remark<'a, P::State>,
    pub(crate) pieces: Listing<'a, P::State, Piece>,
}

impl<P: Problem> fmt::Debug for OnMap<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("OnMap").field("map", self.map()).finish_non_exhaustive()
    }
}

/// Says why a state has no move in a direction.
type Refusal<'a, State> = Box<dyn Fn(&State, Direction) -> Option<String> + 'a>;
type Remark<'a, State> = Box<dyn Fn(&State) -> Option<String> + 'a>;
type Listing<'a, State, T> = Box<dyn Fn(&State) -> Vec<T> + 'a>;

impl<'a, P: Problem> OnMap<'a, P> {
    pub(crate) fn new(
        problem: P,
        map: impl Borrow<Grid<u8>> + 'a,
        place: fn(&P::State) -> Point,
    ) -> Self {
        Self {
            problem,
            map: Box::new(map),
            place,
            legend: Vec::new(),
            style: Style::default(),
            landmarks: Vec::new(),
            build_up: Vec::new(),
            refusal: Box::new(|_, _| None),
            remark: Box::new(|_| None),
            pieces: Box::new(|_| Vec::new()),
        }
    }

    /// The scene of a problem that has no map. All its states lie on one cell, which is never drawn.
    pub(crate) fn without_map(problem: P) -> Self {
        let mut scene = Self::new(problem, Grid::new(1, 1, b'.'), |_| Point::ORIGIN);
        scene.style.has_map = false;
        scene.style.help = "Choose each move with its button.";
        scene
    }

    pub(crate) fn map(&self) -> &Grid<u8> {
        (*self.map).borrow()
    }

    /// How the cells with this value look.
    pub(crate) fn look_of(&self, cell: u8) -> Tile {
        let glyph = glyph_of(cell);
        match self.legend.iter().chain(&USUAL).find(|tile| tile.glyph == glyph) {
            Some(&known) => known,
            None if cell < b' ' => Tile::new(glyph, "value", Paint::Shaded),
            None => Tile::new(glyph, "ground", Paint::Rough),
        }
    }
}

impl<P: Problem> Scene for OnMap<'_, P> {
    fn size(&self) -> (usize, usize) {
        (self.map().width(), self.map().height())
    }

    fn tile(&self, at: Point, _: Now<P::State>) -> Tile {
        if let Some(landmark) = self.landmarks.iter().find(|landmark| landmark.at == at) {
            return landmark.tile;
        }
        self.look_of(self.map().get(at).copied().unwrap_or(b' '))
    }

    fn place(&self, state: &P::State) -> Point {
        (self.place)(state)
    }

    fn pieces(&self, state: &P::State) -> Vec<Piece> {
        (self.pieces)(state)
    }

    fn action(&self, from: &P::State, to: &P::State) -> Action {
        let action = Action::between(self.place(from), self.place(to));
        Action { key: action.key.filter(|_| self.style.has_map), ..action }
    }

    fn remark(&self, state: &P::State, _: Cost) -> Option<String> {
        (self.remark)(state)
    }

    fn build_up(&self) -> Vec<Point> {
        self.build_up.clone()
    }

    fn refusal(&self, state: &P::State, key: Key) -> Option<String> {
        let Key::Arrow(way) = key else { return None };
        self.map().contains(self.place(state) + way).then(|| (self.refusal)(state, way))?
    }

    fn style(&self) -> Style {
        self.style.clone()
    }
}

impl<P: Problem> Problem for OnMap<'_, P> {
    type State = P::State;

    const ITERATES_MOVES: bool = P::ITERATES_MOVES;

    fn starts(&self) -> impl IntoIterator<Item = P::State> {
        self.problem.starts()
    }

    #[inline]
    fn moves(&self, state: &P::State, go: impl FnMut(P::State, Cost)) {
        self.problem.moves(state, go);
    }

    fn is_goal(&self, state: &P::State) -> bool {
        self.problem.is_goal(state)
    }

    fn estimate(&self, state: &P::State) -> Cost {
        self.problem.estimate(state)
    }

    fn index(&self, state: &P::State) -> Option<usize> {
        self.problem.index(state)
    }

    fn leg(&self, state: &P::State) -> usize {
        self.problem.leg(state)
    }
}
