//! Four signs that the hallway will jam for good.
//!
//! Each rests on the rule that an amphipod in the hallway can only go home.

use std::sync::LazyLock;

use sleigh::each_bit;

use super::hallway::{Cells, Kinds, MIDDLE, Unsorted, between, door, within_reach};
use crate::parse::Kind;

/// More stops than there are.
const NEVER: u8 = 64;

/// What it means for an amphipod of some kind to wait on some stop.
#[derive(Clone, Copy)]
struct Waiting {
    /// The kinds that would have to pass it from the side of its door, to reach their own.
    oncoming: Kinds,
    /// Those kinds, on the stops between it and its door.
    oncoming_in_its_way: Unsorted,
    /// The cells on its side of its door.
    near_side: Cells,
}

/// What is the same for every burrow.
struct Tables {
    waiting: [[Waiting; 11]; 4],
    /// For each set of kinds, such amphipods on every cell.
    crowds: [Unsorted; 16],
    /// For each set of taken cells, a byte for each room: how many free stops it can reach.
    free_stops: [u32; 2048],
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let waiting = |kind: Kind, stop: usize| {
        let is_left = stop < door(kind);
        let oncoming =
            (0..4).filter(|&other| (door(other) < stop) == is_left).map(|other| 1 << other).sum();
        let left = (1 << door(kind)) - 1;
        Waiting {
            oncoming,
            oncoming_in_its_way: Unsorted::crowd(oncoming, between(kind, stop)),
            near_side: if is_left { left } else { 0x7ff & !left },
        }
    };
    let free = |taken: Cells| {
        [0, 1, 2, 3].map(|room| (within_reach(room, taken) & !taken).count_ones() as u8)
    };
    Tables {
        waiting: std::array::from_fn(|kind| std::array::from_fn(|stop| waiting(kind, stop))),
        crowds: std::array::from_fn(|kinds| Unsorted::crowd(kinds as Kinds, 0x7ff)),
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
                counts[below + 1] =
                    std::array::from_fn(|set| counts[below][set] + (set >> kind & 1) as u8);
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
        let needs =
            |room: usize| if shut >> room & 1 == 1 { self.count(now, room, shut) } else { NEVER };
        u32::from_le_bytes([needs(0), needs(1), needs(2), needs(3)])
    }

    /// The second sign: no room has the stops that it [`needs`](Self::needs). Until one opens,
    /// nobody who waits can leave.
    #[inline]
    pub fn no_room_can_open(&self, taken: Cells, needs: u32) -> bool {
        self.fitting(taken, needs) == 0
    }

    /// The third sign: one who waits on `stop` cannot leave before its room is empty. Those in that
    /// room who have to pass it must then all wait on the far side of the door, and do not fit.
    #[inline]
    pub fn bars_own_room(&self, now: Unsorted, kind: Kind, stop: usize) -> bool {
        let Waiting { oncoming, near_side, .. } = self.tables.waiting[kind][stop];
        let taken = now.shared(self.tables.crowds[oncoming as usize % 16]) | near_side;
        self.count(now, kind, oncoming)
            > (self.tables.free_stops[taken as usize % 2048] >> (8 * kind)) as u8
    }

    /// The slower tests, which are made only when a state's turn has come: the third sign for
    /// everyone in the middle, and the fourth. That is that a room can open, but then no second
    /// one.
    #[inline]
    pub fn is_doomed(&self, now: Unsorted) -> bool {
        let (shut, taken) = (now.shut(), now.taken());
        let lets_a_second_open = |first: usize| {
            let others = shut ^ 1 << first;
            let stuck = now.shared(self.tables.crowds[others as usize % 16]);
            // Those who leave the first room take up stops of every room that they are not cut off
            // from.
            let is_near = |room| u32::from(between(first, door(room)) & stuck == 0) << (8 * room);
            let near = is_near(0) | is_near(1) | is_near(2) | is_near(3);
            let needs = self.needs(now, others) + near * u32::from(self.count(now, first, others));
            others == 0 || self.fitting(stuck, needs) != 0
        };
        each_bit(taken & MIDDLE).any(|stop| self.bars_own_room(now, now.kind_on(stop), stop))
            || !each_bit(self.fitting(taken, self.needs(now, shut)))
                .any(|bit| lets_a_second_open(bit / 8))
    }

    /// The top bit of the byte of each room that has the stops which it needs.
    #[inline]
    fn fitting(&self, taken: Cells, needs: u32) -> u32 {
        // A byte keeps its top bit unless its subtraction has to borrow.
        ((self.tables.free_stops[taken as usize % 2048] | 0x8080_8080) - needs) & 0x8080_8080
    }

    #[inline]
    fn count(&self, now: Unsorted, room: usize, kinds: Kinds) -> u8 {
        self.strangers[room][now.to_leave(room)][kinds as usize % 16]
    }
}
