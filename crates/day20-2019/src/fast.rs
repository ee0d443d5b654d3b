//! Chooses how to search the maze, by how many loops it has.
//!
//! A usual maze has few, and [`portals`] shrinks it to the walks between its gates. That takes a
//! search from each gate. In an open ring each of those searches would cover every tile, so it is
//! cheaper to search the [`tiles`] themselves, level by level. That is tried first, for as long as it is
//! the cheaper way.
//!
//! # Why it is exact
//! Either way finds the fewest steps, so the choice changes only the time.

mod portals;
mod tiles;

use std::cell::OnceCell;

use search::Halt;
use sleigh::Meter;
use sleigh::prelude::*;

use crate::parse::{Donut, END};
use portals::Portals;
use tiles::Tiles;

pub struct Maze<'a> {
    donut: &'a Donut,
    /// About how many nodes the searches from all gates would visit.
    shrinking: u64,
    portals: OnceCell<Result<Portals<'a>>>,
}

impl<'a> Maze<'a> {
    pub fn of(donut: &'a Donut) -> Self {
        // A network has at most two nodes for each loop and for each gate.
        let gates = donut.gates.len() as u64;
        Self { donut, shrinking: gates * 2 * (loops(&donut.map) + gates), portals: OnceCell::new() }
    }

    /// The fewest steps from `AA` to `ZZ`, if an inner portal goes down by `descent` levels.
    pub fn fewest_steps(&self, descent: i32) -> Result<Option<u64>> {
        if self.shrinking > self.donut.map.cells().len() as u64 {
            let limit = self.shrinking.min(Meter::states().limit());
            match Tiles::of(self.donut, descent).search().limit(limit).bfs() {
                Err(Halt::Limit(_)) => {}
                route => return Ok(route?.map(|route| route.cost)),
            }
        }
        let portals = self.portals.get_or_init(|| Portals::of(self.donut));
        portals.as_ref().map_err(Error::clone)?.fewest_steps(descent)
    }
}

/// About how many loops a map has. A tree has one tile more than it has pairs of neighbours, and each
/// further pair closes a loop.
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
