//! Three signs that the hallway will jam for good.
//!
//! Each rests on the rule that an amphipod in the hallway can only go home.

use std::sync::LazyLock;

use sleigh::each_bit;

use super::hallway::{Cells, Kinds, MIDDLE, Unsorted, between, within_reach};
use crate::burrow::{Kind, door};

/// What it means for an amphipod of some kind to wait on some stop.
#[derive(Clone, Copy)]
struct Waiting {
    /// The kinds that would have to pass it from the side of its door, to reach their own.
    oncoming: Kinds,
    /// Those kinds, on every stop.
    oncoming_anywhere: Unsorted,
    /// Those kinds, on the stops between it and its door.
    oncoming_in_its_way: Unsorted,
    /// The cells on its side of its door.
    near_side: Cells,
}

/// What is the same for every burrow.
struct Tables {
    waiting: [[Waiting; 11]; 4],
    /// For each set of taken cells, a byte for each room: how many free stops it can reach.
    free_stops: [u32; 2048],
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let waiting = |kind: Kind, stop: usize| {
        let is_left = stop < door(kind);
        let oncoming = (0..4).filter(|&other| (door(other) < stop) == is_left).map(|other| 1 << other).sum();
        let left = (1 << door(kind)) - 1;
        Waiting {
            oncoming,
            oncoming_anywhere: Unsorted::crowd(oncoming, 0x7ff),
            oncoming_in_its_way: Unsorted::crowd(oncoming, between(kind, stop)),
            near_side: if is_left { left } else { 0x7ff & !left },
        }
    };
    let free = |taken: Cells| [0, 1, 2, 3].map(|room| (within_reach(room, taken) & !taken).count_ones() as u8);
    Tables {
        waiting: std::array::from_fn(|kind| std::array::from_fn(|stop| waiting(kind, stop))),
        free_stops: std::array::from_fn(|taken| u32::from_le_bytes(free(taken as Cells))),
    }
});

pub struct Jams {
    tables: &'static Tables,
    /// For each room, by how many must still leave it, how many of those are of any set of kinds.
    strangers: [[[u8; 16]; 8]; 4],
}

impl Jams {
    pub fn of(leaving: [&[Kind]; 4]) -> Self {
        let mut strangers = [[[0; 16]; 8]; 4];
        for (counts, kinds) in strangers.iter_mut().zip(leaving) {
            for (below, kind) in kinds.iter().enumerate() {
                counts[below + 1] = std::array::from_fn(|set| counts[below][set] + (set >> kind & 1) as u8);
            }
        }
        Self { tables: &TABLES, strangers }
    }

    /// The first sign: an amphipod of `kind` on `stop` would have to pass one that has to pass it.
    #[inline]
    pub fn meets_head_on(&self, now: Unsorted, kind: Kind, stop: usize) -> bool {
        now.shared(self.tables.waiting[kind][stop].oncoming_in_its_way) != 0
    }

    /// A byte for each room: how many stops it needs, if it is to be the next of the `shut` ones to
    /// open. All in it whose homes are shut have to wait at once.
    #[inline]
    pub fn needs(&self, now: Unsorted, shut: Kinds) -> u32 {
        let needs = |room: usize| if shut >> room & 1 == 1 { self.count(now, room, shut) } else { 0x7f };
        u32::from_le_bytes([needs(0), needs(1), needs(2), needs(3)])
    }

    /// The second sign: no room has the stops that it [`needs`](Self::needs). Until one opens, nobody
    /// who waits can leave.
    #[inline]
    pub fn no_room_can_open(&self, taken: Cells, needs: u32) -> bool {
        // Each byte keeps its top bit unless its subtraction has to borrow.
        ((self.tables.free_stops[taken as usize % 2048] | 0x8080_8080) - needs) & 0x8080_8080 == 0
    }

    /// The third sign: one who waits in the middle cannot leave before its room is empty. Those in that
    /// room who have to pass it must then all wait on the far side of the door, and do not fit.
    #[inline]
    pub fn bars_own_room(&self, now: Unsorted) -> bool {
        each_bit(now.taken() & MIDDLE).any(|stop| {
            let room = now.kind_on(stop);
            let Waiting { oncoming, oncoming_anywhere, near_side, .. } = self.tables.waiting[room][stop];
            let taken = now.shared(oncoming_anywhere) | near_side;
            self.count(now, room, oncoming) > (self.tables.free_stops[taken as usize % 2048] >> (8 * room)) as u8
        })
    }

    #[inline]
    fn count(&self, now: Unsorted, room: usize, kinds: Kinds) -> u8 {
        self.strangers[room][now.to_leave(room)][kinds as usize % 16]
    }
}
