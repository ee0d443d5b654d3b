//! What the parsers accept, and where their errors point.

use grid::{Direction, Point};
use nom::Parser;
use nom::bytes::complete::tag;
use nom::character::complete::{not_line_ending, space1};
use nom::combinator::rest;
use nom::multi::{many1, separated_list0};
use nom::sequence::{preceded, separated_pair, terminated};
use sleigh::parse::*;
use sleigh::{BadInput, Error, Result, Vectors};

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
        (
            "1\n\n2",
            "line 3, column 1: expected the end of the input at the blank line above; \
             a parser needs `sections` or `blank_line` to read past one",
        ),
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

fn message<T: std::fmt::Debug>(result: Result<T>) -> String {
    result.unwrap_err().to_string()
}

#[test]
fn exact_lines_keep_every_space() {
    let expected = ["  12 3", "", " 456 7", " *   +  "];
    for text in
        ["  12 3\n\n 456 7\n *   +  ", "\u{feff}\r\n  12 3\r\n\r\n 456 7\r\n *   +  \r\n\r\n"]
    {
        assert_eq!(exact_lines(text).unwrap(), expected);
    }
    assert_eq!(exact_lines("  \n#\n  \n").unwrap(), ["  ", "#", "  "]);
    assert!(message(exact_lines("\n")).contains("empty"));
    assert!(message(exact_lines("a\nb\rc")).starts_with("line 2, column 2: a carriage return"));
}

#[test]
fn sections_take_any_kind_of_block() {
    assert_eq!(whole("1 \r\n \r\n\r\n2\r\n\r\n", sections(integer)), Ok(vec![1, 2]));
    let maps = whole("#.\n.#\n\n#\n", sections(map_of(b"#."))).unwrap();
    assert_eq!(maps.iter().map(ToString::to_string).collect::<Vec<_>>(), ["#.\n.#", "#"]);
    let numbers = |text| whole(text, sections(integer::<u8>));
    assert_eq!(message(numbers("1\n2")), "line 2, column 1: expected a blank line");
    assert_eq!(message(numbers("1\n\nx")), "line 3, column 1: expected a number");
}

#[test]
fn numbers_have_signs_and_must_fit() {
    assert_eq!(whole("+3\n-128\n007", lines(integer::<i8>)), Ok(vec![3, -128, 7]));
    assert_eq!(message(whole("-1", integer::<u8>)), "line 1, column 1: out of range for u8");
    let rows = |text| whole(text, lines(integers::<i16>));
    assert_eq!(rows("-1 é-2 --3\r\n4-5,-6."), Ok(vec![vec![-1, 2, -3], vec![4, 5, -6]]));
    assert_eq!(message(rows("1\na=99999")), "line 2, column 3: out of range for i16");
    assert_eq!(message(rows("1\nnone")), "line 2, column 1: expected a number in this line");
}

#[test]
fn points_and_directions_are_read() {
    assert_eq!(whole("-1, 2", point(',')), Ok(Point::new(-1, 2)));
    assert_eq!(message(whole("1;2", point(','))), "line 1, column 2: expected `,`");
    assert_eq!(whole("^R", many1(direction)), Ok(vec![Direction::Up, Direction::Right]));
    assert!(message(whole("?", direction)).contains("expected a direction"));
}

#[test]
fn a_run_of_digits_has_any_length() {
    assert_eq!(whole(&"90".repeat(10_000), digits), Ok([9, 0].repeat(10_000)));
    assert_eq!(whole("  07 \r\n  1\r\n", lines(digits)), Ok(vec![vec![0, 7], vec![1]]));
    assert_eq!(message(whole("-1", digits)), "line 1, column 1: expected a digit");
    assert!(message(whole("12x3", digits)).starts_with("line 1, column 3"));
}

#[test]
fn a_run_of_directions_goes_on_to_a_blank_line() {
    use Direction::{Down, Left, Right, Up};
    for text in ["^>\nv\n\nL", "  ^> \r\n  v\r\n \r\n  L\r\n"] {
        assert_eq!(
            whole(text, sections(direction_block)),
            Ok(vec![vec![Up, Right, Down], vec![Left]])
        );
    }
    let moves = |text| message(whole(text, (map_of(b"#"), blank_line, direction_block)));
    assert!(moves("#\n\n^\n<?>").starts_with("line 4, column 2: expected a direction"));
    assert!(moves("#\n\n").starts_with("line 3, column 1: expected a direction"));
}

#[test]
fn a_map_may_hold_any_visible_character() {
    let all: String = ('!'..='~').collect();
    assert_eq!(read(&format!("  {all} \r\n"), map_of(ANY)), all);
    assert_eq!(read(" /\\\n+ -+", ragged_map(ANY)), " /\\ \n+ -+");
    let refusal = "line 1, column 2: 'é' is not a cell; expected one of '!' to '~'";
    assert_eq!(read("aé", map_of(ANY)), refusal);
}

