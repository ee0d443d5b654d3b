//! The longest route through any network, by trying the routes depth first.
//!
//! # Why it is exact
//! A route is given up for only two reasons. Either it has used every fork that leads to the end,
//! or it could not beat the best so far even if it entered each unused fork by its longest trail.

use std::ops::ControlFlow;

use sleigh::Meter;
use sleigh::prelude::*;

use super::Turn;
use super::trails::{END, START, Trails};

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

pub struct Backtrack {
    forks: Vec<Fork>,
    route: Vec<Visit>,
    longest: Option<Cost>,
    meter: Meter,
}

impl Backtrack {
    pub fn of(trails: &Trails, is_slippery: bool) -> Self {
        // A fork that no route reaches stays empty.
        let (mut forks, mut pending) = (vec![Fork::default(); trails.forks()], vec![START]);
        while let Some(from) = pending.pop() {
            for (to, steps) in trails.from(from, is_slippery).filter(|&(to, _)| to != START) {
                let is_new = forks[to].longest_in == 0;
                if is_new && to != END {
                    pending.push(to);
                }
                forks[to].longest_in = forks[to].longest_in.max(steps);
                forks[from].trails.push((to, steps));
                forks[from].leads_to_end |= to == END;
            }
        }
        let spare = forks.iter().map(|fork| fork.longest_in).sum();
        let exits = forks[START + 1..].iter().filter(|fork| fork.leads_to_end).count();
        let route = vec![Visit { fork: START, tried: 0, steps: 0, spare, exits }];
        Self { forks, route, longest: None, meter: Meter::states() }
    }

    /// Goes on until it has entered `most` more forks.
    pub fn advance(&mut self, most: u64) -> Turn {
        let (Self { forks, route, longest, meter }, mut entered) = (self, 0);
        while let Some(here) = route.last_mut() {
            let Some(&(next, length)) = forks[here.fork].trails.get(here.tried) else {
                forks[here.fork].is_on_route = false;
                route.pop();
                continue;
            };
            let (fork, steps) = (&mut forks[next], here.steps + length);
            if next == END {
                *longest = Some(steps).max(*longest);
            } else if !fork.is_on_route && here.exits > 0 {
                let spare = here.spare - fork.longest_in;
                if Some(steps + spare) > *longest {
                    // The trail counts as tried only after these, so that none is skipped.
                    if entered == most {
                        return Ok(ControlFlow::Continue(entered));
                    }
                    meter.spend(1)?;
                    (entered, here.tried, fork.is_on_route) = (entered + 1, here.tried + 1, true);
                    let exits = here.exits - usize::from(fork.leads_to_end);
                    route.push(Visit { fork: next, tried: 0, steps, spare, exits });
                    continue;
                }
            }
            here.tried += 1;
        }
        Ok(ControlFlow::Break(*longest))
    }
}
