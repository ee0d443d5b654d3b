//! The cells that a move passes.

use grid::Point;
use itertools::Itertools;
use sleigh::stage::Step;

/// Each pair of touching cells on the way from one step to the next. A jump has none.
pub fn walked(from: &Step, to: &Step) -> impl Iterator<Item = (Point, Point)> {
    let line = from.at.line_to(to.at).filter(|_| !to.is_jump);
    std::iter::once(from.at).chain(line.into_iter().flatten()).tuple_windows()
}
