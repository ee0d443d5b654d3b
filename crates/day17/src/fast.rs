//! The tuned solver: hash every route of one length at once, a vector at a time.
//!
//! # The method
//! Part 2 must visit every route, and each visit needs an MD5 hash, so hashing is most of the work.
//! Two things make it cheap.
//!
//! - MD5 reads a message in blocks of 64 bytes. Each route keeps the hash state after its last full
//!   block, so a room costs one block however long the route is. (It costs two at the 9 lengths in
//!   64 where MD5's padding does not fit in the block.)
//! - Messages of one length take the same steps through MD5. So the solver advances all routes
//!   together, a move at a time, with each route in one *lane*, or element, of a vector.
//!
//! The routes that go on are then packed into the next length's vectors by *compressing*, which
//! moves the chosen lanes of a vector to its front. Each vector gives first the routes that take
//! their first open door, then those that take a second, and so on:
//!
//! ```text
//!   3 moves       DRD    DRU      DDR    RDL
//!   open doors    R      (none)   U, R   D
//!   first door    DRDR   DDRU     RDLD
//!   second door   DDRR
//! ```
//!
//! [`routes`] hashes one length with [`md5`], and [`branch`] packs the next. [`message`] keeps a
//! route small, and [`page`] stores it. Routes never meet, so [`mod@walk`] can share them among
//! threads.
//!
//! # Why it is exact
//! It visits every route, and the hashes are plain MD5. The lanes do not keep the routes in order,
//! which part 1 needs to break ties. So [`shortest`] is a separate, ordinary breadth-first search,
//! which ends after a few moves.

mod branch;
mod doors;
mod md5;
mod message;
mod page;
mod routes;
mod walk;

use ::md5::{Digest, Md5};
use fearless_simd::dispatch;
use sleigh::{Meter, Result, Vectors};

use self::doors::{DIGITS, FIRST_ROOM, LETTERS, OPEN, VAULT, beyond};
pub use self::walk::walk;
use crate::NO_ROUTE;
use crate::parse::Passcode;

/// Nothing proves that a passcode's tree of routes ends, so a walk of it has a budget.
const MAX_ROOMS: u64 = 100_000_000;

pub fn shortest(passcode: &Passcode) -> Result<String> {
    let mut meter = Meter::new(MAX_ROOMS, "rooms");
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
                longer.push(letter.into());
                if next == VAULT {
                    return Ok(longer);
                }
                routes.push_back((next, longer));
            }
        }
    }
    Err(NO_ROUTE)
}

/// For the benchmark: a job that hashes as many blocks as `passcode` needs, and does nothing else.
pub fn hash_only(passcode: &Passcode) -> Result<impl Fn() + use<>> {
    let blocks = walk(passcode)?.blocks as usize;
    Ok(move || dispatch!(Vectors::current().level(), simd => md5::compress_only(simd, blocks)))
}
