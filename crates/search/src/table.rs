//! Where a search looks up the states that it has met.
//!
//! This is the only module that names `fxhash`. That crate is unmaintained (RUSTSEC-2025-0057, no
//! vulnerability), so a swap is a change to this file alone.

use std::collections::{HashMap, TryReserveError};
use std::hash::{BuildHasherDefault, Hash, Hasher};
use std::mem::needs_drop;

use fxhash::FxHasher64;

/// A flat array takes at most this many words (512 MiB). States beyond it are hashed.
const MAX_WORDS: usize = 1 << 27;

/// How the searches hash a state. It is faster than the standard way for small keys.
pub type Hashing = BuildHasherDefault<Folded>;

/// The hash map that the searches use.
pub type Hashed<State, Value> = HashMap<State, Value, Hashing>;

/// Holds a 32-bit word for each state, which is zero at first. The word is in a flat array if the
/// state has an index, and otherwise in a hash map.
pub struct Table<State> {
    flat: Vec<u32>,
    most_words: usize,
    hashed: Hashed<State, u32>,
}

impl<State: Clone + Eq + Hash> Table<State> {
    pub fn new() -> Self {
        Self { flat: Vec::new(), most_words: MAX_WORDS, hashed: HashMap::default() }
    }

    /// The word of `state`.
    #[inline(always)]
    pub fn word(&mut self, index: Option<usize>, state: &State) -> &mut u32 {
        match index {
            Some(index) if index < self.flat.len() => &mut self.flat[index],
            Some(index) => self.word_past_the_end(index, state),
            // A state that owns memory is dear to copy, so it is first looked for by reference.
            None if needs_drop::<State>() && self.hashed.contains_key(state) => {
                self.hashed.get_mut(state).expect("it has just been found")
            }
            None => self.hashed.entry(state.clone()).or_insert(0),
        }
    }

    /// Uses the table as a set, 32 indexed states to a word. Returns whether `state` is new.
    #[inline(always)]
    pub fn insert(&mut self, index: Option<usize>, state: &State) -> bool {
        let bit = 1 << (index.unwrap_or(0) % 32);
        let word = self.word(index.map(|index| index / 32), state);
        std::mem::replace(word, *word | bit) & bit == 0
    }

    /// Makes room for `more` states, so that a lack of memory is an error and not an abort.
    pub fn reserve(&mut self, more: usize) -> Result<(), TryReserveError> {
        let (len, room) = (self.hashed.len(), self.hashed.capacity() - self.hashed.len());
        match more.min(if len < 1 << 15 { len } else { len / 4 }) {
            more if more <= room => Ok(()),
            // A small map grows fast, because moving its entries is the main cost.
            _ if len < 1 << 15 => self.hashed.try_reserve(3 * len),
            more => self.hashed.try_reserve(more),
        }
    }

    #[cold]
    fn word_past_the_end(&mut self, index: usize, state: &State) -> &mut u32 {
        if index < self.most_words {
            let words = (index + index / 8 + 1024).min(self.most_words);
            let more = words - self.flat.len();
            if make_room(&mut self.flat, more).is_ok() {
                self.flat.resize(words, 0);
                return &mut self.flat[index];
            }
            // Never grow again, or a state that is hashed now would be lost.
            self.most_words = self.flat.len();
        }
        self.hashed.entry(state.clone()).or_insert(0)
    }
}

/// Makes room in `list` for `more` and a little over, so that a lack of memory is an error.
pub fn make_room<T>(list: &mut Vec<T>, more: usize) -> Result<(), TryReserveError> {
    let wanted = more + more / 8;
    if list.len() + wanted <= list.capacity() {
        Ok(())
    } else {
        list.try_reserve_exact(growth(list.len()).max(wanted))
    }
}

/// How many entries to add to a list of this size.
///
/// A small list grows fast, because copying it is the main cost, and a large one slowly, to save
/// memory. The first step is large because many small allocations make the allocator return pages
/// to the system, which the next search then has to fault in again.
fn growth(size: usize) -> usize {
    if size < 1 << 18 { (3 * size).max(1 << 13) } else { size / 2 }
}

/// Fx with its well-mixed high bits moved down. The map picks buckets by the low bits, which Fx
/// leaves equal for keys that differ only in their high bits.
#[derive(Debug, Default)]
pub struct Folded(FxHasher64);

macro_rules! forward {
    ($($method:ident: $value:ty),*) => {$(
        #[inline]
        fn $method(&mut self, value: $value) {
            self.0.$method(value);
        }
    )*};
}

impl Hasher for Folded {
    forward!(write: &[u8], write_u8: u8, write_u16: u16, write_u32: u32, write_u64: u64);
    forward!(write_usize: usize);

    #[inline]
    fn finish(&self) -> u64 {
        let hash = self.0.finish();
        let mixed = (hash ^ (hash >> 32)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mixed ^ (mixed >> 32)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::hash::BuildHasher;

    use super::*;

    #[test]
    fn keys_packed_in_high_bits_spread_over_the_buckets() {
        for shift in [0, 16, 32, 48, 54] {
            let hash = |key: u64| BuildHasherDefault::<Folded>::default().hash_one(key << shift);
            let buckets: HashSet<u64> = (0..1024).map(|key| hash(key) % 1024).collect();
            assert!(buckets.len() > 500, "{} buckets at shift {shift}", buckets.len());
        }
    }
}
