//! The puzzle as a search problem.

use search::ForShow;
use sleigh::prelude::*;

use crate::parse::{Facility, Pair, TOP};
use crate::{FRIED, NO_ROUTE};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Arrangement {
    pub lift: u8,
    /// Sorting forgets which element is which, so arrangements that differ only in that are equal.
    sorted: Vec<Pair>,
    pub by_element: ForShow<Vec<Pair>>,
}

impl Arrangement {
    fn new(lift: u8, pairs: Vec<Pair>) -> Self {
        Self { lift, sorted: pairs.iter().copied().sorted().collect(), by_element: ForShow(pairs) }
    }

    /// An element whose chip is fried here.
    pub fn fried(&self) -> Option<usize> {
        let pairs = &self.by_element.0;
        let has_generator = |floor| pairs.iter().any(|&[generator, _]| generator == floor);
        pairs.iter().position(|&[generator, chip]| chip != generator && has_generator(chip))
    }

    /// What each trip of the lift would lead to, whether it is safe or not.
    pub fn trips(&self) -> impl Iterator<Item = Self> {
        let pairs = &self.by_element.0;
        let here = pairs.as_flattened().iter().positions(|&floor| floor == self.lift);
        let loads = here.clone().combinations(2).chain(here.combinations(1));
        let floors = (0..=TOP).rev().filter(|floor| floor.abs_diff(self.lift) == 1);
        floors.cartesian_product(loads).map(|(floor, load)| {
            let mut pairs = pairs.clone();
            for item in load {
                pairs.as_flattened_mut()[item] = floor;
            }
            Self::new(floor, pairs)
        })
    }
}

pub struct Haul(pub Facility);

impl Problem for Haul {
    type State = Arrangement;

    fn starts(&self) -> impl IntoIterator<Item = Arrangement> {
        let start = Arrangement::new(0, self.0.floors.clone());
        start.fried().is_none().then_some(start)
    }

    fn moves(&self, now: &Arrangement, mut go: impl FnMut(Arrangement, Cost)) {
        for next in now.trips() {
            if next.fried().is_none() {
                go(next, 1);
            }
        }
    }

    fn is_goal(&self, now: &Arrangement) -> bool {
        now.sorted.iter().all(|&pair| pair == [TOP, TOP])
    }
}

fn rules(facility: Facility) -> impl Answer {
    let haul = Haul(facility);
    let no_route = if haul.starts().into_iter().count() == 0 { FRIED } else { NO_ROUTE };
    Rules::fewest_moves(haul).or(no_route).drawn()
}

pub fn rules1(facility: &Facility) -> Result<impl Answer> {
    Ok(rules(facility.clone()))
}

pub fn rules2(facility: &Facility) -> Result<impl Answer> {
    Ok(rules(facility.with_more_pairs()))
}
