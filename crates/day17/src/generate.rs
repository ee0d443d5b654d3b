//! Seeded passcodes.

use std::ops::Range;

use sleigh::{Random, Result};

use crate::fast;
use crate::parse::Passcode;

/// Most passcodes lock themselves in within a few moves. The site's have trees of this size.
const USUAL_ROOMS: Range<u64> = 30_000..45_000;

/// Passcodes have one size, so the scale is not used.
pub fn generate(seed: u64, _scale: usize) -> Result<String> {
    let mut random = Random::new(seed);
    loop {
        let letters = (0..8).map(|_| char::from(b'a' + random.within(0..26) as u8));
        let passcode = Passcode(letters.collect());
        // This has a budget of its own, so that a caller's small one cannot rule out every
        // passcode.
        let tree = sleigh::Budget::new(Some(USUAL_ROOMS.end)).apply(|| fast::walk(&passcode));
        if tree.is_ok_and(|tree| tree.longest.is_some() && USUAL_ROOMS.contains(&tree.rooms)) {
            return Ok(passcode.0 + "\n");
        }
    }
}
