//! Chooses how to search the maze, by how many loops it has.
//!
//! A usual maze has few, and [`portals`] shrinks it to the walks between its gates. That takes a
//! search from each gate. In an open ring each of those searches would cover every tile. So if they
//! would take more work than one pass over the map, the [`tiles`] themselves are searched first, with
//! as much work as that.
//!
//! # Why it is exact
//! Either way finds the fewest steps.

mod portals;
mod tiles;

use std::cell::OnceCell;

use maps::Network;
use search::Halt;
use sleigh::Meter;
use sleigh::prelude::*;

use crate::parse::{Donut, END};
use portals::Portals;
use tiles::Tiles;

pub struct Maze<'a> {
    donut: &'a Donut,
    /// A quick guess at the network's nodes. In an open ring it saves making the network.
    likely_nodes: u64,
    network: OnceCell<Network>,
    portals: OnceCell<Result<Portals<'a>>>,
}

impl<'a> Maze<'a> {
    pub fn of(donut: &'a Donut) -> Self {
        // A network has at most two nodes for each loop and for each gate.
        let likely_nodes = 2 * (loops(&donut.map) + donut.gates.len() as u64);
        Self { donut, likely_nodes, network: OnceCell::new(), portals: OnceCell::new() }
    }

    /// The fewest steps from `AA` to `ZZ`, if an inner portal goes down by `descent` levels.
    pub fn fewest_steps(&self, descent: i32) -> Result<Option<u64>> {
        if let Some(result) = self.by_tiles(self.likely_nodes, descent) {
            return result;
        }
        let network = self.network.get_or_init(|| {
            let places = self.donut.gates.iter().map(|gate| gate.at).collect_vec();
            Network::of(&self.donut.map, |tile| tile == b'.', &places)
        });
        let nodes = network.nodes() as u64;
        if nodes > self.likely_nodes
            && let Some(result) = self.by_tiles(nodes, descent)
        {
            return result;
        }
        let portals = self.portals.get_or_init(|| Portals::of(self.donut, network));
        portals.as_ref().map_err(Error::clone)?.fewest_steps(descent)
    }

    /// The result tile by tile, unless a search from each gate over so many `nodes` is less work.
    fn by_tiles(&self, nodes: u64, descent: i32) -> Option<Result<Option<u64>>> {
        let work = nodes * self.donut.gates.len() as u64;
        if work <= self.donut.map.cells().len() as u64 {
            return None;
        }
        let limit = work.min(Meter::states().limit());
        match Tiles::of(self.donut, descent).search().limit(limit).bfs() {
            Err(Halt::Limit(_)) => None,
            Err(halt) => Some(Err(halt.into())),
            Ok(route) => Some(Ok(route.map(|route| route.cost))),
        }
    }
}

/// About how many loops a map has. A tree has one tile more than it has pairs of neighbours, and each
/// further pair closes a loop. Each separate piece of floor makes the count too low by one.
fn loops(map: &Grid<u8>) -> u64 {
    let (tiles, mut loops) = (map.cells(), 0);
    // The sum over a chunk fits in a byte, so the compiler makes vector code of the inner loop.
    let from = |first: usize| tiles[first..].chunks(96);
    for ((here, right), below) in from(0).zip(from(1)).zip(from(map.width())) {
        let mut sum = 0_i8;
        for ((&here, &right), &below) in here.iter().zip(right).zip(below) {
            let pairs = i8::from(right == b'.') + i8::from(below == b'.');
            sum = sum.wrapping_add(if here == b'.' { pairs - 1 } else { 0 });
        }
        loops += i64::from(sum);
    }
    loops.max(0) as u64
}

/// The gate and the level that a jump from `gate` leads to, if there is one.
#[inline]
fn jump(donut: &Donut, (gate, level): (usize, u32), descent: i32) -> Option<(usize, u32)> {
    let beyond =
        level.wrapping_add_signed(if donut.gates[gate].is_outer { -descent } else { descent });
    // The two gates of a portal differ only in the lowest bit of their numbers.
    (gate > END && beyond as usize <= donut.gates.len().pow(2)).then_some((gate ^ 1, beyond))
}
