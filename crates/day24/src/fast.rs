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
//! columns `t` places to the left were at the start, so the solver reads its tables at an offset.
//! It calls that offset the *drift*. [`low`] does all this for valleys whose columns fit in a word,
//! and [`tall`] for the rest.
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
mod reach;
mod tall;

use fearless_simd::{Simd, dispatch};
use sleigh::prelude::*;
use sleigh::{Meter, Vectors};

use self::low::Low;
use self::reach::{Drift, Reach};
use self::tall::Tall;
use crate::NO_ROUTE;
use crate::parse::Valley;

/// The work is counted in cells times minutes. The largest valley takes about a tenth of this.
const MAX_WORK: u64 = 500_000_000_000;

/// A leg that has taken this many times the sum of the valley's sides may have no end.
const SETTLING_FACTOR: usize = 4;

/// The minute at which the first leg ends, and that at which the last does.
type Arrivals = (Result<u64>, Result<u64>);

/// Crosses the valley back and forth. Each crossing is a *leg*.
pub fn arrivals(valley: &Valley, legs: u8) -> Arrivals {
    // The weather's period is the least common multiple of the sides.
    let (mut divisor, mut rest) = (valley.width, valley.height);
    while rest > 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    let period = valley.width / divisor * valley.height;
    metered(Trip { valley, legs, period }, &mut Meter::new(MAX_WORK, "cell-minutes"))
}

#[derive(Clone, Copy)]
struct Trip<'a> {
    valley: &'a Valley,
    legs: u8,
    /// After this many minutes the weather repeats.
    period: usize,
}

fn metered(trip: Trip, meter: &mut Meter) -> Arrivals {
    match trip.valley.height {
        ..=32 => up_to_32_rows::arrivals(trip, meter),
        33..=64 => up_to_64_rows::arrivals(trip, meter),
        _ => any_rows::arrivals(trip, meter),
    }
}

/// Fails if the blizzards of one axis alone are enough to block the way from `entrance` to `exit`.
#[cold]
fn check_each_axis(valley: &Valley, [entrance, exit]: [Point; 2], meter: &mut Meter) -> Result<()> {
    for (removed, period) in [(b"^v", valley.width), (b"<>", valley.height)] {
        let map = valley.map.map(|cell| if removed.contains(cell) { b'.' } else { *cell });
        let valley = &Valley { map, entrance, exit, ..*valley };
        // The expedition can wait in the gate, so a start at minute 0 covers every later start.
        metered(Trip { valley, legs: 1, period }, meter).0?;
    }
    Ok(())
}

/// Compiles [`travel`] with one kind of [`Reach`], at every vector level. Each has a module to
/// itself, since the compiler works on modules in parallel.
macro_rules! kernel {
    ($module:ident, $reach:ty) => {
        mod $module {
            use super::*;

            #[inline(never)]
            pub fn arrivals(trip: Trip, meter: &mut Meter) -> Arrivals {
                dispatch!(Vectors::current().level(), simd => with(simd, trip, meter))
            }

            #[inline(always)]
            fn with<S: Simd>(simd: S, trip: Trip, meter: &mut Meter) -> Arrivals {
                travel(trip, <$reach>::new(simd, trip.valley), meter)
            }
        }
    };
}

kernel!(up_to_32_rows, Low<S, S::u32s>);
kernel!(up_to_64_rows, Low<S, S::u64s>);
kernel!(any_rows, Tall<S>);

#[inline(always)]
fn travel(trip: Trip, mut reach: impl Reach, meter: &mut Meter) -> Arrivals {
    let (mut first, mut last) = (Ok(0), Ok(0));
    let mut gates = [trip.valley.entrance, trip.valley.exit];
    for leg in 0..trip.legs {
        let Ok(departure) = last else { break };
        last = cross(trip, &mut reach, gates, departure, meter);
        gates.reverse();
        if leg == 0 {
            first = last.clone();
        }
    }
    (first, last)
}

/// The minute at which a leg between two `gates` ends, if it begins at `departure`.
#[inline(always)]
fn cross(
    Trip { valley, period, .. }: Trip,
    reach: &mut impl Reach,
    gates: [Point; 2],
    departure: u64,
    meter: &mut Meter,
) -> Result<u64> {
    let Valley { width, height, .. } = *valley;
    let beside = |gate: Point| (gate.x as usize, gate.y.clamp(0, height as i32 - 1) as usize);
    reach.begin(beside(gates[0]), beside(gates[1]));

    // The set takes a while to fill the valley, and it cannot repeat before then.
    let settling = SETTLING_FACTOR * (width + height);
    let (mut minute, mut earlier) = (departure as usize, None);
    let mut pause = minute + settling;
    loop {
        while minute < pause {
            // Neither drift wraps round within these minutes, so the inner loop needs no division
            // and no test for that.
            let (across, down) = ((minute + 1) % width, (minute + 1) % height);
            let minutes = (width - across).min(height - down).min(pause - minute);
            meter.spend(minutes as u64 * (width * height) as u64)?;
            if let Some(taken) = reach.advance(Drift { across, down }, minutes) {
                // One more step leads into the gate.
                return Ok((minute + taken + 1) as u64);
            }
            minute += minutes;
        }
        let cells = Some(reach.cells());
        if cells == earlier {
            return Err(NO_ROUTE);
        }
        if earlier.is_none() && period > 2 * settling {
            check_each_axis(valley, gates, meter)?;
        }
        earlier = cells;
        pause += period;
    }
}
