//! The puzzle as a search problem.

use grid::Point;
use search::{Cost, Problem};

use crate::Input;

pub struct Walk<'a> {
    pub yard: &'a Input,
    /// What a step into a drift costs.
    pub drift: Cost,
}

impl Problem for Walk<'_> {
    type State = Point;

    fn starts(&self) -> impl IntoIterator<Item = Point> {
        [self.yard.start]
    }

    fn moves(&self, at: &Point, mut go: impl FnMut(Point, Cost)) {
        for next in at.neighbours() {
            match self.yard.cells.get(next) {
                None | Some(b'#') => {}
                Some(b'~') => go(next, self.drift),
                Some(_) => go(next, 1),
            }
        }
    }

    fn is_goal(&self, at: &Point) -> bool {
        *at == self.yard.end
    }

    // These two are optional: they only make the search faster.
    fn estimate(&self, at: &Point) -> Cost {
        at.distance(self.yard.end)
    }

    fn index(&self, at: &Point) -> Option<usize> {
        self.yard.cells.index_of(*at)
    }
}