#[test]
fn maps_have_digits_spaces_and_landmarks() {
    assert_eq!(whole("09\n12", digit_map).unwrap().cells(), [0, 9, 1, 2]);
    assert_eq!(whole("\n  #\n#\n", ragged_map(b"#")).unwrap().to_string(), "  #\n#  ");
    assert_eq!(
        message(whole("S.S", map_with(b".S", b"S"))),
        "line 1, column 3: a second S; there must be just one"
    );
}

/// The map with which `text` begins, or why it is refused. Every vector level must give the same.
fn read(text: &str, parser: MapParser) -> String {
    let read = || match whole(text, terminated(parser, rest)) {
        Ok(map) => map.to_string(),
        Err(error) => error.to_string(),
    };
    for vectors in Vectors::available() {
        assert_eq!(vectors.apply(read), read(), "{} on {text:?}", vectors.name());
    }
    read()
}

#[test]
fn saved_forms_give_the_same_map() {
    for text in ["#.\n.#", "#.\r\n.#\r\n", "#.\r\n.#\r", "\t #.  \n\t .#\t\n", "#.\n.#\n\nmore"] {
        assert_eq!(read(text, map_of(b"#.").up_to(2)), "#.\n.#", "{text:?}");
    }
}

#[test]
fn a_maps_flaws_are_named_where_they_are() {
    for (text, message) in [
        ("#.\n#\n", "line 2, column 2: this row is 1 wide, but the first row is 2 wide"),
        ("#.\n#.#\n", "line 2, column 3: this row is 3 wide, but the first row is 2 wide"),
        (" #.\n#.", "line 2, column 1: this row is not indented like the first row"),
        ("#.\n #.", "line 2, column 1: this row is not indented like the first row"),
        ("##.#", "line 1, column 4: the grid is past the limit of 3 x 3 cells"),
        ("#\n#\n#\n.", "line 4, column 1: the grid is past the limit of 3 x 3 cells"),
    ] {
        assert_eq!(read(text, map_of(b"#.").up_to(3)), message);
    }
    for parser in [map_of(b"#."), ragged_map(b"#.")] {
        let missing = message(whole("map:", preceded(tag("map:"), parser)));
        assert_eq!(missing, "line 1, column 5: expected a row of cells");
    }
}

#[test]
fn a_foreign_character_is_found_in_every_column() {
    // Each of these shares a hex digit with a cell.
    for (column, found) in (0..150).flat_map(|column| ['é', '3', '/', '£'].map(|c| (column, c))) {
        let text = format!("{}{found}{}", ".".repeat(column), "#".repeat(149 - column));
        let cause = format!("{found:?} is not a cell; expected one of '#' '.'");
        assert_eq!(read(&text, map_of(b"#.")), format!("line 1, column {}: {cause}", column + 1));
    }
}

#[test]
fn a_space_can_be_a_cell_of_a_rectangle() {
    assert_eq!(read(" # \r\n   \r\n#  \r\n\r\nmore", map_of(b"# ")), " # \n   \n#  ");
    assert!(read("# \n#", map_of(b"# ")).starts_with("line 2, column 2: this row is 1 wide"));
}

#[test]
fn a_rectangle_may_begin_with_rows_of_spaces() {
    for text in ["  \n  \n #\n", "\u{feff}\r\n \r\n  \r\n  \r\n #", "\t  \n\t  \n\t #"] {
        assert_eq!(read(text, map_of(b"# ")), "  \n  \n #", "{text:?}");
    }
    assert_eq!(read(" \n #", map_of(b"# ")), " #");
    assert_eq!(read("  \n.#", map_of(b"#.")), ".#");
    let maps = whole("#\n\n  \n# \n\n #", sections(map_of(b"# "))).unwrap();
    assert_eq!(maps.iter().map(ToString::to_string).collect::<Vec<_>>(), ["#", "  \n# ", " #"]);
    let twice = message(whole("  \nS \n S\n  ", map_with(b"S ", b"S")));
    assert_eq!(twice, "line 3, column 2: a second S; there must be just one");
}

#[test]
fn only_digits_become_values() {
    assert_eq!(whole("0.\n.9", map_of(b".09").digits()).unwrap().cells(), [0, b'.', b'.', 9]);
}

#[test]
fn the_limit_of_a_map_is_on_its_cells() {
    assert_eq!(whole(&"12".repeat(10_000), digit_map).unwrap().corner(), Point::new(19_999, 0));
    assert_eq!(whole(&"1\n".repeat(6000), digit_map).unwrap().corner(), Point::new(0, 5999));
    let wide_and_tall = format!("{}{}", "#".repeat(10_000), "\n#".repeat(3000));
    let refusal = "line 2501, column 1: the grid is past the limit of 25 million cells";
    assert_eq!(message(whole(&wide_and_tall, ragged_map(b"#"))), refusal);
}

