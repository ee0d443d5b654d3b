//! The tuned solver: hash every route of one length at once, eight to a vector.
//!
//! # The method
//! Part 2 must visit every route, and each visit needs an MD5 hash, so hashing is most of the work.
//! Two things make it cheap.
//!
//! - MD5 reads a message in blocks of 64 bytes. Each route keeps the hash state after its last full
//!   block, so a room costs one block however long the route is. (It costs two at the 8 lengths in
//!   64 where MD5's padding does not fit in the block.)
//! - Messages of one length take the same steps through MD5. So the solver advances all routes
//!   together, a move at a time, with each route in one *lane*, or element, of a vector.
//!
//! Moving a message to another lane is slow, so a route keeps its lane for as long as it goes on.
//! Where it forks, the second branch takes a lane that a dead end has just left:
//!
//! ```text
//!   lane          0      1          2      3
//!   3 moves       DRD    DRU        DDR    RDL
//!   open doors    R      (none)     U, R   D
//!   4 moves       DRDR   DDRR <-----DDRU   RDLD
//! ```
//!
//! [`messages`] holds the messages, and [`md5`] hashes them.
//!
//! # Why it is exact
//! It visits every route, and the hashes are plain MD5. The lanes do not keep the routes in order,
//! which part 1 needs to break ties. So [`shortest`] is a separate, ordinary breadth-first search,
//! which ends after a few moves.

mod md5;
mod messages;

use ::md5::{Digest, Md5};
use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u32x8};
use sleigh::{Result, Vectors};

use self::md5::LANES;
use self::messages::Messages;
use crate::rules::{LETTERS, OPEN};
use crate::{NO_ROUTE, Passcode, meter};

/// A room is one bit of sixteen, in reading order.
const FIRST_ROOM: u32 = 1;
const VAULT: u32 = 1 << 15;

/// The rooms beyond the doors up, down, left and right; none where there is an outer wall.
macro_rules! beyond {
    ($room:expr) => {
        [$room >> 4, ($room & 0x0fff) << 4, ($room & 0xeeee) >> 1, ($room & 0x7777) << 1]
    };
}

/// Where each door's hex digit is in the hash's first word, which is little-endian.
const DIGITS: [u32; 4] = [4, 0, 12, 8];

pub fn shortest(passcode: &Passcode) -> Result<String> {
    let mut meter = meter();
    let prefix = Md5::new_with_prefix(&passcode.0);
    let mut routes = std::collections::VecDeque::from([(FIRST_ROOM, String::new())]);
    while let Some((room, path)) = routes.pop_front() {
        meter.spend(1)?;
        let hash = prefix.clone().chain_update(&path).finalize();
        let word = u16::from_le_bytes([hash[0], hash[1]]);
        for ((next, digit), letter) in beyond!(room).into_iter().zip(DIGITS).zip(LETTERS) {
            if next != 0 && word >> digit & 0xf >= OPEN.into() {
                let mut longer = String::with_capacity(path.len() + 1);
                longer.push_str(&path);
                longer.push(letter);
                if next == VAULT {
                    return Ok(longer);
                }
                routes.push_back((next, longer));
            }
        }
    }
    Err(NO_ROUTE)
}

/// What a walk of all routes found.
#[derive(Default)]
pub struct Tree {
    pub longest: Option<u64>,
    pub rooms: u64,
    /// MD5 blocks that the rooms needed, leaving out idle lanes.
    blocks: u64,
}

pub fn walk(passcode: &Passcode) -> Result<Tree> {
    dispatch!(Vectors::current().level(), simd => walk_with(simd, passcode))
}

/// For the benchmark: a job that hashes as many blocks as `passcode` needs, and does nothing else.
pub fn hash_only(passcode: &Passcode) -> Result<impl Fn() + use<>> {
    let blocks = walk(passcode)?.blocks as usize;
    Ok(move || dispatch!(Vectors::current().level(), simd => md5::churn(simd, blocks)))
}

#[inline(always)]
fn walk_with<S: Simd>(simd: S, passcode: &Passcode) -> Result<Tree> {
    let none = u32x8::splat(simd, 0);
    let mut routes = Routes {
        messages: Messages::new(simd, passcode.0.as_bytes()),
        doors: vec![Doors { room: none, open: none }],
        count: 1,
        dead_ends: Vec::new(),
        forks: Vec::new(),
        copies: Vec::new(),
    };
    routes.doors[0].room[0] = FIRST_ROOM;

    let (mut tree, mut meter) = (Tree::default(), meter());
    for length in 1.. {
        meter.spend(routes.count as u64)?;
        tree.rooms += routes.count as u64;
        tree.blocks += routes.count as u64 * routes.messages.blocks_needed();
        if routes.try_doors(simd) {
            tree.longest = Some(length);
        }
        routes.branch(simd);
        if routes.count == 0 {
            break;
        }
        routes.go_through(simd);
    }
    Ok(tree)
}

/// Where eight routes stand.
#[derive(Clone, Copy)]
struct Doors<S: Simd> {
    /// The room; none in an idle lane.
    room: u32x8<S>,
    /// The rooms that its open doors lead to.
    open: u32x8<S>,
}

