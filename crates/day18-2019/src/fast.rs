//! A* from key to key, with its walks worked out once and a good estimate.
//!
//! The rules search for the next keys anew in every state. Here [`walks`] lists for each site the
//! *walks* to the keys, and each walk has the set of keys that it needs. A move is then one test of
//! bits. [`bound`] gives A* its estimate, which spares it most of the orders in which keys could be
//! taken.
//!
//! # Why it is exact
//! The lists hold every walk that a best route could need, and the estimate is never too high. So
//! A* finds the fewest steps.

mod bound;
mod walks;

use maps::Network;
use sleigh::Meter;
use sleigh::prelude::*;

use crate::NO_ROUTE;
use crate::parse::{Keys, MAX_ROBOTS, Vault, key_of};
use bound::Bound;
use walks::Walk;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Robots {
    /// The robots' sites take 16 bits each, in one word that is quick to hash.
    sites: u64,
    /// The keys that are not held yet.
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
    let network = Network::of(&vault.map, |cell| cell != b'#', &vault.sites);
    // Finding the sites' neighbours may take a search of the whole network from each of them.
    let max_work = network.nodes() as u64 * vault.sites.len() as u64;
    Meter::new(250_000_000, "states").spend(max_work)?;
    let walks = walks::from_each_site(vault, &network.neighbours())?;
    let order = any_order(&walks[..vault.robots].concat());
    if order.len() < vault.all_keys().count_ones() as usize {
        return Err(NO_ROUTE);
    }
    let bounds = bounds(vault, &network, &walks, &order);
    let hunt = Hunt { robots: vault.robots, all_keys: vault.all_keys(), walks, bounds };
    Ok(hunt.search().astar()?.ok_or(NO_ROUTE)?.cost)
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

/// Each robot that has a bound, with that bound. A robot has none if another robot could do its
/// work, or if any key lies in two places.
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
        let sites = (0..MAX_ROBOTS as u64).map(|robot| robot << (16 * robot)).sum();
        [Robots { sites, left: self.all_keys }]
    }

    #[inline]
    fn moves(&self, robots: &Robots, mut go: impl FnMut(Robots, Cost)) {
        for robot in 0..self.robots {
            let others = robots.sites & !(0xffff << (16 * robot));
            for walk in &self.walks[robots.site(robot)] {
                // A door may have no key at all, and is then never in `left`.
                let is_open = walk.needs & (robots.left | !self.all_keys) == 0;
                let is_useful = walk.gains & robots.left != 0;
                if is_open & is_useful {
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
