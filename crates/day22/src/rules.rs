//! The puzzle as a search problem.

use grid::{Direction, Point};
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
        match 3 - self as u8 - tool as u8 {
            0 => Tool::Neither,
            1 => Tool::Torch,
            _ => Tool::ClimbingGear,
        }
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
    /// The columns whose states are numbered: those where the search spends its time.
    columns: usize,
}

impl Problem for Rescue {
    type State = Rescuer;

    fn starts(&self) -> impl IntoIterator<Item = Rescuer> {
        let start = Rescuer { at: Point::ORIGIN, tool: Tool::Torch };
        self.cave.region(start.at).allows(start.tool).then_some(start)
    }

    #[inline]
    fn moves(&self, &Rescuer { at, tool }: &Rescuer, mut go: impl FnMut(Rescuer, Cost)) {
        let cave = self.cave.up_to(at + Point::new(1, 1));
        let mut open = 0_u8;
        for (bit, next) in at.neighbours().into_iter().enumerate() {
            open |= u8::from(cave.get(next).is_some_and(|region| region.allows(tool))) << bit;
        }
        let other = cave[at].other_than(tool);
        drop(cave);

        // One loop over the open ways is cheaper than four branches that nobody can predict.
        while open != 0 {
            go(Rescuer { at: at + Direction::ALL[open.trailing_zeros() as usize], tool }, STEP);
            open &= open - 1;
        }
        go(Rescuer { at, tool: other }, CHANGE);
    }

    #[inline]
    fn is_goal(&self, rescuer: &Rescuer) -> bool {
        *rescuer == Rescuer { at: self.target, tool: Tool::Torch }
    }

    #[inline]
    fn estimate(&self, &Rescuer { at, tool }: &Rescuer) -> Cost {
        at.distance(self.target) * STEP + if tool == Tool::Torch { 0 } else { CHANGE }
    }

    /// The search may well go past the numbered columns; those states are hashed.
    #[inline]
    fn index(&self, &Rescuer { at, tool }: &Rescuer) -> Option<usize> {
        let (x, y) = (at.x as usize, at.y as usize);
        (x < self.columns).then_some((y * self.columns + x) * 3 + tool as usize)
    }
}

impl Rescue {
    pub fn new(scan: &Scan) -> Self {
        let Point { x, y } = scan.target;
        Self {
            cave: Cave::new(*scan),
            target: scan.target,
            columns: (x + (x + y) / 5 + 16) as usize,
        }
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
