//! The tuned solver: keep every cell where the expedition can be as a bit, a column to a word.
//!
//! # The method
//! A breadth-first search would handle each reachable cell in turn. This solver handles them all at
//! once. In each minute it spreads the set of reachable cells by one step, and then removes those
//! that a blizzard is on. With a column in one word, spreading up and down is two shifts, and
//! spreading sideways is an OR with the words on either side.
//!
//! ```text
//!   now        spread      blizzards     a minute later
//!   .....      ..o..       ..>..         .....
//!   ..o..      .ooo.       ...v.         .oo..
//!   .....      ..o..       <....         ..o..
//! ```
//!
//! The blizzards are never moved. Those that blow right are, after `t` minutes, exactly where the
//! columns `t` places to the left were at the start, so the solver reads its tables at an offset. It
//! calls that offset the *drift*. [`low`] does all this for valleys whose columns fit in a word, and
//! [`tall`] for the rest.
//!
//! # Why it is exact
//! The set holds every reachable cell, so the first minute at which it touches the far gate is the
//! earliest. Arriving early never hurts, because one can wait in a gate, so the legs are solved one
//! after the other.
//!
//! Waiting also means that the set can only grow from one period of the weather to the next. Once a
//! whole period changes nothing, no later one will, and that proves that there is no route.

mod low;
mod tall;

use fearless_simd::{dispatch, u32x8, u64x4};
use grid::Point;
use sleigh::{Meter, Result, Vectors};

use self::low::Low;
use self::tall::Tall;
use crate::{NO_ROUTE, Valley};

/// The work budget, in cells times minutes. Crossing the largest valley takes about a tenth of this.
const BUDGET: u64 = 500_000_000_000;

/// The minute at which the first leg ends, and the last of `legs`.
pub fn arrivals(valley: &Valley, legs: u8) -> (Result<u64>, Result<u64>) {
    match valley.height {
        ..=32 => up_to_32_rows::arrivals(valley, legs),
        33..=64 => up_to_64_rows::arrivals(valley, legs),
        _ => any_rows::arrivals(valley, legs),
    }
}

/// [`travel`] with one kind of [`Reach`], at every vector level. Each has a module to itself,
/// since the compiler works on modules in parallel.
macro_rules! kernel {
    ($module:ident, $reach:ty) => {
        mod $module {
            use super::*;

            #[inline(never)]
            pub fn arrivals(valley: &Valley, legs: u8) -> (Result<u64>, Result<u64>) {
                let level = Vectors::current().level();
                dispatch!(level, simd => travel(valley, legs, <$reach>::new(simd, valley)))
            }
        }
    };
}

kernel!(up_to_32_rows, Low<_, u32x8<_>>);
kernel!(up_to_64_rows, Low<_, u64x4<_>>);
kernel!(any_rows, Tall<_>);

/// The cells where the expedition can be.
trait Reach {
    type Cells: PartialEq;

    /// Empties the set, for a leg that enters the inside at `first` and leaves it at `last`.
    fn begin(&mut self, first: Cell, last: Cell);

    /// Moves on to the minute with this drift. Returns whether the leg's last cell is reached.
    fn advance(&mut self, drift: Drift) -> bool;

    fn cells(&self) -> Self::Cells;
}

/// A column and row of the inside.
type Cell = (usize, usize);

/// How far the blizzards have moved, modulo the valley's width and height.
#[derive(Clone, Copy)]
struct Drift {
    across: usize,
    down: usize,
}

#[inline(always)]
fn travel(valley: &Valley, legs: u8, mut reach: impl Reach) -> (Result<u64>, Result<u64>) {
    let mut meter = Meter::new(BUDGET, "cell-minutes");
    let (mut first, mut last) = (Ok(0), Ok(0));
    for leg in 0..legs {
        let Ok(departure) = last else { break };
        last = cross(valley, &mut reach, leg, departure, &mut meter);
        if leg == 0 {
            first = last.clone();
        }
    }
    (first, last)
}

#[inline(always)]
fn cross(
    valley: &Valley,
    reach: &mut impl Reach,
    leg: u8,
    departure: u64,
    meter: &mut Meter,
) -> Result<u64> {
    let Valley { width, height, .. } = *valley;
    let (from, to) = valley.gates(leg);
    let beside = |gate: Point| (gate.x as usize, gate.y.clamp(0, height as i32 - 1) as usize);
    reach.begin(beside(from), beside(to));

    let (period, mut minute) = (valley.period(), departure as usize);
    loop {
        let (a_period_ago, end_of_period) = (reach.cells(), minute + period);
        while minute < end_of_period {
            // A spell is a run of minutes in which neither drift wraps round, so that the inner
            // loop needs no division and no test for that.
            let (across, down) = ((minute + 1) % width, (minute + 1) % height);
            let spell = (width - across).min(height - down).min(end_of_period - minute);
            meter.spend(spell as u64 * (width * height) as u64)?;
            for later in 0..spell {
                if reach.advance(Drift { across: across + later, down: down + later }) {
                    // That is minute `minute + later + 1`; one more step leads into the gate.
                    return Ok((minute + later + 2) as u64);
                }
            }
            minute += spell;
        }
        if reach.cells() == a_period_ago {
            return Err(NO_ROUTE);
        }
    }
}
