//! Shrinks the maze to the walks between its gates. Most moves are then a walk and the jump after it.
//!
//! A state is then a gate and a level, and A* searches those. Its estimate is the steps that it
//! takes to climb back to the top level.
//!
//! # Why it is exact
//! A best route takes a shortest walk from each gate to the next. The crate's header proves how
//! deep it can go, and [`least_climb`] says why the estimate is never too high.

use std::cell::RefCell;

use maps::Network;
use sleigh::Meter;
use sleigh::prelude::*;

use super::jump;
use crate::parse::{Donut, END, Gate, START};

/// For each gate, the next ones that can be reached on foot, and the steps.
type Walks = Vec<Vec<(usize, u64)>>;

pub struct Portals<'a> {
    donut: &'a Donut,
    walks: Walks,
    /// Whether a route has reason to reach a gate and not jump: it is the end, or a walk can go on past it.
    is_stop: Vec<bool>,
    climb: u64,
}

impl<'a> Portals<'a> {
    /// The landmarks of `network` are the gates.
    pub fn of(donut @ Donut { gates, .. }: &'a Donut, network: &Network) -> Result<Self> {
        let is_stop =
            (0..gates.len()).map(|gate| gate == END || network.passages(gate).count() > 1);
        let (mut walks, mut meter) = (Vec::new(), Meter::many_states());
        for (found, nodes) in (0..gates.len()).map(network.searcher()) {
            meter.spend(nodes)?;
            walks.push(found);
        }
        Ok(Self { donut, is_stop: is_stop.collect(), climb: least_climb(gates, &walks), walks })
    }

    pub fn fewest_steps(&self, descent: i32) -> Result<Option<u64>> {
        let meter = RefCell::new(Meter::many_states());
        let route = Levels { portals: self, descent, meter: &meter }.search().astar()?;
        // A spent meter has cut the search short, so its result means nothing.
        meter.borrow_mut().spend(0)?;
        Ok(route.map(|route| route.cost))
    }
}

struct Levels<'a> {
    portals: &'a Portals<'a>,
    descent: i32,
    /// It counts moves, as a state may have over a thousand.
    meter: &'a RefCell<Meter>,
}

impl Problem for Levels<'_> {
    type State = (usize, u32);

    fn starts(&self) -> impl IntoIterator<Item = (usize, u32)> {
        [(START, 0)]
    }

    #[inline]
    fn moves(&self, &(gate, level): &(usize, u32), mut go: impl FnMut((usize, u32), Cost)) {
        let Portals { donut, walks, is_stop, .. } = self.portals;
        if self.meter.borrow_mut().spend(walks[gate].len() as u64).is_err() {
            return;
        }
        for &(to, steps) in &walks[gate] {
            if is_stop[to] {
                go((to, level), steps);
            }
            if let Some(beyond) = jump(donut, (to, level), self.descent) {
                go(beyond, steps + 1);
            }
        }
        // Jumping straight back changes the level if both gates are on the same side of the ring.
        if donut.gates[gate].is_outer == donut.gates[gate ^ 1].is_outer
            && let Some(beyond) = jump(donut, (gate, level), self.descent)
        {
            go(beyond, 1);
        }
    }

    #[inline]
    fn is_goal(&self, &state: &(usize, u32)) -> bool {
        state == (END, 0)
    }

    #[inline]
    fn estimate(&self, &(gate, level): &(usize, u32)) -> Cost {
        // At an outer gate, the first jump upwards is right at hand.
        let climbs = level.saturating_sub(self.portals.donut.gates[gate].is_outer.into());
        u64::from(climbs) * self.portals.climb
    }

    #[inline]
    fn index(&self, &(gate, level): &(usize, u32)) -> Option<usize> {
        (level as usize).checked_mul(self.portals.walks.len())?.checked_add(gate)
    }
}

/// A lower bound on the steps from one jump upwards to the end of the next.
///
/// A jump upwards starts at an outer gate. It usually ends at an inner one, from which the route
/// must cross the ring to jump up again. No such crossing is shorter than the shortest walk from an
/// inner gate to an outer one, so this number is never too high.
fn least_climb(gates: &[Gate], walks: &Walks) -> u64 {
    const JUMP: u64 = 1;
    let portals = gates[END + 1..].as_chunks().0;
    if portals.iter().any(|[a, b]| a.is_outer && b.is_outer) {
        // This portal ends at an outer gate, so the route need not cross at all.
        return JUMP;
    }
    let inner_gates = gates.iter().positions(|gate| !gate.is_outer);
    let crossings =
        inner_gates.flat_map(|gate| &walks[gate]).filter(|&&(to, _)| gates[to].is_outer);
    crossings.map(|&(_, steps)| steps).min().unwrap_or(0) + JUMP
}
