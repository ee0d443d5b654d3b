//! Four signs that the hallway will jam for good.
//!
//! ```text
//! #############
//! #..x.x.x.x..#    An amphipod may wait on any cell but those above the doors (x).
//! ###B#.#A#D###    Such a cell is a *stop*.
//!   #C#B#C#D#
//!   #########
//! ```
//!
//! A room is *shut* while it holds an amphipod of another kind, because nobody may enter it until
//! then. It *opens* when the last of those has left. Here the first and third rooms are shut.
//!
//! To open the first room, `B` and `C` must leave it. `B` can go straight home, but `C` must wait,
//! because its home is shut. So that room *needs* one free stop within reach of its door.
//!
//! Each sign rests on the rule that an amphipod in the hallway can only go home.

use std::sync::LazyLock;

use sleigh::each_bit;

use super::hallway::{Cells, Kinds, MIDDLE, Unsorted, between, door, within_reach};
use crate::parse::Kind;

/// This is more stops than the hallway has, so a room that needs them can never open.
const NEVER: u8 = 64;

/// What it means for an amphipod of some kind to wait on some stop.
#[derive(Clone, Copy)]
struct Waiting {
    /// The kinds whose homes lie behind it, as seen from its own door. Any of those that come from
    /// that door's side must pass it.
    oncoming: Kinds,
    /// Amphipods of those kinds on every cell between it and its door.
    oncoming_in_its_way: Unsorted,
    /// The cells on the same side of its door as it is.
    near_side: Cells,
}

/// These tables are the same for every burrow.
struct Tables {
    waiting: [[Waiting; 11]; 4],
    /// For each set of kinds, the [mask](Unsorted::mask) of those kinds on every cell.
    masks: [Unsorted; 16],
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
            oncoming_in_its_way: Unsorted::mask(oncoming, between(kind, stop)),
            near_side: if is_left { left } else { 0x7ff & !left },
        }
    };
    let free = |taken: Cells| {
        [0, 1, 2, 3].map(|room| (within_reach(room, taken) & !taken).count_ones() as u8)
    };
    Tables {
        waiting: std::array::from_fn(|kind| std::array::from_fn(|stop| waiting(kind, stop))),
        masks: std::array::from_fn(|kinds| Unsorted::mask(kinds as Kinds, 0x7ff)),
        free_stops: std::array::from_fn(|taken| u32::from_le_bytes(free(taken as Cells))),
    }
});

pub struct Jams {
    tables: &'static Tables,
    /// `strangers[room][n][kinds]` counts how many of the last `n` to leave `room` are of these
    /// `kinds`.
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
        now.cells_in(self.tables.waiting[kind][stop].oncoming_in_its_way) != 0
    }

    /// Counts the free stops that each of the `shut` rooms needs in order to open before the
    /// others. That is one stop for each amphipod in it whose home is shut, as those must all wait
    /// at once. Each room's count is one byte of the result.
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

    /// The third sign: the amphipod on `stop` keeps its own room shut. It cannot go home before
    /// that room opens. So all in the room who have to pass it must first wait on the far side of
    /// the door, and there are too few stops for them.
    #[inline]
    pub fn bars_own_room(&self, now: Unsorted, kind: Kind, stop: usize) -> bool {
        let Waiting { oncoming, near_side, .. } = self.tables.waiting[kind][stop];
        let taken = now.cells_in(self.tables.masks[oncoming as usize % 16]) | near_side;
        self.count(now, kind, oncoming)
            > (self.tables.free_stops[taken as usize % 2048] >> (8 * kind)) as u8
    }

    /// Makes the slower tests, once the search takes a state from its queue. It tests every
    /// amphipod in the middle of the hallway for the third sign. Then it tests for the fourth sign,
    /// which is that whichever room opens first, no second room can open after it.
    #[inline]
    pub fn is_doomed(&self, now: Unsorted) -> bool {
        let (shut, taken) = (now.shut(), now.taken());
        let lets_a_second_open = |first: usize| {
            let others = shut ^ 1 << first;
            let stuck = now.cells_in(self.tables.masks[others as usize % 16]);
            // Those who leave the first room take stops away from every room whose door they can
            // reach.
            let is_near = |room| u32::from(between(first, door(room)) & stuck == 0) << (8 * room);
            let near = is_near(0) | is_near(1) | is_near(2) | is_near(3);
            let needs = self.needs(now, others) + near * u32::from(self.count(now, first, others));
            others == 0 || self.fitting(stuck, needs) != 0
        };
        if each_bit(taken & MIDDLE).any(|stop| self.bars_own_room(now, now.kind_on(stop), stop)) {
            return true;
        }
        let can_open_first = self.fitting(taken, self.needs(now, shut));
        !each_bit(can_open_first).any(|bit| lets_a_second_open(bit / 8))
    }

    /// Finds the rooms that have the stops which they need. Each gets the top bit of its byte set.
    #[inline]
    fn fitting(&self, taken: Cells, needs: u32) -> u32 {
        // A byte keeps its top bit unless its subtraction has to borrow.
        ((self.tables.free_stops[taken as usize % 2048] | 0x8080_8080) - needs) & 0x8080_8080
    }

    /// How many of those who must still leave `room` are of these `kinds`.
    #[inline]
    fn count(&self, now: Unsorted, room: usize, kinds: Kinds) -> u8 {
        self.strangers[room][now.to_leave(room)][kinds as usize % 16]
    }
}
