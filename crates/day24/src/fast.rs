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
//!                          next minute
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
//!
//! A period can be as long as the width times the height. So if it is long and a leg is slow, the
//! solver tries that leg with only the sideways blizzards, and then with only the vertical ones.
//! Their periods are short, and what they block alone stays blocked among all the blizzards.

mod low;
mod tall;

use fearless_simd::{Simd, dispatch};
use grid::Point;
use sleigh::{Meter, Result, Vectors};

use self::low::Low;
use self::tall::Tall;
use crate::{NO_ROUTE, Valley};

/// The work budget, in cells times minutes. Crossing the largest valley takes about a tenth of this.
const BUDGET: u64 = 500_000_000_000;

/// A leg that has taken this many times the sum of the valley's sides may have no end.
const PATIENCE: usize = 4;

/// The minute at which the first leg ends, and that at which the last does.
type Arrivals = (Result<u64>, Result<u64>);

pub fn arrivals(valley: &Valley, legs: u8) -> Arrivals {
    metered(valley, legs, &mut Meter::new(BUDGET, "cell-minutes"))
}

fn metered(valley: &Valley, legs: u8, meter: &mut Meter) -> Arrivals {
    match valley.height {
        ..=32 => up_to_32_rows::arrivals(valley, legs, meter),
        33..=64 => up_to_64_rows::arrivals(valley, legs, meter),
        _ => any_rows::arrivals(valley, legs, meter),
    }
}

/// Fails if the blizzards of one axis alone are enough to block a leg.
#[cold]
fn check_each_axis(valley: &Valley, leg: u8, meter: &mut Meter) -> Result<()> {
    [*b"^v", *b"<>"].into_iter().try_for_each(|calmed| {
        // One leg, as the first, shows whether there is a way at any time.
        metered(&valley.without(calmed, leg), 1, meter).0.map(drop)
    })
}

/// [`travel`] with one kind of [`Reach`], at every vector level. Each has a module to itself,
/// since the compiler works on modules in parallel.
macro_rules! kernel {
    ($module:ident, $reach:ty) => {
        mod $module {
            use super::*;

            #[inline(never)]
            pub fn arrivals(valley: &Valley, legs: u8, meter: &mut Meter) -> Arrivals {
                dispatch!(Vectors::current().level(), simd => with(simd, valley, legs, meter))
            }

            #[inline(always)]
            fn with<S: Simd>(simd: S, valley: &Valley, legs: u8, meter: &mut Meter) -> Arrivals {
                travel(valley, legs, <$reach>::new(simd, valley), meter)
            }
        }
    };
}

kernel!(up_to_32_rows, Low<S, S::u32s>);
kernel!(up_to_64_rows, Low<S, S::u64s>);
kernel!(any_rows, Tall<S>);

/// The cells where the expedition can be.
trait Reach {
    type Cells: PartialEq;

    /// Empties the set, for a leg that enters the inside at `first` and leaves it at `last`.
    fn begin(&mut self, first: Cell, last: Cell);

    /// Moves through a spell of `minutes`, the first of which has this drift. If the leg's last cell
    /// is reached, it stops, and says after how many of them.
    fn advance(&mut self, drift: Drift, minutes: usize) -> Option<usize>;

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
fn travel(valley: &Valley, legs: u8, mut reach: impl Reach, meter: &mut Meter) -> Arrivals {
    let (mut first, mut last) = (Ok(0), Ok(0));
    for leg in 0..legs {
        let Ok(departure) = last else { break };
        last = cross(valley, &mut reach, leg, departure, meter);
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

    // The set takes a while to fill the valley, and comparing it with one before that is in vain.
    let settling = PATIENCE * (width + height);
    let (mut minute, mut earlier) = (departure as usize, None);
    let mut pause = minute + settling;
    loop {
        while minute < pause {
            // A spell is a run of minutes in which neither drift wraps round, so that the inner
            // loop needs no division and no test for that.
            let (across, down) = ((minute + 1) % width, (minute + 1) % height);
            let spell = (width - across).min(height - down).min(pause - minute);
            meter.spend(spell as u64 * (width * height) as u64)?;
            if let Some(taken) = reach.advance(Drift { across, down }, spell) {
                // One more step leads into the gate.
                return Ok((minute + taken + 1) as u64);
            }
            minute += spell;
        }
        let cells = Some(reach.cells());
        if cells == earlier {
            return Err(NO_ROUTE);
        }
        if earlier.is_none() && valley.period() > 2 * settling {
            check_each_axis(valley, leg, meter)?;
        }
        (earlier, pause) = (cells, pause + valley.period());
    }
}
