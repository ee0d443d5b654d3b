//! The tuned solver: flood the cave a minute at a time, a bit for each region and tool.
//!
//! [`terrain`] works out the cave in strips of 64 columns, and [`flood`] spreads through them.
//!
//! # Why it is exact
//! The cave has no edge, so the solver proves one. A first flood stays close to the rectangle
//! from mouth to target. Any two regions share a tool, so it arrives, at some minute `T`. A faster
//! route can only pass regions from which the mouth and the target are less than `T` steps away in
//! total. The second flood covers all of those; if it has not arrived before `T`, `T` is best.

mod flood;
mod terrain;

use puzzle::{Meter, Result};

use self::terrain::Terrain;
use crate::cave::Region;
use crate::rules::Tool;
use crate::{Scan, WET_MOUTH};

/// How far the first flood may pass the target. Any margin is right; this one makes a tight bound.
const FIRST_MARGIN: usize = 16;

/// The cave from the mouth to a little past the target.
pub struct Survey {
    scan: Scan,
    target: (usize, usize),
    near: Terrain,
}

impl Survey {
    pub fn of(scan: &Scan) -> Self {
        let (x, y) = (scan.target.x as usize, scan.target.y as usize);
        Self {
            scan: *scan,
            target: (x, y),
            near: Terrain::of(scan, x + FIRST_MARGIN, y + FIRST_MARGIN),
        }
    }

    pub fn risk(&self) -> u64 {
        self.near.risk(self.target)
    }

    pub fn fewest_minutes(self) -> Result<u64> {
        let Self { scan, target: (x, y), near } = self;
        if !Region::of(scan.erode(0)).allows(Tool::Torch) {
            return Err(WET_MOUTH);
        }
        // The size limit bounds the floods, so they need no budget of their own.
        let mut meter = Meter::new(u64::MAX, "region-minutes");
        // Changing tool before every step and after the last is never slower than this.
        let sure = 8 * (x + y) + 7;
        let first = flood::arrival(&near, (x, y), sure, &mut meter)?.unwrap_or(sure);
        drop(near);

        // Every step past the target must be taken back.
        let Some(spare) = first.checked_sub(x + y + 1) else { return Ok(first as u64) };
        let wide = Terrain::of(&scan, x + spare / 2, y + spare / 2);
        Ok(flood::arrival(&wide, (x, y), first - 1, &mut meter)?.unwrap_or(first) as u64)
    }
}
