//! Geometry and the rectangle parser.

use grid::{Direction, Flaw, Grid, Point, rectangle};
use nom::error::{ErrorKind, FromExternalError, ParseError};
use nom::{Finish, Parser};

/// The text that was left, and the flaw found there.
#[derive(Debug, PartialEq)]
struct Found<'a>(&'a str, Option<Flaw>);

impl<'a> ParseError<&'a str> for Found<'a> {
    fn from_error_kind(at: &'a str, _: ErrorKind) -> Self {
        Self(at, None)
    }
    fn append(_: &'a str, _: ErrorKind, other: Self) -> Self {
        other
    }
}

impl<'a> FromExternalError<&'a str, Flaw> for Found<'a> {
    fn from_external_error(at: &'a str, _: ErrorKind, flaw: Flaw) -> Self {
        Self(at, Some(flaw))
    }
}

fn rows(text: &str, limit: usize) -> Result<Vec<&str>, Found<'_>> {
    rectangle(b"#.", limit).parse(text).finish().map(|(_, rows)| rows.lines().to_vec())
}

#[test]
fn saved_forms_give_the_same_rows() {
    for text in ["#.\n.#", "#.\r\n.#\r\n", "\t #.  \n\t .#\t\n", "#.\n.#\n\nmore"] {
        assert_eq!(rows(text, 2), Ok(vec!["#.", ".#"]), "{text:?}");
    }
}

#[test]
fn flaws_are_named_where_they_are() {
    let ragged = |found| Flaw::Ragged { found, expected: 2 };
    for (text, at, flaw) in [
        ("", "", Flaw::Empty),
        ("#.\n#\n", "\n", ragged(1)),
        ("#.\n#.#\n", "#\n", ragged(3)),
        (" #.\n#.", "#.", Flaw::Indent),
        ("#.\n #.", " #.", Flaw::Indent),
        ("##.#", "#", Flaw::TooLarge { limit: 3 }),
        ("#\n#\n#\n.", ".", Flaw::TooLarge { limit: 3 }),
    ] {
        assert_eq!(rows(text, 3), Err(Found(at, Some(flaw))), "{text:?}");
    }
}

#[test]
fn a_foreign_character_is_found_in_every_column() {
    for column in 0..50 {
        let text = format!("{}é{}", ".".repeat(column), "#".repeat(49 - column));
        let flaw = Flaw::Foreign { found: 'é', alphabet: b"#." };
        assert_eq!(rows(&text, 99), Err(Found(&text[column..], Some(flaw))));
    }
}

#[test]
fn turns_agree_with_steps() {
    for direction in Direction::ALL {
        let step = direction.step();
        assert_eq!(direction.turn_right().step(), Point::new(-step.y, step.x));
        assert_eq!(direction.turn_right().turn_left(), direction);
        assert_eq!(direction.reverse().step(), step * -1);
        assert_eq!(Point::ORIGIN.direction_to(step * 3), Some(direction));
    }
}

#[test]
fn points_off_any_edge_are_none() {
    let grid = Grid::new(1, 1, 7);
    assert_eq!(grid.get(Point::ORIGIN), Some(&7));
    assert_eq!(Point::ORIGIN.neighbours().map(|at| grid.get(at)), [None; 4]);
}
