//! Shrinks the maze to the walks between its gates, so that a move goes from one label to the next.
//!
//! A state is then a gate and a level, and A* searches those. Its estimate is the steps that it
//! takes to climb back to the top level.
//!
//! # Why it is exact
//! A best route takes a shortest walk from each gate to the next. The crate's header proves how
//! deep it can go, and [`Portals::least_climb`] says why the estimate is never too high.

use maps::Network;
use sleigh::prelude::*;

use crate::parse::{Donut, END, Gate, START};

pub struct Portals<'a> {
    gates: &'a [Gate],
    /// For each gate, the next ones that can be reached on foot, and the steps.
    walks: Vec<Vec<(usize, u64)>>,
}

impl<'a> Portals<'a> {
    pub fn of(Donut { map, gates }: &'a Donut) -> Self {
        let places = gates.iter().map(|gate| gate.at).collect_vec();
        Self { gates, walks: Network::of(map, |tile| tile == b'.', &places).neighbours() }
    }

    /// The fewest steps from `AA` to `ZZ`, if an inner portal goes down by `descent` levels.
    pub fn fewest_steps(&self, descent: i32) -> Result<Option<u64>> {
        let (count, climb) = (self.gates.len(), self.least_climb());
        let levels = &(0..=count.pow(2) as i32);
        let moves = |&(gate, level): &(usize, i32)| {
            // The two gates of a portal differ only in the lowest bit of their numbers.
            let beyond = if self.gates[gate].is_outer { level - descent } else { level + descent };
            let jump = (gate > END && levels.contains(&beyond)).then_some(((gate ^ 1, beyond), 1));
            self.walks[gate].iter().map(move |&(to, steps)| ((to, level), steps)).chain(jump)
        };
        let maze = search::weighted([(START, 0)], moves)
            .to(|&state| state == (END, 0))
            // The first jump upwards may be right at hand, so only the later ones count.
            .guided(|&(_, level)| (level as u64).saturating_sub(1) * climb)
            .indexed(|&(gate, level)| (level as usize).checked_mul(count)?.checked_add(gate));
        Ok(maze.search().astar()?.map(|route| route.cost))
    }

    /// The fewest steps from one jump upwards to the end of the next.
    ///
    /// A jump upwards starts at an outer gate. It usually ends at an inner one, from which the
    /// route must cross the ring to jump up again. No such crossing is shorter than the shortest
    /// walk from an inner gate to an outer one, so this number is never too high.
    fn least_climb(&self) -> u64 {
        const JUMP: u64 = 1;
        let portals = self.gates[END + 1..].as_chunks().0;
        if portals.iter().any(|[a, b]| a.is_outer && b.is_outer) {
            // This portal ends at an outer gate, so the route need not cross at all.
            return JUMP;
        }
        let inner_gates = self.gates.iter().positions(|gate| !gate.is_outer);
        let walks = inner_gates.flat_map(|gate| &self.walks[gate]);
        let crossings = walks.filter(|&&(to, _)| self.gates[to].is_outer);
        let shortest_crossing = crossings.map(|&(_, steps)| steps).min().unwrap_or(0);
        shortest_crossing + JUMP
    }
}
