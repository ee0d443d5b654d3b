//! The puzzle as a search problem.

use search::{ForShow, Search};
use sleigh::prelude::*;

use crate::vault::{Keys, key_of};
use crate::{NO_ROUTE, Vault};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Robots {
    /// The site on which each stands.
    pub sites: Vec<usize>,
    pub held: Keys,
    pub last_moved: ForShow<usize>,
}

pub struct Hunt {
    pub vault: Vault,
    /// For each site, the next ones that can be reached, and the steps.
    neighbours: Vec<Vec<(usize, Cost)>>,
    all_keys: Keys,
}

impl Hunt {
    fn new(vault: Vault) -> Result<Self> {
        Ok(Self { neighbours: vault.network()?.neighbours(), all_keys: vault.all_keys(), vault })
    }

    /// The new keys that a robot on `start` can walk to, and the steps. A walk ends at the first
    /// key or door that is not among those `held`.
    fn new_keys(&self, start: usize, held: Keys) -> Vec<(usize, Cost)> {
        let ends_walk = |site| key_of(self.vault.cell(site)) & !held != 0;
        let onward =
            |&site: &usize| self.neighbours[site].iter().copied().filter(move |_| !ends_walk(site));
        let walks = search::weighted([start], onward).indexed(|&site| Some(site));
        let reached = Search::new(&walks).reach().expect("a thousand sites are within every limit");
        let is_new_key = |site| ends_walk(site) && self.vault.cell(site).is_ascii_lowercase();
        reached
            .iter()
            .map(|(&site, steps)| (site, steps))
            .filter(|walk| is_new_key(walk.0))
            .collect()
    }
}

impl Problem for Hunt {
    type State = Robots;

    fn starts(&self) -> impl IntoIterator<Item = Robots> {
        [Robots { sites: (0..self.vault.robots).collect(), held: 0, last_moved: ForShow(0) }]
    }

    fn moves(&self, robots: &Robots, mut go: impl FnMut(Robots, Cost)) {
        for (robot, &site) in robots.sites.iter().enumerate() {
            for (key, steps) in self.new_keys(site, robots.held) {
                let mut sites = robots.sites.clone();
                sites[robot] = key;
                let held = robots.held | key_of(self.vault.cell(key));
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
