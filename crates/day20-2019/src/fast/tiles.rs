//! The maze tile by tile, for a breadth-first search.

use sleigh::prelude::*;

use super::jump;
use crate::parse::{Donut, END, START};

/// A state is a tile's place in the map, and a level.
pub struct Tiles<'a> {
    donut: &'a Donut,
    descent: i32,
    /// For each tile, the number of its gate if that is a portal's, and else 0.
    portal_on: Vec<u16>,
    ends: [u32; 2],
}

impl<'a> Tiles<'a> {
    pub fn of(donut: &'a Donut, descent: i32) -> Self {
        let mut portal_on = vec![0; donut.map.cells().len()];
        for gate in END + 1..donut.gates.len() {
            portal_on[tile_of(donut, gate) as usize] = gate as u16;
        }
        Self { donut, descent, portal_on, ends: [START, END].map(|gate| tile_of(donut, gate)) }
    }
}

fn tile_of(Donut { map, gates }: &Donut, gate: usize) -> u32 {
    map.index_of(gates[gate].at).expect("a gate is on the map") as u32
}

impl Problem for Tiles<'_> {
    type State = (u32, u32);

    fn starts(&self) -> impl IntoIterator<Item = (u32, u32)> {
        [(self.ends[0], 0)]
    }

    #[inline]
    fn moves(&self, &(tile, level): &(u32, u32), mut go: impl FnMut((u32, u32), Cost)) {
        let (map, width) = (&self.donut.map, self.donut.map.width() as u32);
        let x = tile % width;
        let beside = [
            tile.wrapping_sub(width),
            tile + width,
            tile - x.min(1),
            tile + (width - 1 - x).min(1),
        ];
        for next in beside {
            if map.cells().get(next as usize) == Some(&b'.') {
                go((next, level), 1);
            }
        }
        if let gate @ 1.. = usize::from(self.portal_on[tile as usize])
            && let Some((twin, level)) = jump(self.donut, (gate, level), self.descent)
        {
            go((tile_of(self.donut, twin), level), 1);
        }
    }

    #[inline]
    fn is_goal(&self, &state: &(u32, u32)) -> bool {
        state == (self.ends[1], 0)
    }

    #[inline]
    fn index(&self, &(tile, level): &(u32, u32)) -> Option<usize> {
        (level as usize).checked_mul(self.portal_on.len())?.checked_add(tile as usize)
    }
}
