//! The puzzle as a search problem.

use search::{ForShow, Search};
use sleigh::prelude::*;

use crate::NO_ROUTE;
use crate::explore::{Neighbours, explore};
use crate::parse::{Keyring, Vault};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Robots {
    /// The site on which each robot stands.
    pub sites: Vec<usize>,
    pub held: Keyring,
    pub last_moved: ForShow<usize>,
}

pub struct Hunt {
    pub vault: Vault,
    /// The neighbours of each site.
    neighbours: Vec<Neighbours>,
    all_keys: Keyring,
}

impl Hunt {
    fn new(vault: Vault) -> Result<Self> {
        let all_keys = vault.keys().fold(Keyring::default(), Keyring::with);
        Ok(Self { neighbours: neighbours(&vault)?, all_keys, vault })
    }

    /// The new keys that a robot on `start` can walk to, and the steps. A walk ends at the first
    /// key or door that is not among those `held`.
    fn new_keys(&self, start: usize, held: Keyring) -> Vec<(usize, Cost)> {
        let ends_walk = |site| held.lacks(self.vault.cell(site));
        let onward = |&site: &usize| {
            let neighbours = if ends_walk(site) { &[] } else { &self.neighbours[site][..] };
            neighbours.iter().copied()
        };
        let walks = search::weighted([start], onward).indexed(|&site| Some(site));
        let reached = Search::new(&walks).reach().expect("a thousand sites are within every limit");
        let is_new_key = |site| ends_walk(site) && self.vault.cell(site).is_ascii_lowercase();
        let walks = reached.iter().map(|(&site, steps)| (site, steps));
        walks.filter(|&(site, _)| is_new_key(site)).collect()
    }
}

/// The neighbours of each site, by a breadth-first search from it that stops at every other site.
fn neighbours(vault @ Vault { map, sites, .. }: &Vault) -> Result<Vec<Neighbours>> {
    let site_at: FastMap<Point, usize> = sites.iter().copied().zip(0..).collect();
    explore(vault, |start| {
        let is_other_site = |at: Point| at != sites[start] && map[at] != b'.';
        let steps = |&at: &Point| map.open_neighbours(at).filter(move |_| !is_other_site(at));
        let walks = search::from([sites[start]], steps).on_grid(map);
        let reached = walks.search().reach()?;
        let found = reached.iter().filter(|&(&at, _)| is_other_site(at));
        let found = found.map(|(at, steps)| (site_at[at], steps));
        Ok((found.sorted_by_key(|&(site, steps)| (steps, site)).collect(), reached.len() as u64))
    })
}

impl Problem for Hunt {
    type State = Robots;

    fn starts(&self) -> impl IntoIterator<Item = Robots> {
        let sites = (0..self.vault.robots).collect();
        [Robots { sites, held: Keyring::default(), last_moved: ForShow(0) }]
    }

    fn moves(&self, robots: &Robots, mut go: impl FnMut(Robots, Cost)) {
        for (robot, &site) in robots.sites.iter().enumerate() {
            for (key, steps) in self.new_keys(site, robots.held) {
                let mut sites = robots.sites.clone();
                sites[robot] = key;
                let held = robots.held.with(self.vault.cell(key));
                go(Robots { sites, held, last_moved: ForShow(robot) }, steps);
            }
        }
    }

    fn is_goal(&self, robots: &Robots) -> bool {
        robots.held == self.all_keys
    }
}

pub fn rules1(vault: &Vault) -> Result<impl Answer> {
    Ok(Rules::cheapest(Hunt::new(vault.clone())?).or(NO_ROUTE).drawn())
}

pub fn rules2(vault: &Vault) -> Result<impl Answer> {
    Ok(Rules::cheapest(Hunt::new(vault.split()?)?).or(NO_ROUTE).drawn())
}
