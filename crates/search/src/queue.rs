//! A priority queue in which no key counts as lower than the last one taken.
//!
//! Keys near the last one go in a ring of buckets, where push and pop take constant time. Keys
//! further off wait in a second ring, whose buckets each hold a whole *stretch* of keys, and move to
//! the first when their stretch comes up. The furthest go in a binary heap, so no cost is too large
//! and no problem has to say which it has.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, TryReserveError};

use crate::Cost;

/// The size of a ring. A bit for each bucket fills 64 words, and a bit for each word fills one.
const BUCKETS: usize = 64 * 64;

/// The keys in a stretch, which are as many as the first ring holds.
const STRETCH: Cost = BUCKETS as Cost;

/// The end of a list. Nodes count from 1.
const END: u32 = 0;

/// Where the caller keeps each node's link to the next in its bucket.
pub trait Links {
    fn link(&mut self, node: u32) -> &mut u32;
}

pub struct Queue {
    /// The last key taken. The near ring holds the keys `floor..floor + STRETCH`.
    floor: Cost,
    near: Ring,
    /// No key that is not in the near ring is below this.
    horizon: Cost,
    /// Most searches never need this, so it is made by the first key that does.
    far: Option<Box<Far>>,
}

struct Far {
    ring: Ring,
    /// The lists of that ring: each entry has a key, its node, and the next entry.
    entries: Vec<(Cost, u32, u32)>,
    /// The list of entries that can be used again.
    unused: u32,
    heap: BinaryHeap<Reverse<(Cost, u32)>>,
}

impl Queue {
    pub fn new() -> Self {
        Self { floor: 0, near: Ring::new(), horizon: Cost::MAX, far: None }
    }

    /// Makes room for up to `more` far keys. They are seldom many, so it at most doubles.
    pub fn reserve(&mut self, more: usize) -> Result<(), TryReserveError> {
        let Some(far) = &mut self.far else { return Ok(()) };
        far.entries.try_reserve(more.min(far.entries.len()))?;
        far.heap.try_reserve(more.min(far.heap.len()))
    }

    /// Adds `node`, and returns a link for the caller to keep with it. A key below the last one
    /// taken counts as equal to it. Such keys come from estimates that fall faster than costs rise.
    #[inline(always)]
    pub fn push(&mut self, key: Cost, node: u32) -> u32 {
        let key = key.max(self.floor);
        if key - self.floor < STRETCH {
            return self.near.push(key, node);
        }
        // The highest key stands for an empty horizon.
        self.push_far(key.min(Cost::MAX - 1), node);
        END
    }

    #[inline]
    fn push_far(&mut self, key: Cost, node: u32) {
        let far = self.far.get_or_insert_with(Far::new);
        self.horizon = self.horizon.min(key - key % STRETCH);
        if key / STRETCH - self.floor / STRETCH >= BUCKETS as Cost {
            return far.heap.push(Reverse((key, node)));
        }
        if far.unused == END {
            far.unused = far.entries.len() as u32;
            far.entries.push((0, END, END));
        }
        let entry = far.unused;
        let next = far.ring.push(key / STRETCH, entry);
        far.unused = std::mem::replace(&mut far.entries[entry as usize], (key, node, next)).2;
    }

    /// Takes a node with the lowest key.
    #[inline(always)]
    pub fn pop(&mut self, links: &mut impl Links) -> Option<(Cost, u32)> {
        self.floor = match self.near.lowest(self.floor) {
            Some(key) if key < self.horizon => key,
            _ => self.pass_horizon(links)?,
        };
        let node = self.near.head(self.floor);
        self.near.set_head(self.floor, *links.link(node));
        Some((self.floor, node))
    }

    /// Moves the next stretch of far keys to the near ring, and gives the lowest key.
    #[inline]
    fn pass_horizon(&mut self, links: &mut impl Links) -> Option<Cost> {
        let Some(far) = self.far.as_mut().filter(|_| self.horizon != Cost::MAX) else {
            return self.near.lowest(self.floor);
        };
        let stretch = self.horizon / STRETCH;
        self.floor = self.floor.max(self.horizon);
        let mut entry = far.ring.head(stretch);
        while entry != END {
            let (key, node, next) = &mut far.entries[entry as usize];
            *links.link(*node) = self.near.push(*key, *node);
            entry = std::mem::replace(next, std::mem::replace(&mut far.unused, entry));
        }
        far.ring.clear(stretch);
        while let Some(&Reverse((key, node))) =
            far.heap.peek().filter(|top| top.0.0 / STRETCH == stretch)
        {
            far.heap.pop();
            *links.link(node) = self.near.push(key, node);
        }
        let in_heap = far.heap.peek().map(|top| top.0.0 / STRETCH);
        let next = far.ring.lowest(stretch).into_iter().chain(in_heap).min();
        self.horizon = next.map_or(Cost::MAX, |stretch| stretch * STRETCH);
        self.near.lowest(self.floor)
    }
}

