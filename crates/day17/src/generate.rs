//! Seeded passcodes.

use std::ops::Range;

use puzzle::Random;

use crate::{Passcode, fast};

/// Most passcodes lock themselves in within a few moves. The site's have trees of this size.
const USUAL_ROOMS: Range<u64> = 30_000..45_000;

pub fn passcode(seed: u64) -> String {
    let mut random = Random::new(seed);
    loop {
        let letters = (0..8).map(|_| char::from(b'a' + random.within(0..26) as u8));
        let passcode = Passcode(letters.collect());
        // A fresh budget, so that a caller's small one cannot rule out every passcode.
        let tree = puzzle::Budget::new(Some(USUAL_ROOMS.end)).apply(|| fast::walk(&passcode));
        if tree.is_ok_and(|tree| tree.longest.is_some() && USUAL_ROOMS.contains(&tree.rooms)) {
            return passcode.0 + "\n";
        }
    }
}
