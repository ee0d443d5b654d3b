//! About how much memory a state takes.
//!
//! Rust cannot ask a value what it owns. But a state must feed all that it holds to a hasher, so a
//! hasher that only counts bytes finds out.

use std::hash::{Hash, Hasher};
use std::mem::needs_drop;

use crate::Problem;
use crate::explored::Node;

/// What the allocator adds to each block.
const OVERHEAD: usize = 16;

/// About how many bytes `state` takes, with all that it owns.
pub fn bytes_of<State: Hash>(state: &State) -> usize {
    let mut owned = Counter(0);
    if needs_drop::<State>() {
        owned.0 = OVERHEAD;
        state.hash(&mut owned);
    }
    size_of::<State>() + owned.0
}

/// The bytes that a search needs to keep `state`: its node, and its entry in the table.
pub fn kept<P: Problem>(problem: &P, state: &P::State) -> usize {
    let owned = bytes_of(state) - size_of::<P::State>();
    // The table has two to four slots for each hashed state.
    let words = if problem.index(state).is_some() { 1 } else { 3 };
    size_of::<Node<P::State>>() + owned + words * size_of::<u32>()
}

struct Counter(usize);

impl Hasher for Counter {
    fn write(&mut self, bytes: &[u8]) {
        self.0 += bytes.len();
    }

    fn finish(&self) -> u64 {
        0
    }
}
