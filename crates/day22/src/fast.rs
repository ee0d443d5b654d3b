//! The tuned solver: flood the cave a minute at a time, with a bit for each region and tool.
//!
//! # The method
//! Every step takes one minute, so no priority queue is needed. The solver keeps, for each tool,
//! the set of regions that can have been reached by now. A row of 64 regions is one word, and a
//! minute is a few shifts and masks. For one tool in one row:
//!
//! ```text
//!   reached now                      ...11...
//!   spread left and right            ..1111..
//!   allowed for this tool            11011101
//!   reached a minute later           ...111..
//! ```
//!
//! The set also gains the rows above and below it, and whatever any tool had reached seven minutes
//! earlier, which is a change of tool. The answer is the first minute at which the torch's set has
//! the target. [`terrain`] works out the cave in strips of 64 columns, and [`flood`] spreads
//! through them.
//!
//! # Why it is exact
//! The cave has no edge, and the best route can pass far beyond the target. So the solver proves
//! how far it has to look, with two floods:
//!
//! ```text
//!   M------+-+-------+
//!   |      | |       |     The first flood stays close to the rectangle from the
//!   +------X |       |     mouth M to the target X. Any two regions share a tool,
//!   +--first-+       |     so it does arrive, at some minute T.
//!   |                |
//!   +-----second-----+
//! ```
//!
//! A faster route can only pass regions from which the mouth and the target are fewer than `T`
//! steps away in total. The second flood covers all of those. If it has not arrived before `T`,
//! then `T` is the answer.

mod flood;
mod terrain;

use sleigh::{Meter, Result};

use self::terrain::Terrain;
use crate::WET_MOUTH;
use crate::parse::Scan;

/// How far the first flood may pass the target. Any margin gives the right answer. This one usually
/// finds a good route, which keeps the second flood small.
const FIRST_MARGIN: usize = 16;

/// The cave from the mouth to a little past the target.
pub struct Survey {
    scan: Scan,
    target: (usize, usize),
    near: Terrain,
}

impl Survey {
    pub fn of(scan: &Scan) -> Result<Self> {
        let (x, y) = (scan.target.x as usize, scan.target.y as usize);
        let near = Terrain::of(scan, x + FIRST_MARGIN, y + FIRST_MARGIN)?;
        Ok(Self { scan: *scan, target: (x, y), near })
    }

    pub fn risk(&self) -> u64 {
        self.near.risk(self.target)
    }

    pub fn fewest_minutes(self) -> Result<u64> {
        let Self { scan, target: (x, y), near } = self;
        if near.strips[0].wet[0] & 1 == 1 {
            return Err(WET_MOUTH);
        }
        // The size limit bounds the floods, so they need no budget of their own.
        let mut meter = Meter::new(u64::MAX, "region-minutes");
        // A straight route takes at most this long, even if it changes tool before every step and
        // after the last.
        let upper_bound = 8 * (x + y) + 7;
        let first = flood::arrival(&near, (x, y), upper_bound, &mut meter)?.unwrap_or(upper_bound);
        drop(near);

        // Every step past the target must be taken back.
        let Some(spare) = first.checked_sub(x + y + 1) else { return Ok(first as u64) };
        let wide = Terrain::of(&scan, x + spare / 2, y + spare / 2)?;
        Ok(flood::arrival(&wide, (x, y), first - 1, &mut meter)?.unwrap_or(first) as u64)
    }
}
