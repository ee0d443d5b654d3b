//! How states are hashed.
//!
//! This is the only module that names `fxhash`. That crate is unmaintained (RUSTSEC-2025-0057, no
//! vulnerability), so a swap is a change to this file alone.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasherDefault, Hasher};

use fxhash::FxHasher64;

/// How the searches hash a state. It is faster than the standard way for small keys.
pub type Hashing = BuildHasherDefault<Folded>;

/// A [`HashMap`] that is faster for small keys. Make one with `FastMap::default()`, or `collect`.
pub type FastMap<Key, Value> = HashMap<Key, Value, Hashing>;

/// A [`HashSet`] that is faster for small keys. Make one with `FastSet::default()`, or `collect`.
pub type FastSet<Key> = HashSet<Key, Hashing>;

/// Fx with its well-mixed high bits moved down. A table picks buckets by the low bits, which Fx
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
