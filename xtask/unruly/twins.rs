//! Two puzzles of one date. Their only solvers are their rules, and they disagree.

use sleigh::prelude::*;

fn count_to(goal: u32) -> Result<impl Answer> {
    Ok(Rules::cheapest(search::from([0], |&n| [n + 1]).to(move |&n| n == goal)))
}

pub mod first {
    use sleigh::prelude::*;

    day!(2099 / 2, "Twin");

    fn parse(text: &str) -> Result<u32> {
        whole(text, integer)
    }

    fn part1(&goal: &u32) -> Result<impl Answer> {
        super::count_to(goal)
    }
}

pub mod second {
    use sleigh::prelude::*;

    day!(2099 / 2, "Twin");

    fn parse(text: &str) -> Result<u32> {
        whole(text, integer)
    }

    fn rules1(&goal: &u32) -> Result<impl Answer> {
        super::count_to(goal + 1)
    }
}
