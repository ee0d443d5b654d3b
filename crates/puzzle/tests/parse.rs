//! Where parse errors point, and what they show.

use nom::Parser;
use puzzle::parse::{end_of_line, lines, number, refuse, whole};
use puzzle::{BadInput, Error};

fn fault(text: &str) -> BadInput {
    match whole(text, lines(number(-5..=99))) {
        Err(Error::Input(fault)) => *fault,
        other => panic!("{other:?}"),
    }
}

#[test]
fn errors_name_line_column_and_cause() {
    for (text, message) in [
        (" \r\n\n", "line 1, column 1: the input is empty"),
        ("\u{feff}1x", "line 1, column 2: expected the end of the line"),
        ("\n1\n 100", "line 3, column 2: out of range: expected a number from -5 to 99"),
        (
            "1\r2",
            "line 1, column 2: a carriage return on its own; save the file with LF or CRLF line ends",
        ),
        ("1\n\n2", "line 3, column 1: expected the end of the input"),
    ] {
        assert_eq!(fault(text).to_string(), message);
    }
    assert!(fault("Puzzle inputs differ by user.  Please log in").cause.contains("log in"));
}

#[test]
fn an_excerpt_is_short_and_cannot_drive_a_terminal() {
    let fault = fault(&format!("{}1\u{1b}[2J{}", " ".repeat(500), "é".repeat(500)));
    assert_eq!((fault.column, fault.excerpt.chars().count()), (502, 72));
    assert!(fault.excerpt.chars().skip(fault.caret).collect::<String>().starts_with("\u{fffd}[2J"));
}

#[test]
fn blocks_of_lines_can_follow_each_other() {
    let blocks =
        (lines(number(-5..=9)), end_of_line, lines(number(0..=9))).map(|(a, (), b)| (a, b));
    assert_eq!(whole("-1\r\n2\r\n \r\n3", blocks), Ok((vec![-1, 2], vec![3])));
}

#[test]
fn a_fault_outside_the_text_points_at_its_start() {
    let error = whole("abc", |_| Err::<(&str, ()), _>(refuse("elsewhere", "no"))).unwrap_err();
    assert_eq!(error.to_string(), "line 1, column 1: no");
}
