//! Geometry and the parsers for maps.

use grid::{Direction, Flaw, Grid, Point, ragged, rectangle};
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

#[test]
fn a_space_can_be_a_cell_of_a_rectangle() {
    let parse = |text| rectangle(b"# ", 9).parse(text).finish().map(|(_, rows)| rows.to_bytes());
    assert_eq!(parse(" # \r\n   \r\n#  \r\n\r\nmore").unwrap().to_string(), " # \n   \n#  ");
    assert_eq!(parse("# \n#"), Err(Found("", Some(Flaw::Ragged { found: 1, expected: 2 }))));
}

#[test]
fn an_alphabet_that_cannot_work_is_an_error() {
    let refusal = Some(Found("#", Some(Flaw::Alphabet)));
    assert_eq!(rectangle(b"#\n", 9).parse("#").finish().err(), refusal);
    assert_eq!(ragged(b"#\xc3", 9).parse("#").finish().err(), refusal);
}

#[test]
fn a_ragged_map_is_the_same_with_and_without_trailing_spaces() {
    let parse = |text| ragged(b"#.", 3).parse(text).finish().map(|(_, map)| map.to_string());
    for text in ["  #\n#\n .", "  #    \r\n#  \r\n . \t\r\n", "  #\n#\n .\n  \nmore"] {
        assert_eq!(parse(text).as_deref(), Ok("  #\n#  \n . "), "{text:?}");
    }
    for (text, at, flaw) in [
        ("", "", Flaw::Empty),
        ("# é", "é", Flaw::Foreign { found: 'é', alphabet: b"#." }),
        ("   #", "#", Flaw::TooLarge { limit: 3 }),
        ("#\n#\n#\n.", ".", Flaw::TooLarge { limit: 3 }),
    ] {
        assert_eq!(parse(text), Err(Found(at, Some(flaw))), "{text:?}");
    }
}

#[test]
fn cells_are_found_mapped_and_printed_in_reading_order() {
    let digits = Grid::from_fn(3, 2, |at| (at.x + at.y) as u8);
    assert_eq!(digits.to_string(), "012\n123");
    assert_eq!(digits.map(|&digit| digit == 2).to_string(), "..#\n.#.");
    assert_eq!(digits.find_all(1).collect::<Vec<_>>(), [Point::new(1, 0), Point::new(0, 1)]);
    assert_eq!((digits.find(3), digits.find(4)), (Some(digits.corner()), None));
    assert!(digits.points().is_sorted_by_key(Point::reading_order));
}

#[test]
fn neighbours_stay_on_the_grid() {
    let grid = Grid::new(3, 3, ());
    let counts = |at| (grid.neighbours(at).count(), grid.neighbours8(at).count());
    assert_eq!([Point::ORIGIN, Point::new(1, 1)].map(counts), [(2, 3), (4, 8)]);
    assert!(Point::ORIGIN.neighbours8().is_sorted_by_key(|at| at.reading_order()));
}

#[test]
fn directions_are_read_from_letters_and_arrows() {
    for symbols in ["UDLR", "udlr", "NSWE", "^v<>", "↑↓←→"] {
        let read: Vec<_> = symbols.chars().map(Direction::from_char).collect();
        assert_eq!(read, Direction::ALL.map(Some), "{symbols}");
    }
    assert_eq!(Direction::from_char('x'), None);
}
