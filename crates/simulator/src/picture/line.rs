//! The cells that a move passes.

use grid::Point;
use itertools::Itertools;
use sleigh::scene::Pose;

use crate::Step;

/// Each pair of touching cells on the way from one step to the next. A jump has none.
pub fn walked(from: &Step, to: &Step) -> impl Iterator<Item = (Point, Point)> {
    let line = from.at.line_to(to.at).filter(|_| !to.is_jump).into_iter().flatten();
    let cells = to.path.clone().unwrap_or_else(|| std::iter::once(from.at).chain(line).collect());
    cells.into_iter().tuple_windows()
}

/// The pose in which a move is made. One with a path of its own may be another piece's.
pub fn pose_of(from: &Step, to: &Step) -> Pose {
    if to.path.is_some() { to.pose } else { from.pose }
}

/// Whether the player looks different after a move, which is then marked on the map.
pub fn changes_pose(from: &Step, to: &Step) -> bool {
    pose_of(from, to).tint != to.pose.tint && !to.is_jump
}
