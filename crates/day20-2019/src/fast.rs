//! The tuned solver: shrink the maze to the walks between its gates, and run A* over those.
//!
//! # The method
//! A *gate* is a tile with a label. A state is a gate and a level, and most moves are a walk and the
//! jump after it. The estimate is the steps that it takes to climb back to the top level.
//!
//! Listing the walks takes a search from each gate. In a large open ring each of those covers every
//! tile, and each gate has a walk to every other. Such a maze spends the budget, and is left to the
//! rules.
//!
//! # Why it is exact
//! A best route takes a shortest walk from each gate to the next. The crate's header proves how
//! deep it can go, and [`least_climb`] says why the estimate is never too high.

use std::cell::RefCell;

use maps::Network;
use sleigh::Meter;
use sleigh::prelude::*;

use crate::parse::{Donut, END, Gate, START};

/// The nodes that the searches from all gates may visit. A usual maze needs a few hundred.
const MAX_NODES: u64 = 5_000_000;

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
    /// It is `None` if listing the walks spends the budget.
    pub fn of(donut @ Donut { map, gates }: &'a Donut) -> Option<Self> {
        let places = gates.iter().map(|gate| gate.at).collect_vec();
        let network = Network::of(map, |tile| tile == b'.', &places);
        let (mut walks, mut meter) = (Vec::new(), Meter::new(MAX_NODES, "states"));
        for (found, nodes) in (0..gates.len()).map(network.searcher()) {
            meter.spend(nodes).ok()?;
            walks.push(found);
        }
        let is_stop =
            (0..gates.len()).map(|gate| gate == END || network.passages(gate).count() > 1);
        Some(Self { donut, is_stop: is_stop.collect(), climb: least_climb(gates, &walks), walks })
    }

    /// The fewest steps from `AA` to `ZZ`, if an inner portal goes down by `descent` levels. It is
    /// `None` if the search spends the budget.
    pub fn fewest_steps(&self, descent: i32, no_route: Error) -> Option<Result<u64>> {
        let meter = RefCell::new(Meter::states());
        let route = Levels { portals: self, descent, meter: &meter }.search().astar().ok()?;
        // A spent meter has cut the search short, so its result means nothing.
        meter.borrow_mut().spend(0).ok()?;
        Some(route.map(|route| route.cost).ok_or(no_route))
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

/// The gate and the level that a jump from `gate` leads to, if there is one.
#[inline]
fn jump(donut: &Donut, (gate, level): (usize, u32), descent: i32) -> Option<(usize, u32)> {
    let beyond =
        level.wrapping_add_signed(if donut.gates[gate].is_outer { -descent } else { descent });
    // The two gates of a portal differ only in the lowest bit of their numbers.
    (gate > END && beyond as usize <= donut.gates.len().pow(2)).then_some((gate ^ 1, beyond))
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
