//! The forest as its forks, and the trails between them.

use maps::{Network, Passage};
use sleigh::prelude::*;

use crate::parse::Forest;

/// The two gaps count as forks, and have these numbers.
pub const START: usize = 0;
pub const END: usize = 1;

#[derive(Clone, Copy)]
struct Trail {
    to: u32,
    steps: u32,
    /// Whether the slopes let a walk take it.
    is_downhill: bool,
}

pub struct Trails {
    /// The trails from all forks, one fork after another.
    all: Vec<Trail>,
    /// Where those of each fork begin, and then the end of the list.
    firsts: Vec<usize>,
}

impl Trails {
    pub fn of(Forest { map, start, end }: &Forest) -> Self {
        let slopes = map.find_where(|&tile| tile != b'#' && tile != b'.');
        let mut landmarks = vec![*start, *end];
        landmarks.extend(slopes.filter(|at| at != start && at != end));
        let network = Network::of(map, |tile| tile != b'#', &landmarks);
        let slopes = landmarks.iter().map(|&at| Direction::from_char(map[at])).collect_vec();
        let allows = |node: usize, passage: Passage| {
            slopes.get(node).copied().flatten().is_none_or(|way| way == passage.first)
        };

        let is_fork = |node: usize| node <= END || network.passages(node).count() > 2;
        let forks = (0..network.nodes()).filter(|&node| is_fork(node)).collect_vec();
        let mut numbers = vec![None; network.nodes()];
        forks.iter().zip(0..).for_each(|(&node, number)| numbers[node] = Some(number));
        // A slope in a corridor is a node too, but offers no choice, so a trail goes on past it.
        let follow = |from: usize, mut passage: Passage| {
            let (mut behind, mut steps, mut is_downhill) = (from, 0, true);
            loop {
                is_downhill &= allows(behind, passage);
                steps += passage.steps as u32;
                if let Some(to) = numbers[passage.to] {
                    return (passage.to != from).then_some(Trail { to, steps, is_downhill });
                }
                let onward = network.passages(passage.to).find(|onward| onward.to != behind)?;
                (behind, passage) = (passage.to, onward);
            }
        };

        let mut trails = Self { all: Vec::with_capacity(4 * forks.len()), firsts: vec![0] };
        for from in forks {
            trails.all.extend(network.passages(from).filter_map(|first| follow(from, first)));
            trails.firsts.push(trails.all.len());
        }
        trails
    }

    pub fn forks(&self) -> usize {
        self.firsts.len() - 1
    }

    /// Whether slopes bar any trail.
    pub fn has_slopes(&self) -> bool {
        self.all.iter().any(|trail| !trail.is_downhill)
    }

    /// The forks that a walk can go on to from `fork`, and the steps to each.
    #[inline]
    pub fn from(&self, fork: usize, is_slippery: bool) -> impl Iterator<Item = (usize, Cost)> {
        let trails = self.all[self.firsts[fork]..self.firsts[fork + 1]].iter();
        let open = trails.filter(move |trail| trail.is_downhill || !is_slippery);
        open.map(|trail| (trail.to as usize, trail.steps.into()))
    }
}
