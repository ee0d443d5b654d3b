//! Text to [`Burrow`].

use nom::bytes::complete::tag;
use nom::character::complete::{char, one_of};
use nom::combinator::{cut, not, peek};
use nom::error::context;
use nom::multi::many0;
use nom::sequence::{delimited, preceded, terminated};
use sleigh::parse::{line, refuse};
use sleigh::prelude::*;

/// A kind of amphipod, from 0 for `A` to 3 for `D`. It is also the number of its home.
pub type Kind = usize;

/// The rows that part 2 puts between the burrow's own two, the upper one first.
const FOLDED_ROWS: [[Kind; 4]; 2] = [[3, 2, 1, 0], [3, 1, 0, 2]];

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

    /// The burrow of part 2.
    pub(crate) fn unfolded(&self) -> Self {
        let [upper, lower] = FOLDED_ROWS;
        let unfold =
            |room: usize| vec![self.rooms[room][0], lower[room], upper[room], self.rooms[room][1]];
        Self { rooms: [0, 1, 2, 3].map(unfold) }
    }
}

/// Parses a burrow that has an empty hallway and two amphipods of each kind. The picture has five
/// lines, or seven if the rows of part 2 are in place.
pub fn parse(text: &str) -> Result<Burrow> {
    whole(text, burrow)
}

fn burrow(input: &str) -> Parsed<'_, Burrow> {
    let ceiling = line(context("`#############`", tag("#############")));
    let wall = || context("a wall", tag("##"));
    let (rest, (_, (), front)) =
        (ceiling, line(hallway), line(delimited(wall(), row, wall()))).parse(input)?;
    let further_row = line(preceded((not(tag("##")), peek(char('#'))), cut(row)));
    let (rest, (second, further)) = (line(row), many0(further_row)).parse(rest)?;
    let (rest, _) = line(context("`#########`", tag("#########"))).parse(rest)?;

    let back = match &further[..] {
        [] => &second,
        [third, back] => {
            for (row, folded) in [&second, third].into_iter().zip(FOLDED_ROWS) {
                if row.kinds != folded {
                    let wanted = folded.map(letter).iter().join("#");
                    let cause =
                        format!("in a picture of seven lines, this row must be `#{wanted}#`");
                    return Err(refuse(row.text, cause));
                }
            }
            back
        }
        [.., last] => {
            let cause = "a burrow has two rows of rooms, or four with the rows of part 2";
            return Err(refuse(last.text, cause));
        }
    };
    let mut counts = [0; 4];
    for row in [&front, back] {
        for (room, &kind) in row.kinds.iter().enumerate() {
            counts[kind] += 1;
            if counts[kind] > 2 {
                let cause = format!("a third {}; there must be two of each kind", letter(kind));
                return Err(refuse(&row.text[2 * room + 1..], cause));
            }
        }
    }
    let rooms = [0, 1, 2, 3].map(|room| vec![back.kinds[room], front.kinds[room]]);
    Ok((rest, Burrow { rooms }))
}

fn hallway(input: &str) -> Parsed<'_, ()> {
    if let Some(rest) = input.strip_prefix("#...........#") {
        return Ok((rest, ()));
    }
    let after_empty_cells = input.trim_start_matches(['#', '.']);
    Err(if after_empty_cells.starts_with(['A', 'B', 'C', 'D']) {
        refuse(after_empty_cells, "the hallway must be empty; this is the middle of a game")
    } else {
        refuse(input, "expected `#...........#`")
    })
}

/// One amphipod of each room, written as in `#A#B#C#D#`.
struct Row<'a> {
    text: &'a str,
    kinds: [Kind; 4],
}

fn row(input: &str) -> Parsed<'_, Row<'_>> {
    let (mut rest, _) = context("a wall", char('#')).parse(input)?;
    let mut kinds = [0; 4];
    for kind in &mut kinds {
        let amphipod = context("A, B, C or D", one_of("ABCD"));
        let (next, found) = terminated(amphipod, context("a wall", char('#'))).parse(rest)?;
        *kind = found as Kind - 'A' as Kind;
        rest = next;
    }
    Ok((rest, Row { text: input, kinds }))
}
