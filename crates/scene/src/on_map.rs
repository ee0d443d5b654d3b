//! A ready-made scene for any problem that takes place on a grid of characters.

use grid::{Grid, Point};
use search::{Cost, Problem};

use crate::{Now, Paint, Scene, Style, Tile};

/// How the usual characters look, unless a legend says otherwise.
const USUAL: [Tile; 5] = [
    Tile::new(b'#', "wall", Paint::Wall),
    Tile::new(b' ', "outside", Paint::Wall),
    Tile::new(b'.', "floor", Paint::Floor),
    Tile::new(b'S', "start", Paint::Start),
    Tile::new(b'E', "end", Paint::Goal),
];

/// A problem, drawn on a map that does not change.
#[doc(hidden)]
pub struct OnMap<'a, P: Problem> {
    pub problem: P,
    pub map: &'a Grid<u8>,
    pub place: fn(&P::State) -> Point,
    pub legend: Vec<Tile>,
    pub style: Style,
}

impl<P: Problem> Scene for OnMap<'_, P> {
    fn size(&self) -> (usize, usize) {
        (self.map.width(), self.map.height())
    }

    fn tile(&self, at: Point, _: Now<P::State>) -> Tile {
        let glyph = match self.map.get(at) {
            Some(&digit @ 0..=9) => b'0' + digit,
            Some(&glyph) if glyph.is_ascii_graphic() || glyph == b' ' => glyph,
            Some(_) => b'?',
            None => b' ',
        };
        let known = self.legend.iter().chain(&USUAL).find(|tile| tile.glyph == glyph);
        known.copied().unwrap_or(Tile::new(glyph, "ground", Paint::Rough))
    }

    fn place(&self, state: &P::State) -> Point {
        (self.place)(state)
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
