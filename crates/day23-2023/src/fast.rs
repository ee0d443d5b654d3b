//! Shrinks the forest to a [`Network`] of its forks, and finds the longest route through that.
//!
//! Slopes leave few routes, so part 1 tries them all, in [`backtrack`]. Part 2 has far more, and
//! uses the dynamic programming in [`frontier`], unless the network is too wide for that.
//!
//! # Why it is exact
//! A walk cannot turn back, so one that enters a corridor must follow it to its other end. A walk
//! through the forest is therefore a route through the network, with the same number of steps.

mod backtrack;
mod frontier;

use maps::Network;
use sleigh::prelude::*;

use crate::NO_ROUTE;
use crate::parse::Forest;

/// The numbers of the start and the end in the network.
const GAPS: [usize; 2] = [0, 1];

/// The network of the gaps, the slopes and the forks.
pub struct Trails {
    network: Network,
    /// The way in which each of the first nodes slopes. The others are level.
    slopes: Vec<Option<Direction>>,
}

impl Trails {
    pub fn of(Forest { map, start, end }: &Forest) -> Self {
        let slopes = map.find_where(|&tile| tile != b'#' && tile != b'.');
        let mut landmarks = vec![*start, *end];
        landmarks.extend(slopes.filter(|at| at != start && at != end));
        Self {
            network: Network::of(map, |tile| tile != b'#', &landmarks),
            slopes: landmarks.iter().map(|&at| Direction::from_char(map[at])).collect(),
        }
    }

    pub fn longest_with_slopes(&self) -> Result<u64> {
        backtrack::longest(&self.network, &self.slopes, GAPS)?.ok_or(NO_ROUTE)
    }

    pub fn longest_without_slopes(self) -> Result<u64> {
        let network = self.network.keeping(GAPS.len());
        let longest = match frontier::Plan::of(&network, GAPS) {
            Some(plan) => plan.longest()?,
            None => backtrack::longest(&network, &[], GAPS)?,
        };
        longest.ok_or(NO_ROUTE)
    }
}