/// All live routes of one length, in the lanes `0..count`.
struct Routes<S: Simd> {
    messages: Messages<S>,
    doors: Vec<Doors<S>>,
    count: usize,
    /// The lanes with no open door, lowest first.
    dead_ends: Vec<u32>,
    /// The lanes with several open doors.
    forks: Vec<u32>,
    /// The messages to copy at this length, from lane to lane.
    copies: Vec<(u32, u32)>,
}

impl<S: Simd> Routes<S> {
    /// Finds each route's open doors, and returns whether one leads to the vault.
    #[inline(always)]
    fn try_doors(&mut self, simd: S) -> bool {
        let none = u32x8::splat(simd, 0);
        let mut reached = none;
        self.dead_ends.clear();
        self.forks.clear();
        let hashes = self.messages.hash(simd);
        for (group, (doors, hashes)) in self.doors.chunks_mut(8).zip(hashes.chunks(8)).enumerate() {
            let (mut dead_ends, mut forks) = (0, 0);
            for (index, (doors, hash)) in doors.iter_mut().zip(hashes).enumerate() {
                let mut open = none;
                for (next, digit) in beyond!(doors.room).into_iter().zip(DIGITS) {
                    let value = (hash[0] & (0xf << digit)).cast_signed();
                    open |= value.simd_gt((i32::from(OPEN) - 1) << digit).select(next, none);
                }
                reached |= open;
                doors.open = open & !VAULT;
                let others = doors.open & (doors.open - 1);
                dead_ends |= doors.open.simd_eq(0).to_bitmask() << (index * LANES);
                forks |= (others.simd_eq(0).to_bitmask() ^ 0xff) << (index * LANES);
            }
            list_lanes(&mut self.dead_ends, group, dead_ends);
            list_lanes(&mut self.forks, group, forks);
        }
        (reached & VAULT).simd_eq(0).any_false()
    }

    /// Gives each open door a lane of its own, and closes the gaps.
    #[inline(always)]
    fn branch(&mut self, simd: S) {
        let Self { doors, dead_ends, forks, copies, messages, .. } = self;
        copies.clear();
        // Each fork keeps its first door and hands the rest to a free lane. If that lane gets
        // several doors, it is a fork in the next round.
        while !forks.is_empty() {
            while dead_ends.len() < copies.len() + forks.len() {
                let (none, first) = (u32x8::splat(simd, 0), (doors.len() * LANES) as u32);
                doors.push(Doors { room: none, open: none });
                dead_ends.extend(first..first + LANES as u32);
            }
            let done = copies.len();
            copies.extend(forks.iter().copied().zip(dead_ends[done..].iter().copied()));
            let mut still_forks = 0;
            let (doors, again) = (&mut doors[..], &mut forks[..]);
            for &(fork, gap) in &copies[done..] {
                let others = hand_over(doors, fork, gap, |open| open & (open - 1));
                again[still_forks] = gap;
                still_forks += usize::from(others & (others - 1) != 0);
            }
            forks.truncate(still_forks);
        }

        // Move routes down from the top lanes until no gap lies below them.
        let gaps = &dead_ends[copies.len()..];
        let count = doors.len() * LANES - gaps.len();
        let (below, above) = gaps.split_at(gaps.partition_point(|&gap| (gap as usize) < count));
        let (mut top, mut above) = (count as u32, above.iter().peekable());
        for &gap in below {
            while above.next_if_eq(&&top).is_some() {
                top += 1;
            }
            hand_over(doors, top, gap, |open| open);
            copies.push((top, gap));
            top += 1;
        }
        messages.resize(doors.len());
        messages.copy(copies);
        doors.truncate(count.div_ceil(LANES));
        messages.resize(doors.len());
        self.count = count;
    }

    /// Takes each route through its one door.
    #[inline(always)]
    fn go_through(&mut self, simd: S) {
        let [up, down, left, right] = LETTERS.map(|letter| letter as u32);
        let letters = self.doors.iter_mut().map(
            #[inline(always)]
            |doors| {
                let (from, to) = (std::mem::replace(&mut doors.room, doors.open), doors.open);
                let mut letter = u32x8::splat(simd, up);
                letter = to.simd_eq(from << 4).select(u32x8::splat(simd, down), letter);
                letter = to.simd_eq(from >> 1).select(u32x8::splat(simd, left), letter);
                to.simd_eq(from << 1).select(u32x8::splat(simd, right), letter)
            },
        );
        self.messages.push(simd, letters);
    }
}

/// Moves the doors that `choose` picks from one lane to another, and returns them.
#[inline(always)]
fn hand_over<S: Simd>(doors: &mut [Doors<S>], from: u32, to: u32, choose: fn(u32) -> u32) -> u32 {
    let (from, to) = (from as usize, to as usize);
    let Doors { room, open } = &mut doors[from / LANES];
    let (room, chosen) = (room[from % LANES], choose(open[from % LANES]));
    open[from % LANES] ^= chosen;
    let taker = &mut doors[to / LANES];
    (taker.room[to % LANES], taker.open[to % LANES]) = (room, chosen);
    chosen
}

/// Adds the lanes that `bits` marks in a group of 64.
#[inline(always)]
fn list_lanes(list: &mut Vec<u32>, group: usize, mut bits: u64) {
    list.extend((0..bits.count_ones()).map(|_| {
        let lane = group as u32 * 64 + bits.trailing_zeros();
        bits &= bits - 1;
        lane
    }));
}
