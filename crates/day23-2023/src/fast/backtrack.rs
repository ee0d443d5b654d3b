//! The longest route through any network, by trying the routes depth first.
//!
//! # Why it is exact
//! A route is given up for only two reasons. Either it has used every fork that leads to the end,
//! or it could not beat the best so far even if it entered each unused fork by its longest trail.

use maps::Network;
use sleigh::Meter;
use sleigh::prelude::*;

/// A node at which a route has a choice, or the start or the end.
#[derive(Clone, Default)]
struct Fork {
    /// The next forks that the slopes let a route reach, and the steps to each.
    trails: Vec<(usize, Cost)>,
    /// The steps of the longest trail that ends here.
    longest_in: Cost,
    leads_to_end: bool,
    is_on_route: bool,
}

/// A fork on the route that is being tried.
#[derive(Clone, Copy)]
struct Visit {
    fork: usize,
    /// How many of its trails have been tried.
    tried: usize,
    steps: Cost,
    /// The most steps that the unused forks could add.
    spare: Cost,
    /// How many unused forks lead to the end.
    exits: usize,
}

/// The most steps from `start` to `end`, if there is a route.
pub fn longest(
    network: &Network,
    slopes: &[Option<Direction>],
    [start, end]: [usize; 2],
) -> Result<Option<Cost>> {
    let mut forks = forks(network, slopes, [start, end]);
    let spare = forks.iter().map(|fork| fork.longest_in).sum();
    let exits = forks.iter().filter(|fork| fork.leads_to_end).count();
    let exits = exits - usize::from(forks[start].leads_to_end);
    let mut route = vec![Visit { fork: start, tried: 0, steps: 0, spare, exits }];

    let (mut meter, mut longest) = (Meter::states(), None);
    while let Some(here) = route.last_mut() {
        let Some(&(next, length)) = forks[here.fork].trails.get(here.tried) else {
            forks[here.fork].is_on_route = false;
            route.pop();
            continue;
        };
        here.tried += 1;
        let (fork, steps) = (&mut forks[next], here.steps + length);
        if next == end {
            longest = longest.max(Some(steps));
        } else if !fork.is_on_route && here.exits > 0 {
            let spare = here.spare - fork.longest_in;
            if Some(steps + spare) > longest {
                meter.spend(1)?;
                fork.is_on_route = true;
                let exits = here.exits - usize::from(fork.leads_to_end);
                route.push(Visit { fork: next, tried: 0, steps, spare, exits });
            }
        }
    }
    Ok(longest)
}

/// A [`Fork`] for each node. It stays empty if the node is no fork, or no route reaches it.
fn forks(network: &Network, slopes: &[Option<Direction>], [start, end]: [usize; 2]) -> Vec<Fork> {
    let downhill = |node: usize| {
        let slope = slopes.get(node).copied().flatten();
        network.passages(node).filter(move |passage| slope.is_none_or(|way| way == passage.first))
    };
    let is_fork = |node: usize| node == start || node == end || network.passages(node).count() > 2;
    // A slope in a corridor is a node too, but offers no choice, so a trail goes on past it.
    let follow = |mut behind: usize, mut here: usize, mut steps: Cost| {
        while !is_fork(here) {
            let onward = downhill(here).find(|passage| passage.to != behind)?;
            (behind, here) = (here, onward.to);
            steps += onward.steps;
        }
        Some((here, steps))
    };

    let mut forks = vec![Fork::default(); network.nodes()];
    let mut pending = vec![start];
    while let Some(from) = pending.pop() {
        let trails = downhill(from).filter_map(|first| follow(from, first.to, first.steps));
        for (to, steps) in trails.filter(|&(to, _)| to != from && to != start) {
            let is_new = forks[to].longest_in == 0;
            if is_new && to != end {
                pending.push(to);
            }
            forks[to].longest_in = forks[to].longest_in.max(steps);
            forks[from].trails.push((to, steps));
            forks[from].leads_to_end |= to == end;
        }
    }
    forks
}
