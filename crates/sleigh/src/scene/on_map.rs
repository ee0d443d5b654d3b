//! A ready-made scene for any problem that takes place on a grid of characters.

use std::borrow::Borrow;

use grid::{Direction, Grid, Point};
use search::{Cost, Problem};

use crate::scene::{Key, Now, Paint, Piece, Scene, Style, Tile};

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
    pub(crate) pieces: Listing<'a, P::State, Piece>,
    pub(crate) facts: Vec<(&'static str, Fact<'a, P::State>)>,
}

/// Says why a state has no move in a direction.
type Refusal<'a, State> = Box<dyn Fn(&State, Direction) -> Option<String> + 'a>;
type Listing<'a, State, T> = Box<dyn Fn(&State) -> Vec<T> + 'a>;
type Fact<'a, State> = Box<dyn Fn(&State) -> String + 'a>;

impl<P: Problem> OnMap<'_, P> {
    pub(crate) fn map(&self) -> &Grid<u8> {
        (*self.map).borrow()
    }

    /// How the cells with this character look.
    pub(crate) fn look_of(&self, glyph: u8) -> Tile {
        let known = self.legend.iter().chain(&USUAL).find(|tile| tile.glyph == glyph);
        known.copied().unwrap_or(Tile::new(glyph, "ground", Paint::Rough))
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
        self.look_of(match self.map().get(at) {
            Some(&digit @ 0..=9) => b'0' + digit,
            Some(&glyph) if glyph.is_ascii_graphic() || glyph == b' ' => glyph,
            Some(_) => b'?',
            None => b' ',
        })
    }

    fn place(&self, state: &P::State) -> Point {
        (self.place)(state)
    }

    fn pieces(&self, state: &P::State) -> Vec<Piece> {
        (self.pieces)(state)
    }

    fn facts(&self, state: &P::State) -> Vec<(&'static str, String)> {
        self.facts.iter().map(|(name, fact)| (*name, fact(state))).collect()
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
