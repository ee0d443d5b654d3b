//! Walking the whole tree of routes, on several threads.
//!
//! Most routes soon end, and nobody can tell which few will grow. A share that is handed out once
//! would leave its thread idle, so a thread with many routes gives half to one that has none.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use fearless_simd::dispatch;
use sleigh::{Meter, Result, Threads, Vectors};

use super::MAX_ROOMS;
use super::routes::{Routes, Scratch};
use crate::parse::Passcode;

/// A tree that never has this many routes at once is walked in under a millisecond. That is too
/// short for a thread, which the system may first put on the caller's own core.
const WORTH_THREADS: usize = 384;

/// With fewer routes than this, halves would leave too many lanes idle.
const WORTH_SHARING: usize = 64;

/// Even a large tree is only a few hundred routes wide, so more threads would only wait.
const MAX_THREADS: usize = 4;

/// A thread reports its work after this many rooms, so that it seldom waits for the meter.
const ROOMS_PER_REPORT: u64 = 4096;

/// What a walk found.
#[derive(Default)]
pub struct Tree {
    pub longest: Option<u64>,
    pub rooms: u64,
    /// MD5 blocks that the rooms needed, leaving out idle lanes.
    pub blocks: u64,
}

impl Tree {
    fn add(&mut self, other: Self) {
        self.longest = self.longest.max(other.longest);
        self.rooms += other.rooms;
        self.blocks += other.blocks;
    }
}

pub fn walk(passcode: &Passcode) -> Result<Tree> {
    let meter = Mutex::new(Meter::new(MAX_ROOMS, "rooms"));
    let mut routes = Routes::start(passcode.0.as_bytes());
    let mut tree = walk_until(&mut routes, &meter, &|count| count >= WORTH_THREADS)?;
    if routes.count() == 0 {
        return Ok(tree);
    }
    let threads = Threads::current().count().min(MAX_THREADS);
    let pool = Pool { spare: Mutex::new(vec![routes]), shares: 1.into(), threads: 0.into() };
    for branch in Threads::new(threads).map(&vec![(); threads], |()| pool.work(&meter)) {
        tree.add(branch?);
    }
    Ok(tree)
}

/// The work that the threads have in common.
struct Pool {
    /// The shares that no thread has taken.
    spare: Mutex<Vec<Routes>>,
    /// How many shares are unfinished, taken or not.
    shares: AtomicUsize,
    /// How many threads have come to work.
    threads: AtomicUsize,
}

impl Pool {
    /// Takes share after share, until all are finished.
    fn work(&self, meter: &Mutex<Meter>) -> Result<Tree> {
        self.threads.fetch_add(1, Relaxed);
        let mut tree = Tree::default();
        while self.shares.load(Relaxed) > 0 {
            match self.spare.try_lock().ok().and_then(|mut spare| spare.pop()) {
                Some(routes) => tree.add(self.finish(routes, meter)?),
                // The next share comes within microseconds, which is sooner than a sleeper could
                // wake.
                None => std::thread::yield_now(),
            }
        }
        Ok(tree)
    }

    fn finish(&self, mut routes: Routes, meter: &Mutex<Meter>) -> Result<Tree> {
        // A share is finished however its walk ends, so that no thread waits for ever.
        scopeguard::defer!(self.shares.fetch_sub(1, Relaxed););
        let has_idle = || self.shares.load(Relaxed) < self.threads.load(Relaxed);
        let should_share = |count| count >= WORTH_SHARING && has_idle();
        let mut tree = Tree::default();
        loop {
            tree.add(walk_until(&mut routes, meter, &should_share)?);
            if routes.count() == 0 {
                return Ok(tree);
            }
            let half = routes.split_off();
            self.shares.fetch_add(1, Relaxed);
            self.spare.lock().expect("nothing panics while it holds this").push(half);
        }
    }
}

/// Advances `routes` until none is left, or `pauses` returns true for their number.
fn walk_until(
    routes: &mut Routes,
    meter: &Mutex<Meter>,
    pauses: &dyn Fn(usize) -> bool,
) -> Result<Tree> {
    let report = |rooms| meter.lock().expect("spending does not panic").spend(rooms);
    let (mut tree, mut reported) = (Tree::default(), 0);
    dispatch!(Vectors::current().level(), simd => {
        let mut scratch = Scratch::new(simd);
        while routes.count() > 0 && !pauses(routes.count()) {
            tree.rooms += routes.count() as u64;
            tree.blocks += routes.blocks_needed();
            if routes.advance(simd, &mut scratch) {
                tree.longest = Some(routes.length());
            }
            if tree.rooms >= reported + ROOMS_PER_REPORT {
                report(tree.rooms - reported)?;
                reported = tree.rooms;
            }
        }
        report(tree.rooms - reported)
    })?;
    Ok(tree)
}
