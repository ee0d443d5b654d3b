//! Searches only the choices that matter, and counts only the energy that they waste.
//!
//! Most of the energy is the same in every solution: each amphipod that must move climbs out of its
//! room, walks to its own door, and goes in. That sum is worked out first. All that is left to choose
//! is where amphipods wait, and a stop that is not on the way home costs a *detour*:
//!
//! ```text
//! #...x.y.....#     From the second room to the fourth, y is on the way.
//! ###.#D#.#.###     Waiting on x wastes two steps.
//! ```
//!
//! Dijkstra's search on detours alone tries the thrifty solutions first. After each choice, everyone
//! who can go home does so at once. A state in which two amphipods must pass each other is dropped.
//!
//! # Why it is exact
//! Fixed energy plus detours is the true energy of every solution. Going home early wastes nothing and
//! only clears the way for others. Amphipods in the hallway can only go home, so two that each stand
//! between the other and its door are stuck for good.

use sleigh::prelude::*;

use crate::burrow::{Kind, STOPS, door, energy};
use crate::{Burrow, NO_ROUTE};

/// A set of hallway cells, with a bit for each.
type Cells = u16;

/// For each room and hallway cell, the cells that lie between them.
const BETWEEN: [[Cells; 11]; 4] = {
    let (mut table, mut entry) = ([[0; 11]; 4], 0);
    while entry < 44 {
        let (door, cell) = (door(entry / 11), entry % 11);
        let (left, right) = if door < cell { (door, cell) } else { (cell, door) };
        (table[entry / 11][cell], entry) = (((1 << right) - 1) & !((2 << left) - 1), entry + 1);
    }
    table
};

/// Amphipods that are home are left out.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Unsorted {
    /// For each kind, where such amphipods wait.
    waiting: [Cells; 4],
    /// How many must still leave each room.
    to_leave: [u8; 4],
}

impl std::hash::Hash for Unsorted {
    /// Two words hash faster than eight numbers.
    #[inline]
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.waiting.iter().fold(0, |word, &cells| word << 16 | u64::from(cells)));
        hasher.write_u32(u32::from_ne_bytes(self.to_leave));
    }
}

impl Unsorted {
    fn taken(&self) -> Cells {
        self.waiting.iter().fold(0, |all, cells| all | cells)
    }

    /// Whether an amphipod of `kind` on `stop` would have to pass one that has to pass it.
    fn would_lock(&self, kind: Kind, stop: usize) -> bool {
        let must_pass = |other: Kind| {
            // Those of the other kind that stand on the far side of `stop` from their door.
            let beyond = if door(other) < stop { Cells::MAX << stop } else { (1 << stop) - 1 };
            self.waiting[other] & beyond
        };
        (0..4).fold(0, |all, other| all | must_pass(other)) & BETWEEN[kind][stop] != 0
    }
}

/// For each room, the amphipods that must leave it, the deepest first.
struct Detours<'a>([&'a [Kind]; 4]);

pub fn least_energy(burrow: &Burrow) -> Result<u64> {
    let (mut fixed, mut leaving) = (0, [&[][..]; 4]);
    for (room, kinds) in burrow.rooms.iter().enumerate() {
        leaving[room] = &kinds[kinds.iter().take_while(|&&kind| kind == room).count()..];
        // Each place that is left is filled again, by an amphipod of the room's own kind.
        for (&kind, depth) in leaving[room].iter().rev().zip(1..) {
            fixed += (depth + across(room, kind)) * energy(kind) + depth * energy(room);
        }
    }
    Ok(fixed + 2 * Detours(leaving).search().dijkstra()?.ok_or(NO_ROUTE)?.cost)
}

/// The fewest steps in the hallway from `room` to `home`. To come back takes a step aside.
fn across(room: usize, home: usize) -> Cost {
    door(room).abs_diff(door(home)).max(2) as Cost
}

impl Detours<'_> {
    /// The amphipod that must leave `room` next.
    fn next_out(&self, now: &Unsorted, room: usize) -> Option<Kind> {
        self.0[room].get(usize::from(now.to_leave[room]).wrapping_sub(1)).copied()
    }

    /// Sends home all who can go, until nobody can.
    #[inline]
    fn settled(&self, mut now: Unsorted) -> Unsorted {
        loop {
            let before = now;
            for home in (0..4).filter(|&home| before.to_leave[home] == 0) {
                let mut waiting = now.waiting[home];
                while waiting != 0 {
                    let stop = waiting.trailing_zeros() as usize;
                    now.waiting[home] ^=
                        Cells::from(now.taken() & BETWEEN[home][stop] == 0) << stop;
                    waiting &= waiting - 1;
                }
                for room in 0..4 {
                    let is_clear = now.taken() & BETWEEN[home][door(room)] == 0;
                    now.to_leave[room] -=
                        u8::from(is_clear & (self.next_out(&now, room) == Some(home)));
                }
            }
            if now == before {
                return now;
            }
        }
    }
}

impl Problem for Detours<'_> {
    type State = Unsorted;

    fn starts(&self) -> impl IntoIterator<Item = Unsorted> {
        [self
            .settled(Unsorted { waiting: [0; 4], to_leave: self.0.map(|kinds| kinds.len() as u8) })]
    }

    /// A detour is walked there and back, so its cost here is half of its energy.
    #[inline]
    fn moves(&self, now: &Unsorted, mut go: impl FnMut(Unsorted, Cost)) {
        let taken = now.taken();
        for room in 0..4 {
            let Some(kind) = self.next_out(now, room) else { continue };
            for stop in STOPS {
                if taken & (BETWEEN[room][stop] | 1 << stop) == 0 && !now.would_lock(kind, stop) {
                    let mut next = *now;
                    next.waiting[kind] |= 1 << stop;
                    next.to_leave[room] -= 1;
                    let steps = (stop.abs_diff(door(room)) + stop.abs_diff(door(kind))) as Cost;
                    go(self.settled(next), (steps - across(room, kind)) / 2 * energy(kind));
                }
            }
        }
    }

    #[inline]
    fn is_goal(&self, now: &Unsorted) -> bool {
        now.to_leave == [0; 4] && now.taken() == 0
    }
}