impl Far {
    #[cold]
    fn new() -> Box<Self> {
        // Entry 0 is never used, because that number ends a list.
        let entries = vec![(0, END, END)];
        Box::new(Self { ring: Ring::new(), entries, unused: END, heap: BinaryHeap::new() })
    }
}

/// Buckets for `BUCKETS` numbers in a row. Each is a list, last in first out, which suits A*: ties
/// go to the newest state.
struct Ring {
    heads: Box<[u32; BUCKETS]>,
    used_buckets: [u64; 64],
    used_words: u64,
}

impl Ring {
    fn new() -> Self {
        Self { heads: Box::new([END; BUCKETS]), used_buckets: [0; 64], used_words: 0 }
    }

    /// Makes `item` the head of a bucket, and returns the one that was.
    #[inline(always)]
    fn push(&mut self, number: Cost, item: u32) -> u32 {
        let bucket = number as usize % BUCKETS;
        self.used_buckets[bucket / 64] |= 1 << (bucket % 64);
        self.used_words |= 1 << (bucket / 64);
        std::mem::replace(&mut self.heads[bucket], item)
    }

    #[inline(always)]
    fn head(&self, number: Cost) -> u32 {
        self.heads[number as usize % BUCKETS]
    }

    /// Replaces the head of a bucket that is not empty.
    #[inline(always)]
    fn set_head(&mut self, number: Cost, item: u32) {
        let bucket = number as usize % BUCKETS;
        self.heads[bucket] = item;
        self.used_buckets[bucket / 64] ^= u64::from(item == END) << (bucket % 64);
        self.used_words ^= u64::from(self.used_buckets[bucket / 64] == 0) << (bucket / 64);
    }

    #[inline]
    fn clear(&mut self, number: Cost) {
        if self.head(number) != END {
            self.set_head(number, END);
        }
    }

    /// The lowest number whose bucket is not empty, if none is below `floor`.
    #[inline(always)]
    fn lowest(&self, floor: Cost) -> Option<Cost> {
        let bucket = floor as usize % BUCKETS;
        let ahead = self.used_buckets[bucket / 64] >> (bucket % 64);
        if ahead != 0 {
            return Some(floor + Cost::from(ahead.trailing_zeros()));
        }
        if self.used_words == 0 {
            return None;
        }
        let next = bucket / 64 + 1;
        let skipped = self.used_words.rotate_right(next as u32).trailing_zeros() as usize;
        let word = (next + skipped) % 64;
        let found = word * 64 + self.used_buckets[word].trailing_zeros() as usize;
        Some(floor + (found.wrapping_sub(bucket) % BUCKETS) as Cost)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Links for Vec<u32> {
        fn link(&mut self, node: u32) -> &mut u32 {
            &mut self[node as usize]
        }
    }

    #[test]
    fn keys_come_in_order_at_every_distance() {
        for bits in [3, 12, 13, 20, 24, 25, 40, 63] {
            let (mut queue, mut links, mut plain) = (Queue::new(), vec![END], BinaryHeap::new());
            let (mut floor, mut random) = (0_u64, 1_u64);
            for turn in 0..6000 {
                random = random.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(1);
                if turn < 3000 && random >> 61 < 5 {
                    let ahead = (random << 3 >> (64 - bits)) >> ((random >> 9 & 1) * (bits / 2));
                    let key = floor.saturating_add(ahead).min(Cost::MAX - 1);
                    plain.push(Reverse(key));
                    links.push(queue.push(key, links.len() as u32));
                } else {
                    let key = queue.pop(&mut links).map(|(key, _)| key);
                    assert_eq!(key, plain.pop().map(|key| key.0), "{bits} bits");
                    floor = key.unwrap_or(floor);
                }
            }
        }
    }
}