#[test]
fn a_line_loses_only_the_indent_that_the_whole_text_has() {
    let clean = "    [A]\n    [B]\n 1   2\n\nmove 1 from 2 to 1\n";
    for indent in ["", "  ", "\t"] {
        let text: String = clean.lines().map(|line| format!("{indent}{line}\r\n")).collect();
        let blocks = separated_pair(lines(rest_of_line), blank_line, lines(integers::<u8>));
        let (stacks, moves) = whole(&text, blocks).unwrap();
        assert_eq!((stacks, moves), (vec!["    [A]", "    [B]", " 1   2"], vec![vec![1, 2, 1]]));
    }
    assert_eq!(whole(" 7\n31", lines(not_line_ending)).unwrap(), [" 7", "31"]);
    let block = whole(" a:\n   b", headed(rest_of_line, lines(rest_of_line)));
    assert_eq!(block, Ok(("a:", vec!["  b"])));
}

#[test]
fn numbers_words_and_tags_skip_a_lines_own_indent() {
    let rows = lines(separated_list0(space1, integer::<u8>));
    assert_eq!(whole(" 7 12\n31  4", rows), Ok(vec![vec![7, 12], vec![31, 4]]));
    assert_eq!(whole("a\n  b c", lines(words)), Ok(vec![vec!["a"], vec!["b", "c"]]));
    assert_eq!(
        whole("up x\n  up y", lines(preceded(tag("up "), rest_of_line))),
        Ok(vec!["x", "y"])
    );
}

#[test]
fn words_lose_a_full_stop_and_keep_other_dots() {
    for (text, expected) in [
        ("Ann likes Bo.", "Ann likes Bo"),
        ("It costs 4. Go to Saint-Nick.", "It costs 4 Go to Saint-Nick"),
        ("#?. ..#. 1,1", "#?. ..#. 1 1"),
        ("../.. => .#./...", "../.. => .#./..."),
        (".#.O. => .", ".#.O. => ."),
        ("XO.", "XO."),
    ] {
        assert_eq!(whole(text, words).unwrap().join(" "), expected);
    }
}

#[test]
fn an_alphabet_that_cannot_work_is_an_error() {
    for parser in [map_of(b"#\n"), ragged_map(b"#\xc3")] {
        assert!(read("#", parser).starts_with("line 1, column 1: the parser's alphabet"));
    }
}

#[test]
fn a_ragged_map_is_the_same_with_and_without_trailing_spaces() {
    let parser = ragged_map(b"#.").up_to(3);
    for text in ["  #\n#\n .", "  #    \r\n#  \r\n . \t\r\n", "  #\n#\n .\n  \nmore"] {
        assert_eq!(read(text, parser), "  #\n#  \n . ", "{text:?}");
    }
    for (text, message) in [
        ("# é", "line 1, column 3: 'é' is not a cell; expected one of '#' '.'"),
        ("   #", "line 1, column 4: the grid is past the limit of 3 x 3 cells"),
        ("#\n#\n#\n.", "line 4, column 1: the grid is past the limit of 3 x 3 cells"),
    ] {
        assert_eq!(read(text, parser), message);
    }
}

#[test]
fn a_refused_cell_is_found_behind_any_indent() {
    for (text, parser) in [(" \t #.\n \t .S", map_of(b"#.S")), (" \t#\n \t  S", ragged_map(b"#S"))]
    {
        let refusal = |input| -> Parsed<()> {
            let (_, map) = { parser }.parse(input)?;
            Err(refuse_cell(input, &map, map.find(b'S').unwrap(), "here"))
        };
        assert_eq!(message(whole(text, refusal)), "line 2, column 5: here");
    }
}

#[test]
fn words_arrays_and_headings_are_read_however_they_are_saved() {
    for text in [
        "Tray 1:\nput -3; 4\nwait\n\nTray 2:\nb,c",
        "  Tray 1: \r\n  put -3; 4 \r\n  wait\r\n\r\n  Tray 2:\r\n  b,c\r\n",
    ] {
        let numbers = whole(text, sections(headed(integer_array, lines(integers_if_any))));
        assert_eq!(numbers.unwrap(), [([1], vec![vec![-3, 4], vec![]]), ([2], vec![vec![]])]);
        let trays = whole(text, sections(headed(rest_of_line, lines(words)))).unwrap();
        assert_eq!(trays[0], ("Tray 1:", vec![vec!["put", "-3", "4"], vec!["wait"]]));
        assert_eq!(trays[1], ("Tray 2:", vec![vec!["b", "c"]]));
        let short = whole(text, sections(integer_block::<i8, 3>)).unwrap_err().to_string();
        assert_eq!(short, "line 5, column 1: expected 3 numbers in this block, but it has 1");
    }
    let long = whole("1-2\n3-4,5", lines(integer_array::<u8, 2>)).unwrap_err().to_string();
    assert_eq!(long, "line 2, column 1: expected 2 numbers in this line, but it has 3");
}
