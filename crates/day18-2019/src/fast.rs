//! The rules' search, with its walks worked out once and a good estimate.
//!
//! The rules search for the next keys anew in every state. Here each site gets a list of *walks* to
//! the keys, and each walk has the set of keys that it needs. A move is then one test of bits.
//!
//! A vault with loops may have several useful walks to one key: a short one through a door, and a
//! longer one round it. So a walk is dropped only if another to the same site is no longer *and*
//! passes no door that this one avoids.
//!
//! `bound.rs` gives A* its estimate, which spares it most of the orders in which keys could be
//! taken.
//!
//! # Why it is exact
//! A dropped walk can always be replaced by the one that beat it. If that one passes a key that is
//! not held yet, the robot stops there first and then goes on, which costs no more. So a walk also
//! needs the keys that it passes. The estimate is never too high, so A* finds the fewest steps.

mod bound;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use maps::Network;
use sleigh::Meter;
use sleigh::prelude::*;

use crate::vault::{Keys, MOST_ROBOTS, key_of};
use crate::{NO_ROUTE, Vault};
use bound::Bound;

#[derive(Clone, Copy)]
struct Walk {
    doors: Keys,
    /// The keys of its doors, and those that it passes.
    needs: Keys,
    gains: Keys,
    steps: u32,
    to: u16,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Robots {
    /// Their sites, 16 bits each, in one word that is quick to hash.
    sites: u64,
    left: Keys,
}

impl Robots {
    fn site(self, robot: usize) -> usize {
        usize::from((self.sites >> (16 * robot)) as u16)
    }
}

struct Hunt {
    robots: usize,
    all_keys: Keys,
    /// The walks from each site.
    walks: Vec<Vec<Walk>>,
    bounds: Vec<(usize, Bound)>,
}

pub fn fewest_steps(vault: &Vault) -> Result<u64> {
    let network = vault.network()?;
    let walks = walks(vault, &network.neighbours())?;
    let order = any_order(&walks[..vault.robots].concat());
    if order.len() < vault.all_keys().count_ones() as usize {
        return Err(NO_ROUTE);
    }
    let bounds = bounds(vault, &network, &walks, &order);
    let hunt = Hunt { robots: vault.robots, all_keys: vault.all_keys(), walks, bounds };
    Ok(hunt.search().astar()?.ok_or(NO_ROUTE)?.cost)
}

/// The useful walks from each site that is not a door, by Dijkstra's search.
fn walks(vault: &Vault, neighbours: &[Vec<(usize, u64)>]) -> Result<Vec<Vec<Walk>>> {
    let cells = (0..neighbours.len()).map(|site| vault.cell(site)).collect_vec();
    // The queue holds each walk's steps above its place in `found`, as one word is quick to
    // compare.
    let (mut meter, mut queue, mut found) = (Meter::states(), BinaryHeap::new(), Vec::new());
    // For each site, the doors on each walk that has been kept. None is longer than a later one.
    let mut kept = vec![Vec::<Keys>::new(); cells.len()];
    let is_beaten = |kept: &[Keys], doors: Keys| kept.iter().any(|other| other & !doors == 0);
    let mut from = |start: usize| {
        if cells[start].is_ascii_uppercase() {
            return Ok(Vec::new());
        }
        let mut walks = Vec::with_capacity(26);
        kept.iter_mut().for_each(Vec::clear);
        found.splice(.., [Walk { doors: 0, needs: 0, gains: 0, steps: 0, to: start as u16 }]);
        queue.push(Reverse(0_u64));
        while let Some(Reverse(entry)) = queue.pop() {
            let walk = found[entry as u32 as usize];
            let (site, key) = (usize::from(walk.to), key_of(cells[usize::from(walk.to)]));
            if is_beaten(&kept[site], walk.doors) {
                continue;
            }
            meter.spend((kept[site].len() + neighbours[site].len()) as u64)?;
            kept[site].push(walk.doors);
            if cells[site].is_ascii_lowercase() && site != start {
                walks.push(Walk { gains: key, ..walk });
            }
            let doors = walk.doors | if cells[site].is_ascii_uppercase() { key } else { 0 };
            for &(to, more) in
                neighbours[site].iter().filter(|next| !is_beaten(&kept[next.0], doors))
            {
                let steps = walk.steps + more as u32;
                queue.push(Reverse(u64::from(steps) << 32 | found.len() as u64));
                found.push(Walk { doors, needs: walk.needs | key, gains: 0, steps, to: to as u16 });
            }
        }
        Ok(walks)
    };
    (0..cells.len()).map(&mut from).collect()
}

/// Every key that the robots' first `walks` can fetch, in some order. A key never does harm, so the
/// order makes no difference to which those are.
fn any_order(walks: &[Walk]) -> Vec<usize> {
    let (mut held, mut order) = (0, Vec::new());
    while let Some(walk) =
        walks.iter().find(|walk| walk.needs & !held == 0 && walk.gains & !held != 0)
    {
        held |= walk.gains;
        order.push(walk.gains.ilog2() as usize);
    }
    order
}

/// The robots that have a bound. One has none if another could do its work, and none has any if a
/// key lies in two places.
fn bounds(
    vault: &Vault,
    network: &Network,
    walks: &[Vec<Walk>],
    order: &[usize],
) -> Vec<(usize, Bound)> {
    let cells = (0..vault.sites.len()).map(|site| vault.cell(site));
    let key_on =
        cells.map(|cell| if cell.is_ascii_lowercase() { key_of(cell) } else { 0 }).collect_vec();
    let is_each_once = key_on.iter().filter(|&&key| key != 0).count() == order.len();
    let bound = |robot: usize| {
        let tree = network.tree_from(robot);
        let is_alone = tree.iter().all(|branch| branch.node >= vault.robots);
        (is_each_once && is_alone).then(|| (robot, Bound::of(&tree, &key_on, &walks[robot], order)))
    };
    (0..vault.robots).filter_map(bound).collect()
}

impl Problem for Hunt {
    type State = Robots;

    fn starts(&self) -> impl IntoIterator<Item = Robots> {
        let sites = (0..MOST_ROBOTS as u64).map(|robot| robot << (16 * robot)).sum();
        [Robots { sites, left: self.all_keys }]
    }

    #[inline]
    fn moves(&self, robots: &Robots, mut go: impl FnMut(Robots, Cost)) {
        for robot in 0..self.robots {
            let others = robots.sites & !(0xffff << (16 * robot));
            for walk in &self.walks[robots.site(robot)] {
                // A door may have no key at all, and is then never in `left`.
                if (walk.needs & (robots.left | !self.all_keys) == 0)
                    & (walk.gains & robots.left != 0)
                {
                    let sites = others | u64::from(walk.to) << (16 * robot);
                    go(Robots { sites, left: robots.left ^ walk.gains }, walk.steps.into());
                }
            }
        }
    }

    #[inline]
    fn is_goal(&self, robots: &Robots) -> bool {
        robots.left == 0
    }

    #[inline]
    fn estimate(&self, robots: &Robots) -> Cost {
        self.bounds.iter().map(|(robot, bound)| bound.steps(robots.site(*robot), robots.left)).sum()
    }
}
