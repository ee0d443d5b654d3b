//! Searches only the choices that matter, and counts only the energy that they waste.
//!
//! Most of the energy is the same in every solution: each amphipod that must move climbs out of its
//! room, walks to its own door, and goes in. That sum is worked out first. All that is left to
//! choose is where amphipods wait, and a stop that is not on the way home costs a *detour*:
//!
//! ```text
//! #...x.y.....#     From the second room to the fourth, y is on the way.
//! ###.#D#.#.###     Waiting on x wastes two steps.
//! ```
//!
//! Dijkstra's search on detours alone tries the least wasteful solutions first. Three things keep
//! it small:
//!
//! - After each choice, everyone who can go home does so at once.
//! - Nobody chooses the last cell at an end of the hallway. An amphipod that waits beside that cell
//!   is moved into it, and pays for the step, only when another needs its place.
//! - A state is dropped if the hallway is sure to jam. `jams.rs` has the tests.
//!
//! # Why it is exact
//! Fixed energy plus detours is the true energy of every solution. Going home early wastes nothing
//! and only clears the way for others. An amphipod that is moved to the last cell could have gone
//! there at once, at the same cost. Going there gains nothing unless another takes the cell beside
//! it.

mod hallway;
mod jams;

use std::array::from_fn;

use sleigh::each_bit;
use sleigh::prelude::*;

use crate::NO_ROUTE;
use crate::parse::{Burrow, Kind};
use hallway::{Unsorted, between, door, energy, within_reach};
use jams::Jams;

struct Detours<'a> {
    /// For each room, the amphipods that must leave it, the deepest first.
    leaving: [&'a [Kind]; 4],
    /// The [`detour`] for each room, kind and stop.
    detours: [[[u32; 11]; 4]; 4],
    jams: Jams,
}

pub fn least_energy(burrow: &Burrow) -> Result<u64> {
    let (mut fixed, mut leaving) = (0, [&[][..]; 4]);
    for (room, kinds) in burrow.rooms.iter().enumerate() {
        let at_home = kinds.iter().take_while(|&&kind| kind == room).count();
        leaving[room] = &kinds[at_home..];
        // Each place that is left is filled again, by an amphipod of the room's own kind.
        for (&kind, depth) in leaving[room].iter().rev().zip(1..) {
            fixed += (depth + across(room, kind)) * energy(kind) + depth * energy(room);
        }
    }
    let detours = from_fn(|room| from_fn(|kind| from_fn(|stop| detour(room, kind, stop) as u32)));
    let detours = Detours { leaving, detours, jams: Jams::of(leaving) };
    Ok(fixed + 2 * detours.search().dijkstra()?.ok_or(NO_ROUTE)?.cost)
}

/// The fewest steps in the hallway from `room` to `home`. An amphipod that leaves its own room
/// must step aside and back, which takes two.
#[inline]
fn across(room: usize, home: usize) -> Cost {
    door(room).abs_diff(door(home)).max(2) as Cost
}

/// Half the energy that is wasted by waiting on `stop`. It is a whole number, as a detour is walked
/// there and back.
fn detour(room: usize, kind: Kind, stop: usize) -> Cost {
    let steps = (stop.abs_diff(door(room)) + stop.abs_diff(door(kind))) as Cost;
    steps.saturating_sub(across(room, kind)) / 2 * energy(kind)
}

impl Detours<'_> {
    /// The amphipod that must leave `room` next.
    #[inline]
    fn next_out(&self, now: &Unsorted, room: usize) -> Option<Kind> {
        self.leaving[room].get(now.to_leave(room).wrapping_sub(1)).copied()
    }

    /// Sends home all who can go, until nobody can.
    #[inline]
    fn settled(&self, mut now: Unsorted) -> Unsorted {
        while now.shut() != 0b1111 {
            let before = now;
            for home in each_bit(now.shut() ^ 0b1111) {
                for stop in each_bit(now.waiting(home)) {
                    if now.taken() & between(home, stop) == 0 {
                        now.toggle(home, stop);
                    }
                }
                for room in each_bit(now.shut()) {
                    if self.next_out(&now, room) == Some(home)
                        && now.taken() & between(home, door(room)) == 0
                    {
                        now.leave(room);
                    }
                }
            }
            if now == before {
                break;
            }
        }
        now
    }
}

impl Problem for Detours<'_> {
    type State = Unsorted;

    fn starts(&self) -> impl IntoIterator<Item = Unsorted> {
        [self.settled(Unsorted::new(self.leaving.map(<[_]>::len)))]
    }

    #[inline]
    fn moves(&self, now: &Unsorted, mut go: impl FnMut(Unsorted, Cost)) {
        if self.jams.is_doomed(*now) {
            return;
        }
        // Every choice is written down, but only counted if it does not jam. That is faster than a
        // branch which the processor cannot predict.
        let (mut choices, mut kept) = ([(*now, 0, 0); 21], 0);
        for room in each_bit(now.shut()) {
            let Some(kind) = self.next_out(now, room) else { continue };
            let mut left = *now;
            left.leave(room);
            let needs = self.jams.needs(left, now.shut());
            for stop in each_bit(within_reach(room, now.taken()) & now.offered()) {
                let mut next = left;
                let pushed = next.make_way(stop);
                next.toggle(kind, stop);
                choices[kept] = (next, room as u32, self.detours[room][kind][stop] + pushed as u32);
                let jams = self.jams.meets_head_on(*now, kind, stop)
                    | self.jams.no_room_can_open(next.taken(), needs)
                    | self.jams.bars_own_room(next, kind, stop);
                kept += usize::from(!jams);
            }
        }
        for &(next, room, detour) in &choices[..kept] {
            // Somebody can go home now only if this room has opened, or its next amphipod's home is
            // open.
            let is_stuck =
                self.next_out(&next, room as usize).is_some_and(|kind| next.to_leave(kind) > 0);
            go(if is_stuck { next } else { self.settled(next) }, detour.into());
        }
    }

    #[inline]
    fn is_goal(&self, now: &Unsorted) -> bool {
        now.shut() == 0 && now.taken() == 0
    }
}
