//! A priority queue for keys that never fall below the last one taken.
//!
//! Keys near the last one go in a ring of buckets, where push and pop take constant time. Keys
//! further off go in a binary heap, so no cost is too large and no problem has to say which it has.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, TryReserveError};

use crate::Cost;

/// 64 words of 64 bits, so that one more word can say which words are in use.
const BUCKETS: usize = 64 * 64;

/// The end of a list. Link 0 is never used.
const END: u32 = 0;

#[derive(Clone, Copy)]
struct Link {
    node: u32,
    next: u32,
}

pub struct Queue {
    /// The last key taken. The ring holds the keys `floor..floor + BUCKETS`.
    floor: Cost,
    /// Each bucket is a list, last in first out, which suits A*: ties go to the newest state.
    heads: Box<[u32; BUCKETS]>,
    links: Vec<Link>,
    spare: u32,
    used_buckets: [u64; 64],
    used_words: u64,
    far: BinaryHeap<Reverse<u128>>,
}

impl Queue {
    pub fn new() -> Self {
        Self {
            floor: 0,
            heads: Box::new([END; BUCKETS]),
            links: vec![Link { node: 0, next: END }],
            spare: END,
            used_buckets: [0; 64],
            used_words: 0,
            far: BinaryHeap::new(),
        }
    }

    pub fn reserve(&mut self, more: usize) -> Result<(), TryReserveError> {
        self.links.try_reserve(more)?;
        self.far.try_reserve(more)
    }

    /// Adds `node`. A key below the last one taken, as an uneven estimate gives, counts as equal.
    #[inline(always)]
    pub fn push(&mut self, key: Cost, node: u32) {
        let key = key.max(self.floor);
        if key - self.floor >= BUCKETS as Cost {
            return self.far.push(Reverse(u128::from(key) << 32 | u128::from(node)));
        }
        let bucket = key as usize % BUCKETS;
        let link = Link { node, next: self.heads[bucket] };
        if self.spare == END {
            self.heads[bucket] = self.links.len() as u32;
            self.links.push(link);
        } else {
            self.heads[bucket] = self.spare;
            self.spare = std::mem::replace(&mut self.links[self.spare as usize], link).next;
        }
        self.used_buckets[bucket / 64] |= 1 << (bucket % 64);
        self.used_words |= 1 << (bucket / 64);
    }

    /// Takes a node with the lowest key.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(Cost, u32)> {
        let near = self.lowest_in_ring();
        if let Some(&Reverse(entry)) = self.far.peek() {
            let key = (entry >> 32) as Cost;
            if near.is_none_or(|near| key < near) {
                self.far.pop();
                self.floor = key;
                return Some((key, entry as u32));
            }
        }
        self.floor = near?;
        let bucket = self.floor as usize % BUCKETS;
        let head = self.heads[bucket];
        let link = &mut self.links[head as usize];
        let next = std::mem::replace(&mut link.next, self.spare);
        (self.heads[bucket], self.spare) = (next, head);
        self.used_buckets[bucket / 64] ^= u64::from(next == END) << (bucket % 64);
        self.used_words ^= u64::from(self.used_buckets[bucket / 64] == 0) << (bucket / 64);
        Some((self.floor, link.node))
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
