//! The puzzle as a search problem.

mod cave;

use sleigh::prelude::*;

use crate::WET_MOUTH;
use crate::parse::Scan;
pub use cave::{Cave, Region};

const STEP: Cost = 1;
const CHANGE: Cost = 7;

/// What the rescuer holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tool {
    Neither,
    Torch,
    ClimbingGear,
}

impl Region {
    #[inline]
    pub fn allows(self, tool: Tool) -> bool {
        match self {
            Self::Rocky => tool != Tool::Neither,
            Self::Wet => tool != Tool::Torch,
            Self::Narrow => tool != Tool::ClimbingGear,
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
    /// The cave is endless, so only the states in this many columns can have an index. The search
    /// spends most of its time there.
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
        for next in at.neighbours() {
            if next.x >= 0 && next.y >= 0 && self.cave.region(next).allows(tool) {
                go(Rescuer { at: next, tool }, STEP);
            }
        }
        for other in [Tool::Neither, Tool::Torch, Tool::ClimbingGear] {
            if other != tool && self.cave.region(at).allows(other) {
                go(Rescuer { at, tool: other }, CHANGE);
            }
        }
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
        let columns = (x + (x + y) / 5 + 16) as usize;
        Self { cave: Cave::new(*scan), target: scan.target, columns }
    }
}

/// The total risk of the rectangle from the mouth to the target.
pub fn rules1(scan: &Scan) -> Result<u64> {
    let cave = Cave::new(*scan);
    let rectangle = (0..=scan.target.y).cartesian_product(0..=scan.target.x);
    Ok(rectangle.map(|(y, x)| cave.region(Point::new(x, y)) as u64).sum())
}

/// The fewest minutes. Any two regions share a tool, so only a wet mouth leaves no route.
pub fn rules2(scan: &Scan) -> Result<impl Answer> {
    Ok(Rules::cheapest(Rescue::new(scan)).or(WET_MOUTH).drawn())
}
