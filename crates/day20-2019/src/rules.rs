//! The puzzle as a search problem.

use sleigh::prelude::*;

use crate::parse::{Donut, END, START};
use crate::{NO_ROUTE, NO_WAY_UP};

impl Donut {
    /// The gate and level that the portal at `gate` leads to. An inner one goes down by `descent`.
    fn jump(&self, gate: usize, level: i32, descent: i32) -> Option<(usize, i32)> {
        let level = if self.gates[gate].is_outer { level - descent } else { level + descent };
        let deepest = self.gates.len().pow(2) as i32;
        let twin = if gate.is_multiple_of(2) { gate + 1 } else { gate - 1 };
        (gate != START && gate != END && (0..=deepest).contains(&level)).then_some((twin, level))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Walker {
    pub at: Point,
    pub level: i32,
}

pub struct Walk<'a> {
    pub donut: &'a Donut,
    /// How many levels an inner portal goes down: none in part 1, and one in part 2.
    pub descent: i32,
    /// The number of the gate on each labelled tile.
    pub gates: FastMap<Point, usize>,
}

impl Problem for Walk<'_> {
    type State = Walker;

    fn starts(&self) -> impl IntoIterator<Item = Walker> {
        [Walker { at: self.donut.gates[START].at, level: 0 }]
    }

    fn moves(&self, &Walker { at, level }: &Walker, mut go: impl FnMut(Walker, Cost)) {
        for next in at.neighbours() {
            if self.donut.map.get(next) == Some(&b'.') {
                go(Walker { at: next, level }, 1);
            }
        }
        if let Some(&gate) = self.gates.get(&at)
            && let Some((twin, level)) = self.donut.jump(gate, level, self.descent)
        {
            go(Walker { at: self.donut.gates[twin].at, level }, 1);
        }
    }

    fn is_goal(&self, walker: &Walker) -> bool {
        walker.at == self.donut.gates[END].at && walker.level == 0
    }

    fn index(&self, walker: &Walker) -> Option<usize> {
        (walker.at, walker.level).index_on(&self.donut.map)
    }
}

fn walk(donut: &Donut, descent: i32) -> Rules<'_, Walk<'_>> {
    let gates = donut.gates.iter().map(|gate| gate.at).zip(0..).collect();
    Rules::fewest_moves(Walk { donut, descent, gates }).drawn()
}

pub fn rules1(donut: &Donut) -> Result<impl Answer> {
    Ok(walk(donut, 0).or(NO_ROUTE))
}

pub fn rules2(donut: &Donut) -> Result<impl Answer> {
    Ok(walk(donut, 1).or(NO_WAY_UP))
}
