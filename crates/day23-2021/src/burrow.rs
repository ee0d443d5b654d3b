//! The burrow and its parser.

use nom::bytes::complete::tag;
use nom::character::complete::{one_of, space0};
use nom::error::context;
use sleigh::parse::{end_of_line, refuse};
use sleigh::prelude::*;

/// A kind of amphipod, from 0 for `A` to 3 for `D`. It is also the number of its home.
pub type Kind = usize;

/// The hallway cells where an amphipod may stop: all that are not above a door.
pub const STOPS: [usize; 7] = [0, 1, 3, 5, 7, 9, 10];

/// The hallway cell above a room.
#[inline]
pub const fn door(room: usize) -> usize {
    2 + 2 * room
}

/// The energy of one step.
#[inline]
pub const fn energy(kind: Kind) -> Cost {
    const ENERGIES: &[Cost; 4] = &[1, 10, 100, 1000];
    ENERGIES[kind]
}

pub const fn letter(kind: Kind) -> char {
    ['A', 'B', 'C', 'D'][kind]
}

/// The amphipods in their rooms, before any has moved.
#[derive(Clone, Debug)]
pub struct Burrow {
    /// Each room's amphipods, from the back to the door.
    pub(crate) rooms: [Vec<Kind>; 4],
}

impl Burrow {
    pub(crate) fn depth(&self) -> usize {
        self.rooms[0].len()
    }

    /// The burrow of part 2, with the rows `DCBA` and `DBAC` between its own two.
    pub(crate) fn unfolded(&self) -> Self {
        let (upper, lower) = ([3, 2, 1, 0], [3, 1, 0, 2]);
        let unfold =
            |room: usize| vec![self.rooms[room][0], lower[room], upper[room], self.rooms[room][1]];
        Self { rooms: [0, 1, 2, 3].map(unfold) }
    }
}

/// Parses the five lines of a burrow that has an empty hallway, and two amphipods of each kind.
pub fn parse(text: &str) -> Result<Burrow> {
    whole(text, |input| {
        let mut rooms: [Vec<Kind>; 4] = Default::default();
        let (mut rest, _) = (line("#############"), line("#...........#")).parse(input)?;
        for (before, after) in [("###", "##"), ("#", "")] {
            rest = (space0, context("a wall", tag(before))).parse(rest)?.0;
            for room in 0..4 {
                let mut amphipod =
                    (context("A, B, C or D", one_of("ABCD")), context("a wall", tag("#")));
                let (next, (letter, _)) = amphipod.parse(rest)?;
                let kind = letter as usize - 'A' as usize;
                if rooms.iter().flatten().filter(|&&other| other == kind).count() == 2 {
                    return Err(refuse(
                        rest,
                        format!("a third {letter}; there must be two of each kind"),
                    ));
                }
                rooms[room].insert(0, kind);
                rest = next;
            }
            rest = (context("a wall", tag(after)), end_of_line).parse(rest)?.0;
        }
        Ok((line("#########")(rest)?.0, Burrow { rooms }))
    })
}

/// A line that is the same in every burrow, however it is indented.
fn line(expected: &'static str) -> impl Fn(&str) -> Parsed<()> {
    move |input| {
        let text = space0(input)?.0;
        let rest = text
            .strip_prefix(expected)
            .ok_or_else(|| refuse(text, format!("expected `{expected}`")))?;
        end_of_line(rest)
    }
}
