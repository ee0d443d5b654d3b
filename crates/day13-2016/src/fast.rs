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
    Rings::new(office)?.steps_to(x * ONE_COLUMN + y)
}

pub fn cells_within(office: &Office, steps: u64) -> Result<u64> {
    Rings::new(office)?.cells_within(steps)
}

/// Both answers. The search for the target goes on from the last ring that was counted, if the target
/// cannot be any nearer.
pub fn both(office: &Office, x: u64, y: u64, steps: u64) -> (Result<u64>, Result<u64>) {
    match Rings::new(office) {
        Ok(mut rings) if x.abs_diff(1) + y.abs_diff(1) >= steps => {
            match rings.cells_within(steps) {
                Ok(cells) => (rings.steps_to(x * ONE_COLUMN + y), Ok(cells)),
                spent => (fewest_steps(office, x, y), spent),
            }
        }
        _ => (fewest_steps(office, x, y), cells_within(office, steps)),
    }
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
        let [previous, mut current, next] = [(); 3].map(|()| Vec::with_capacity(32));
        current.push(start);
        Ok(Self { office, steps: 0, previous, current, next, meter: Meter::states() })
    }

    fn steps_to(&mut self, target: Cell) -> Result<u64> {
        if !is_open(self.office, target) {
            return Err(TARGET_IS_WALL);
        }
        while !self.current.is_empty() {
            if self.current.contains(&target) {
                return Ok(self.steps);
            }
            self.advance()?;
        }
        Err(CUT_OFF)
    }

    fn cells_within(&mut self, steps: u64) -> Result<u64> {
        let mut cells = 1;
        while self.steps < steps && !self.current.is_empty() {
            self.advance()?;
            cells += self.current.len() as u64;
        }
        Ok(cells)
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
