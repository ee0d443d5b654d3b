//! A Long Walk (2023, day 23): the longest route.
//!
//! A walk goes through a forest from the gap at the top to the one at the bottom, and enters no
//! tile twice. Each part is the most steps that it can take. In part 1, the step off a slope must
//! go the slope's way. In part 2, slopes are plain ground.
//!
//! The idea is that longest is far harder than shortest. The best way to a tile no longer helps,
//! because it may use tiles that are needed later, so in general every route must be tried. What
//! helps is to shrink the forest to a [`maps::Network`] of its forks. Even so, a forest with many
//! forks spends the budget and gets no answer.
//!
//! ```
//! let forest = day23_2023::parse("#.###\n#.<.#\n#.#.#\n#...#\n#.###\n")?;
//! assert_eq!((day23_2023::part1(&forest)?, day23_2023::part2(&forest)?), (4, 8));
//! # Ok::<(), sleigh::Error>(())
//! ```

mod frontier;
mod generate;
mod rules;

use maps::{Network, Passage};
use sleigh::parse::refuse;
use sleigh::prelude::*;

use generate::generate;
use rules::{rules1, rules2};

day!(2023 / 23, "A Long Walk");

const ABOUT: About = About {
    lesson: 16,
    summary: "Take the longest walk through a forest, and enter no tile twice.",
    teaches: "The longest route is far harder to find than the shortest.",
    asks: [
        "Find the most steps when slopes can only be left downhill.",
        "Find the most steps when slopes are plain ground.",
    ],
};
const EXAMPLE: &str = include_str!("example.txt");
const NO_ROUTE: Error = Error::NoAnswer("no walk leads from the top gap to the bottom one");

/// The numbers of the two gaps in a forest's network.
const START: usize = 0;
const END: usize = 1;

/// A map of paths and slopes.
#[derive(Clone, Debug)]
pub struct Forest {
    map: Grid<u8>,
    /// The gaps in the top and bottom rows.
    gaps: [Point; 2],
}

/// Parses a rectangle of `#`, `.` and slopes, of up to 2,000 x 2,000 tiles. Its top and bottom rows
/// have one gap each.
pub fn parse(text: &str) -> Result<Forest> {
    whole(text, |input| {
        let (rest, rows) = grid::rectangle(b"#.<>^v", 2000).parse(input)?;
        let gap = |y: usize| {
            let row = rows.lines()[y];
            let mut gaps = row.bytes().positions(|tile| tile != b'#');
            match (gaps.next(), gaps.next()) {
                _ if rows.height() == 1 => Err(refuse(row, "a forest has at least two rows")),
                (Some(x), None) => Ok(Point::new(x as i32, y as i32)),
                (_, second) => {
                    Err(refuse(&row[second.unwrap_or(0)..], "this row must have just one gap"))
                }
            }
        };
        Ok((rest, Forest { gaps: [gap(0)?, gap(rows.height() - 1)?], map: rows.to_bytes() }))
    })
}

/// The most steps if slopes are slippery.
pub fn part1(forest: &Forest) -> Result<u64> {
    let (network, slopes) = forest.network();
    try_every_route(&network, &slopes)
}

/// The most steps if slopes are plain ground.
pub fn part2(forest: &Forest) -> Result<u64> {
    without_slopes(forest.network().0)
}

fn both(forest: &Forest) -> (Result<u64>, Result<u64>) {
    let (network, slopes) = forest.network();
    (try_every_route(&network, &slopes), without_slopes(network))
}

impl Forest {
    /// The network of the gaps, the slopes and the forks, and the way that each landmark slopes.
    fn network(&self) -> (Network, Vec<Option<Direction>>) {
        let slopes = self.map.find_where(|&tile| tile != b'#' && tile != b'.');
        let landmarks =
            self.gaps.into_iter().chain(slopes.filter(|at| !self.gaps.contains(at))).collect_vec();
        let slopes = landmarks.iter().map(|&at| Direction::from_char(self.map[at])).collect();
        (Network::of(&self.map, |tile| tile != b'#', &landmarks), slopes)
    }
}

fn without_slopes(network: Network) -> Result<u64> {
    let network = network.keeping(2);
    match frontier::Plan::of(&network) {
        Some(plan) => plan.longest()?.ok_or(NO_ROUTE),
        None => try_every_route(&network, &[]),
    }
}

fn try_every_route(network: &Network, slopes: &[Option<Direction>]) -> Result<u64> {
    let moves = |&node: &usize| {
        let slope = slopes.get(node).copied().flatten();
        let allowed = network
            .passages(node)
            .filter(move |passage| slope.is_none_or(|way| way == passage.first));
        allowed.map(|Passage { to, steps, .. }| (to, steps))
    };
    let walk = search::weighted([START], moves).to(|&node| node == END).indexed(|&node| Some(node));
    Ok(walk.search().longest_simple()?.ok_or(NO_ROUTE)?.cost)
}
