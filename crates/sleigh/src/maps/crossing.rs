//! The cheapest way across a grid of costs, by relaxing many cells at once.
//!
//! To *relax* a cell is to lower its best cost so far to what a neighbour offers. Dijkstra's search
//! does that in the one order that needs no repeats, a cell at a time. Here cells are relaxed in a
//! worse order and several times over, but 32 with each vector instruction.
//!
//! A step right or down always leads to the next diagonal, and a step left or up to the one before:
//!
//! ```text
//! the map      its diagonals
//! a b c        a
//! d e f        b d
//! g h i        c e g       e is entered from b or d, and from f or h
//!                f h
//!                  i
//! ```
//!
//! So no cell depends on another of its own diagonal, and a whole diagonal is relaxed from plain
//! slices of the others. A *forward sweep* tries the steps right and down, and a *backward sweep*
//! those left and up. Each looks only at the blocks of cells whose neighbours have changed. The
//! sweeps go to and fro until the diagonals so far are settled, and then take in a few more.
//!
//! # Why it is exact
//! Every cost that is stored is that of a real route, and the sweeps end only when no move would
//! lower any. Costs are 16 bits wide and stop at their maximum. If the goal's has stopped there, or
//! a winding map needs too many sweeps, the plain search in `buckets.rs` gives the answer instead.

mod buckets;
mod diagonals;
mod sweeps;

use fearless_simd::dispatch;
use grid::Grid;

use crate::Vectors;
use sweeps::Sweeps;

/// The least cost from the top left to the bottom right, where a step costs the cell that it
/// enters.
///
/// ```
/// let costs = grid::Grid::from_cells(3, vec![1, 9, 1, 1, 1, 1]);
/// assert_eq!(sleigh::maps::cheapest_crossing(&costs), 3);
/// ```
///
/// # Panics
/// If the grid is empty.
pub fn cheapest_crossing(costs: &Grid<u8>) -> u64 {
    cheapest::<1, 1, 1>(costs).expect("nothing bars the way")
}

/// Like [`cheapest_crossing`], for a route of straight runs of `MIN` to `MAX` steps with a
/// quarter turn after each. It is `None` if no such route fits. `MAX` may be up to 32.
///
/// ```
/// let costs = grid::Grid::new(5, 2, 1);
/// assert_eq!(sleigh::maps::cheapest_in_runs::<1, 3>(&costs), Some(5));
/// assert_eq!(sleigh::maps::cheapest_in_runs::<4, 10>(&costs), None);
/// ```
///
/// # Panics
/// If the grid is empty.
pub fn cheapest_in_runs<const MIN: usize, const MAX: usize>(costs: &Grid<u8>) -> Option<u64> {
    const { assert!(1 <= MIN && MIN <= MAX && MAX <= diagonals::LANES) };
    cheapest::<2, MIN, MAX>(costs)
}

/// A route that must turn has two `TABLES` of costs, for arriving along a row and along a column.
/// Each run starts from the other table. A route that need not turn has one table for both.
fn cheapest<const TABLES: usize, const MIN: usize, const MAX: usize>(
    costs: &Grid<u8>,
) -> Option<u64> {
    assert!(!costs.cells().is_empty(), "the grid is empty");
    let mut memory = Vec::new();
    let sweeps = Sweeps::<TABLES, MIN, MAX>::new(costs, &mut memory);
    let swept = dispatch!(Vectors::current().level(), simd => sweeps.run(simd));
    drop(memory);
    swept.map(u64::from).or_else(|| buckets::cheapest(costs, TABLES, MIN..=MAX))
}
