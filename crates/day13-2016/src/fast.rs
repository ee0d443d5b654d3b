//! A breadth-first search that remembers only its last two rings.
//!
//! A *ring* is the set of cells that are the same number of steps from the start. The next ring is
//! the open cells beside this one, less those of the ring before:
//!
//! ```text
//! #3#3#     The cells beside ring 2 are the 1s and the 3s.
//! #2#2#     Without ring 1, they are ring 3.
//! #101#
//! ```
//!
//! So the search needs no table of the cells that it has seen, which in an endless office could
//! have no fixed size. A ring is a short sorted list.
//!
//! # Why it is exact
//! Every step can be taken back, so the rings of two neighbours differ by one at most. They cannot
//! be the same ring, because each step changes whether `x + y` is even. A neighbour that is not in
//! the ring before is therefore in the next.

use sleigh::Meter;
use sleigh::prelude::*;

use crate::parse::Office;
use crate::{CUT_OFF, START_IS_WALL, TARGET_IS_WALL};

/// A cell has `x` in its high half and `y` in its low half, because one word is quick to compare.
type Cell = u64;

const ONE_COLUMN: Cell = 1 << 32;

pub fn fewest_steps(office: &Office, x: u64, y: u64) -> Result<u64> {
    let (mut rings, target) = (Rings::new(office)?, x * ONE_COLUMN + y);
    if !is_open(office, target) {
        return Err(TARGET_IS_WALL);
    }
    while !rings.current.is_empty() {
        if rings.current.contains(&target) {
            return Ok(rings.steps);
        }
        rings.advance()?;
    }
    Err(CUT_OFF)
}

pub fn cells_within(office: &Office, steps: u64) -> Result<u64> {
    let (mut rings, mut cells) = (Rings::new(office)?, 1);
    while rings.steps < steps && !rings.current.is_empty() {
        rings.advance()?;
        cells += rings.current.len() as u64;
    }
    Ok(cells)
}

#[inline]
fn is_open(office: &Office, cell: Cell) -> bool {
    let (x, y) = (cell / ONE_COLUMN, cell % ONE_COLUMN);
    // This is the puzzle's polynomial, with one product instead of three.
    let sum = (x + y) * (x + y + 1) + 2 * x + office.number;
    sum.count_ones().is_multiple_of(2)
}

struct Rings<'a> {
    office: &'a Office,
    /// The steps from the start to the current ring.
    steps: u64,
    previous: Vec<Cell>,
    current: Vec<Cell>,
    /// This is kept only to use its memory again.
    next: Vec<Cell>,
    meter: Meter,
}

impl<'a> Rings<'a> {
    fn new(office: &'a Office) -> Result<Self> {
        let start = ONE_COLUMN + 1;
        if !is_open(office, start) {
            return Err(START_IS_WALL);
        }
        let (previous, current, next) = (Vec::new(), vec![start], Vec::new());
        Ok(Self { office, steps: 0, previous, current, next, meter: Meter::states() })
    }

    fn advance(&mut self) -> Result<()> {
        let Self { office, previous, current, next, .. } = self;
        next.clear();
        let mut visit = |cell: Cell| {
            if is_open(office, cell) && previous.binary_search(&cell).is_err() {
                next.push(cell);
            }
        };
        for &cell in current.iter() {
            if cell >= ONE_COLUMN {
                visit(cell - ONE_COLUMN);
            }
            if !cell.is_multiple_of(ONE_COLUMN) {
                visit(cell - 1);
            }
            visit(cell + 1);
            visit(cell + ONE_COLUMN);
        }
        next.sort_unstable();
        next.dedup();
        std::mem::swap(previous, current);
        std::mem::swap(current, next);
        self.steps += 1;
        self.meter.spend(self.current.len() as u64)
    }
}
