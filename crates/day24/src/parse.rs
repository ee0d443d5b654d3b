//! Text to [`Valley`].

use grid::rectangle;
use nom::Parser;
use nom::bytes::complete::tag;
use nom::combinator::{cut, recognize};
use nom::error::context;
use sleigh::Result;
use sleigh::parse::{Parsed, refuse, whole};

use crate::Valley;

pub const MOST_CELLS_A_SIDE: usize = 2000;

/// Parses a walled valley with one gap at the top and one at the bottom, and an inside of up to
/// 2,000 x 2,000 cells.
pub fn parse(text: &str) -> Result<Valley> {
    whole(text, valley)
}

fn valley(input: &str) -> Parsed<'_, Valley> {
    let (rest, rows) = rectangle(b"#.<>^v", MOST_CELLS_A_SIDE + 2).parse(input)?;
    let (&[top, ref middle @ .., bottom], 3.., 3..) = (rows.lines(), rows.width(), rows.height())
    else {
        return Err(refuse(rows.lines()[0], "the valley has no inside between its walls"));
    };
    let (_, entrance) = wall(top, "entrance")?;
    middle.iter().try_for_each(|row| inside(row).map(drop))?;
    let (_, exit) = wall(bottom, "exit")?;
    Ok((rest, Valley::new(rows.to_bytes(), entrance, exit)))
}

/// The top or bottom wall. Gives the inside column of its one gap.
fn wall<'a>(row: &'a str, gate: &str) -> Parsed<'a, i32> {
    let (gap, before) = cut(context("a corner `#`", recognize((tag("#"), stones)))).parse(row)?;
    if gap.is_empty() {
        return Err(refuse(row, format!("this wall has no gap for the {gate}")));
    }
    let (rest, (_, after)) = cut((context("`#` or `.`", tag(".")), stones)).parse(gap)?;
    match rest.chars().next() {
        None if after.is_empty() => Err(refuse(gap, "expected a corner `#`")),
        None => Ok((rest, before.len() as i32 - 1)),
        Some('.') => Err(refuse(rest, format!("a second gap; a valley has one {gate}"))),
        Some(_) => Err(refuse(rest, "a blizzard in the wall")),
    }
}

/// Any number of `#`, taken eight at a time while that lasts.
fn stones(input: &str) -> Parsed<'_, &str> {
    let eights =
        input.as_bytes().as_chunks().0.iter().take_while(|&eight| eight == b"########").count();
    let rest = input[8 * eights..].trim_start_matches('#');
    Ok((rest, &input[..input.len() - rest.len()]))
}

/// A row between the side walls.
fn inside(row: &str) -> Parsed<'_, ()> {
    let hole = |at| refuse(at, "expected `#`: there is a hole in the side wall");
    let cells = row.strip_prefix('#').ok_or_else(|| hole(row))?;
    let last = cells.len() - 1;
    match memchr::memchr(b'#', cells.as_bytes()) {
        Some(column) if column == last => Ok(("", ())),
        Some(column) => Err(refuse(&cells[column..], "a wall inside the valley")),
        None => Err(hole(&cells[last..])),
    }
}
