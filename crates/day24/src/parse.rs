//! Text to [`Valley`].

use grid::{Point, rectangle};
use nom::Parser;
use nom::bytes::complete::{tag, take_while, take_while1};
use nom::combinator::cut;
use nom::error::context;
use puzzle::Result;
use puzzle::parse::{Parsed, refuse, whole};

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

    let (width, height) = (rows.width() - 2, rows.height() - 2);
    let (entrance, exit) = (Point::new(entrance, -1), Point::new(exit, height as i32));
    Ok((rest, Valley { map: rows.to_grid(|cell| cell), width, height, entrance, exit }))
}

/// The top or bottom wall. Gives the inside column of its one gap.
fn wall<'a>(row: &'a str, gate: &str) -> Parsed<'a, i32> {
    let stone = |cell: char| cell == '#';
    let (gap, before) = cut(context("a corner `#`", take_while1(stone))).parse(row)?;
    if gap.is_empty() {
        return Err(refuse(row, format!("this wall has no gap for the {gate}")));
    }
    let (rest, (_, after)) =
        cut((context("`#` or `.`", tag(".")), take_while(stone))).parse(gap)?;
    match rest.chars().next() {
        None if after.is_empty() => Err(refuse(gap, "expected a corner `#`")),
        None => Ok((rest, before.len() as i32 - 1)),
        Some('.') => Err(refuse(rest, format!("a second gap; a valley has one {gate}"))),
        Some(_) => Err(refuse(rest, "a blizzard in the wall")),
    }
}

/// A row between the side walls.
fn inside(row: &str) -> Parsed<'_, ()> {
    let side = || cut(context("`#`: there is a hole in the side wall", tag("#")));
    let (cells, _) = side().parse(row)?;
    let (cells, last) = cells.split_at(cells.len() - 1);
    if let Some(column) = memchr::memchr(b'#', cells.as_bytes()) {
        return Err(refuse(&cells[column..], "a wall inside the valley"));
    }
    side().map(drop).parse(last)
}
