//! The tuned solver: find the byte that blocks the last route by running time backwards.
//!
//! # The method
//! A search after each byte would do the same work again and again. So with every byte in place,
//! fill all that the start can reach. Then take the bytes away, last first. Whenever that frees a
//! cell beside the filled area, the fill goes on from there, so no cell is filled twice.
//!
//! Part 1 is one breadth-first search, by [`maps::steps_between`]. Reading the list would take longer
//! than both parts, so [`points`] does that with vector instructions.
//!
//! # Why it is exact
//! After each removal, the filled cells are those that the start can reach before that byte falls. So
//! the first removal that lets the fill reach the exit is that of the byte which blocks the last route.

mod points;

use sleigh::prelude::*;

pub use points::plain_points;

/// The state of a cell is one of these, or else the number of the first byte on it.
const FREE: u32 = u32::MAX;
const FILLED: u32 = u32::MAX - 1;
const OUTSIDE: u32 = u32::MAX - 2;

/// The fewest steps from corner to corner, round the `fallen` bytes.
pub fn fewest_steps(fallen: &[Point], side: usize) -> Option<u64> {
    let is_hit = Grid::marking(side, side, fallen.iter().copied());
    maps::steps_between(&is_hit, |is_hit| !is_hit, &[Point::ORIGIN, is_hit.corner()])[0][1]
}

/// The first of the `bytes` that leaves no route. They must all fall within the memory.
pub fn first_to_block(bytes: &[Point], side: usize) -> Option<Point> {
    // A margin above, below and between the rows spares the fill a test for the edge.
    let row = side + 1;
    let beside = |cell: usize| [cell - row, cell - 1, cell + 1, cell + row];
    let (start, end) = (row, side * row + side - 1);
    let mut cells = vec![OUTSIDE; row * (side + 2)];
    cells[row..].chunks_mut(row).take(side).for_each(|cells| cells[..side].fill(FREE));
    let cell_of = |at: &Point| start + at.y as usize * row + at.x as usize;
    let last_first = || bytes.iter().map(cell_of).enumerate().rev();
    last_first().for_each(|(number, cell)| cells[cell] = number as u32);

    let mut pending = Vec::new();
    let mut fill_reaches_end = |cells: &mut [u32], from: usize| {
        cells[from] = FILLED;
        pending.push(from);
        while let Some(cell) = pending.pop() {
            for next in beside(cell) {
                if cells[next] == FREE {
                    cells[next] = FILLED;
                    pending.push(next);
                }
            }
        }
        cells[end] == FILLED
    };
    if cells[start] == FREE && fill_reaches_end(&mut cells, start) {
        return None;
    }
    for (number, cell) in last_first() {
        if cells[cell] == number as u32 {
            cells[cell] = FREE;
            let is_reached =
                cell == start || beside(cell).iter().any(|&next| cells[next] == FILLED);
            if is_reached && fill_reaches_end(&mut cells, cell) {
                return Some(bytes[number]);
            }
        }
    }
    unreachable!("an empty memory has a route")
}
