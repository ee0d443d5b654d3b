//! A priority queue for keys that never fall below the last one taken.
//!
//! Keys near the last one go in a ring of buckets, where push and pop take constant time. Keys
//! further off go in a binary heap, so no cost is too large and no problem has to say which it has.

use std::cmp::Ordering;
use std::collections::{BinaryHeap, TryReserveError};

use crate::Cost;

/// The size of the ring. A bit for each bucket fills 64 words, and a bit for each word fills one.
const BUCKETS: usize = 64 * 64;

/// The end of a list. Nodes count from 1.
const END: u32 = 0;

pub struct Queue {
    /// The last key taken. The ring holds the keys `floor..floor + BUCKETS`.
    floor: Cost,
    /// Each bucket is a list, last in first out, which suits A*: ties go to the newest state.
    heads: Box<[u32; BUCKETS]>,
    used_buckets: [u64; 64],
    used_words: u64,
    far: BinaryHeap<Far>,
}

impl Queue {
    pub fn new() -> Self {
        Self {
            floor: 0,
            heads: Box::new([END; BUCKETS]),
            used_buckets: [0; 64],
            used_words: 0,
            far: BinaryHeap::new(),
        }
    }

    pub fn reserve(&mut self, more: usize) -> Result<(), TryReserveError> {
        self.far.try_reserve(more.min(self.far.len()))
    }

    /// Adds `node`, and returns a link for the caller to keep with it. A key below the last one
    /// taken counts as equal to it. Such keys come from estimates that fall faster than costs rise.
    #[inline(always)]
    pub fn push(&mut self, key: Cost, node: u32) -> u32 {
        let key = key.max(self.floor);
        if key - self.floor >= BUCKETS as Cost {
            self.far.push(Far { key, node });
            return END;
        }
        let bucket = key as usize % BUCKETS;
        self.used_buckets[bucket / 64] |= 1 << (bucket % 64);
        self.used_words |= 1 << (bucket / 64);
        std::mem::replace(&mut self.heads[bucket], node)
    }

    /// Takes a node with the lowest key. `link` gives back what `push` returned for a node.
    #[inline(always)]
    pub fn pop(&mut self, link: impl Fn(u32) -> u32) -> Option<(Cost, u32)> {
        let near = self.lowest_in_ring();
        if let Some(&Far { key, node }) = self.far.peek()
            && near.is_none_or(|near| key < near)
        {
            self.far.pop();
            self.floor = key;
            return Some((key, node));
        }
        self.floor = near?;
        let bucket = self.floor as usize % BUCKETS;
        let node = self.heads[bucket];
        let next = link(node);
        self.heads[bucket] = next;
        self.used_buckets[bucket / 64] ^= u64::from(next == END) << (bucket % 64);
        self.used_words ^= u64::from(self.used_buckets[bucket / 64] == 0) << (bucket / 64);
        Some((self.floor, node))
    }

    #[inline(always)]
    fn lowest_in_ring(&self) -> Option<Cost> {
        let bucket = self.floor as usize % BUCKETS;
        let ahead = self.used_buckets[bucket / 64] >> (bucket % 64);
        if ahead != 0 {
            return Some(self.floor + Cost::from(ahead.trailing_zeros()));
        }
        if self.used_words == 0 {
            return None;
        }
        let next = bucket / 64 + 1;
        let skipped = self.used_words.rotate_right(next as u32).trailing_zeros() as usize;
        let word = (next + skipped) % 64;
        let found = word * 64 + self.used_buckets[word].trailing_zeros() as usize;
        Some(self.floor + (found.wrapping_sub(bucket) % BUCKETS) as Cost)
    }
}

/// An entry of the heap. It is ordered by its key alone, lowest on top.
#[derive(Eq)]
struct Far {
    key: Cost,
    node: u32,
}

impl Ord for Far {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        other.key.cmp(&self.key)
    }
}

impl PartialOrd for Far {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Far {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}
