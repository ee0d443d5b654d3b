//! Chooses how to count the cheats, by the shape of the track.
//!
//! A usual track runs from `S` to `E` without a fork, and [`single`] counts its cheats in one pass.
//! Any other is left to [`forked`], which tests every pair of tiles.

mod forked;
mod single;

use maps::Ways;
use sleigh::prelude::*;

use crate::Parameters;
use crate::parse::Track;

pub enum Course {
    Single(single::Lap),
    Forked(forked::Timings),
}

impl Course {
    pub fn of(track: &Track, given: &Parameters) -> Result<Self> {
        let (ways, saving) = (Ways::over(&track.map, |tile| tile != b'#'), given.checked()?.saving);
        Ok(match ways.only_track(track.start) {
            Some(tiles) if tiles.last() == Some(&track.end) => {
                Self::Single(single::Lap::of(&track.map, &tiles, saving))
            }
            _ => Self::Forked(forked::Timings::of(track, &ways, saving)?),
        })
    }

    /// How many cheats of up to `REACH` steps save enough.
    pub fn cheats<const REACH: usize>(&self) -> u64 {
        match self {
            Self::Single(lap) => lap.cheats(REACH),
            Self::Forked(timings) => timings.cheats::<REACH>(),
        }
    }
}

/// The longest cheat.
const MAX_REACH: usize = 20;
