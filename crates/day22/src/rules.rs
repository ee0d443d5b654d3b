//! The puzzle as a search problem.

use grid::Point;
use itertools::iproduct;
use puzzle::{Part, Result, Worked};
use search::{Cost, Problem};

use crate::cave::{Cave, Region};
use crate::{Scan, WET_MOUTH};

pub const STEP: Cost = 1;
pub const CHANGE: Cost = 7;

/// What is held. Each has the number of the region that forbids it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tool {
    Neither = Region::Rocky as isize,
    Torch = Region::Wet as isize,
    ClimbingGear = Region::Narrow as isize,
}

impl Region {
    #[inline]
    pub fn allows(self, tool: Tool) -> bool {
        self as usize != tool as usize
    }

    /// The one allowed choice besides `tool`.
    #[inline]
    fn other_than(self, tool: Tool) -> Tool {
        [Tool::Neither, Tool::Torch, Tool::ClimbingGear][3 - self as usize - tool as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rescuer {
    pub at: Point,
    pub tool: Tool,
}

pub struct Rescue {
    pub cave: Cave,
    pub target: Point,
}

impl Problem for Rescue {
    type State = Rescuer;

    fn starts(&self) -> impl IntoIterator<Item = Rescuer> {
        let start = Rescuer { at: Point::ORIGIN, tool: Tool::Torch };
        self.cave.region(start.at).allows(start.tool).then_some(start)
    }

    #[inline]
    fn moves(&self, &Rescuer { at, tool }: &Rescuer, mut go: impl FnMut(Rescuer, Cost)) {
        for next in at.neighbours() {
            if next.x >= 0 && next.y >= 0 && self.cave.region(next).allows(tool) {
                go(Rescuer { at: next, tool }, STEP);
            }
        }
        go(Rescuer { at, tool: self.cave.region(at).other_than(tool) }, CHANGE);
    }

    #[inline]
    fn is_goal(&self, rescuer: &Rescuer) -> bool {
        *rescuer == Rescuer { at: self.target, tool: Tool::Torch }
    }

    #[inline]
    fn estimate(&self, &Rescuer { at, tool }: &Rescuer) -> Cost {
        at.distance(self.target) * STEP + if tool == Tool::Torch { 0 } else { CHANGE }
    }

    /// Numbers the columns where the search spends its time. It may go further: those are hashed.
    #[inline]
    fn index(&self, &Rescuer { at, tool }: &Rescuer) -> Option<usize> {
        let columns = self.target.x + (self.target.x + self.target.y) / 5 + 16;
        (at.x < columns)
            .then(|| (at.y as usize * columns as usize + at.x as usize) * 3 + tool as usize)
    }
}

impl Rescue {
    pub fn new(scan: &Scan) -> Self {
        Self { cave: Cave::new(*scan), target: scan.target }
    }

    pub fn work(&self, part: Part) -> Result<Worked> {
        if part == Part::One {
            let rectangle = iproduct!(0..=self.target.y, 0..=self.target.x);
            let risks = rectangle.map(|(y, x)| self.cave.region(Point::new(x, y)) as u64);
            return Ok(Worked::new(risks.sum::<u64>()));
        }
        // Any two regions share a tool, so only a wet mouth leaves no route.
        let route = puzzle::search(self).astar()?.ok_or(WET_MOUTH)?;
        Worked::new(route.cost).along(self, &route)
    }
}
