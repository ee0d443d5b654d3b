//! Numbers, words, points and directions.

use std::any::type_name;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use grid::{Direction, Point};
use nom::Parser;
use nom::character::complete::{anychar, char, digit1, one_of, space0};
use nom::combinator::{opt, peek, recognize};
use nom::error::context;
use nom::multi::many_till;
use nom::sequence::{preceded, separated_pair};

use crate::parse::fault::{Cause, Fault, Parsed, refuse};
use crate::parse::layout::{after_char, end_of_line, lines};

/// A type of whole number. Floats have no total order, and that keeps them out.
#[diagnostic::on_unimplemented(
    message = "this parser reads whole numbers, and `{Self}` is no integer type",
    note = "it would split 1.5 in two; read `i64` and convert it, or read decimals with nom's `double`"
)]
pub trait Integer: FromStr + Ord {}

#[diagnostic::do_not_recommend]
impl<N: FromStr + Ord> Integer for N {}

/// Digits, with a sign if they have one.
fn signed_digits(input: &str) -> Parsed<'_, &str> {
    recognize((opt(one_of("+-")), digit1)).parse(input)
}

/// A whole number of any integer type, with or without a sign.
///
/// These parsers would split `1.5` in two, so they do not take floats. Read decimals with
/// nom's [`double`](nom::number::complete::double).
///
/// ```compile_fail,E0277
/// let _ = sleigh::parse::integers::<f64>("1.5");
/// ```
pub fn integer<N: Integer>(input: &str) -> Parsed<'_, N> {
    let (rest, digits) = context("a number", signed_digits).parse(input)?;
    let too_large = |_| refuse(input, format_args!("out of range for {}", type_name::<N>()));
    Ok((rest, digits.parse().map_err(too_large)?))
}

/// Every whole number in the rest of the line; there must be at least one. Other text is skipped.
/// A `-` before a number is its sign, unless it follows a digit or a letter, as in `2-4`.
///
/// ```
/// use sleigh::parse::{integers, whole};
///
/// assert_eq!(whole("at x=-2, y=15, rows 3-4", integers::<i32>)?, [-2, 15, 3, 4]);
/// # Ok::<(), sleigh::Error>(())
/// ```
pub fn integers<N: Integer>(input: &str) -> Parsed<'_, Vec<N>> {
    let (rest, numbers) = integers_if_any(input)?;
    if numbers.is_empty() {
        let cause = Cause::Expected("a number in this line");
        return Err(nom::Err::Error(Fault { at: input, cause }));
    }
    Ok((rest, numbers))
}

/// Like [`integers`], for a line that may hold none.
pub fn integers_if_any<N: Integer>(input: &str) -> Parsed<'_, Vec<N>> {
    let (line, after) = split_line(input);
    let (mut numbers, mut rest) = (Vec::new(), line);
    while let Some(digit) = rest.find(|c: char| c.is_ascii_digit()) {
        let before_dash = line[..line.len() - rest.len() + digit].strip_suffix('-');
        let is_negative = before_dash.is_some_and(|text| !text.ends_with(char::is_alphanumeric));
        let (next, number) = integer(&rest[digit - usize::from(is_negative)..])?;
        numbers.push(number);
        rest = next;
    }
    Ok((after, numbers))
}

/// Like [`integers`], for a line that holds exactly as many as the array does.
///
/// ```
/// use sleigh::parse::{integer_array, lines, whole};
///
/// let boxes: Vec<[u32; 3]> = whole("2x3x4\n1x1x10\n", lines(integer_array))?;
/// assert_eq!(boxes, [[2, 3, 4], [1, 1, 10]]);
/// # Ok::<(), sleigh::Error>(())
/// ```
pub fn integer_array<N: Integer, const COUNT: usize>(input: &str) -> Parsed<'_, [N; COUNT]> {
    let (rest, numbers) = integers_if_any(input)?;
    Ok((rest, exactly(numbers, "line", input)?))
}

/// Like [`integer_array`], for the numbers in all the lines up to a blank one.
pub fn integer_block<N: Integer, const COUNT: usize>(input: &str) -> Parsed<'_, [N; COUNT]> {
    let (rest, rows) = lines(integers_if_any).parse(input)?;
    Ok((rest, exactly(rows.into_iter().flatten().collect(), "block", input)?))
}

fn exactly<'a, N, const COUNT: usize>(
    numbers: Vec<N>,
    place: &str,
    at: &'a str,
) -> Result<[N; COUNT], nom::Err<Fault<'a>>> {
    numbers.try_into().map_err(|numbers: Vec<N>| {
        let (found, plural) = (numbers.len(), if COUNT == 1 { "" } else { "s" });
        let cause = format!("expected {COUNT} number{plural} in this {place}, but it has {found}");
        nom::Err::Error(Fault { at, cause: Cause::Given(cause) })
    })
}

/// A run of digits, each as its value from 0 to 9.
///
/// ```
/// use sleigh::parse::{digits, whole};
///
/// assert_eq!(whole("0451\n", digits)?, [0, 4, 5, 1]);
/// # Ok::<(), sleigh::Error>(())
/// ```
pub fn digits(input: &str) -> Parsed<'_, Vec<u8>> {
    let (rest, run) = context("a digit", digit1).parse(input)?;
    Ok((rest, run.bytes().map(|digit| digit - b'0').collect()))
}

/// The words in the rest of the line. Spaces, commas, colons and semicolons stand between them.
///
/// In a line of several words, a full stop after a name or a number is dropped. All other dots stay.
///
/// ```
/// use sleigh::parse::{whole, words};
///
/// assert_eq!(whole("root: a + -2, b", words)?, ["root", "a", "+", "-2", "b"]);
/// assert_eq!(whole("Open a.txt in .. or #?. now.", words)?, ["Open", "a.txt", "in", "..", "or", "#?.", "now"]);
/// # Ok::<(), sleigh::Error>(())
/// ```
pub fn words(input: &str) -> Parsed<'_, Vec<&str>> {
    let (line, after) = split_line(input);
    let words = line.split(|c: char| c.is_whitespace() || matches!(c, ',' | ':' | ';'));
    let mut words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    // A line of one word is no sentence, and may be a row of a map.
    if words.len() > 1 {
        words.iter_mut().for_each(|word| *word = without_full_stop(word));
    }
    Ok((after, words))
}

fn without_full_stop(word: &str) -> &str {
    let is_name = |name: &&str| {
        name.ends_with(char::is_alphanumeric)
            && name.chars().all(|c| c.is_alphanumeric() || "-_'".contains(c))
    };
    word.strip_suffix('.').filter(is_name).unwrap_or(word)
}

/// The rest of the line, without the spaces at its end.
pub fn rest_of_line(input: &str) -> Parsed<'_, &str> {
    let (line, after) = split_line(input);
    Ok((after, line.trim_end()))
}

/// Splits `input` where its first line ends.
fn split_line(input: &str) -> (&str, &str) {
    input.split_at(input.find(['\r', '\n']).unwrap_or(input.len()))
}

/// A whole number within `range`, of any integer type.
pub fn number<'a, N>(
    range: RangeInclusive<N>,
) -> impl Parser<&'a str, Output = N, Error = Fault<'a>>
where
    N: Integer + Display,
{
    move |input: &'a str| {
        let expected = || format!("expected a number from {} to {}", range.start(), range.end());
        match signed_digits(input).map(|(rest, digits)| (rest, digits.parse())) {
            Ok((rest, Ok(number))) if range.contains(&number) => Ok((rest, number)),
            Ok(_) => Err(refuse(input, format_args!("out of range: {}", expected()))),
            Err(_) => Err(nom::Err::Error(Fault { at: input, cause: Cause::Given(expected()) })),
        }
    }
}

/// A point written as `x`, `separator`, `y`, with or without spaces between them.
#[inline]
pub fn point<'a>(separator: char) -> impl Parser<&'a str, Output = Point, Error = Fault<'a>> {
    let mut general = any_point(separator);
    // Inputs hold thousands of points, and nearly all are plain, so those get a quicker way.
    move |input: &'a str| {
        let plain = small_number(input).and_then(|(rest, x)| {
            let (rest, y) = small_number(after_char(rest, separator)?)?;
            Some((rest, Point::new(x, y)))
        });
        plain.map_or_else(|| general.parse(input), Ok)
    }
}

/// The text after 1 to 9 leading digits, and their value.
#[inline]
fn small_number(input: &str) -> Option<(&str, i32)> {
    let (mut value, mut length) = (0_i32, 0);
    while let Some(digit @ b'0'..=b'9') = input.as_bytes().get(length) {
        value = value.wrapping_mul(10).wrapping_add((digit - b'0').into());
        length += 1;
    }
    (1..=9).contains(&length).then(|| (&input[length..], value))
}

fn any_point<'a>(separator: char) -> impl Parser<&'a str, Output = Point, Error = Fault<'a>> {
    let separator = move |at| {
        let cause = || Cause::Given(format!("expected `{separator}`"));
        let found: Parsed<_> = (space0, char(separator), space0).parse(at);
        found.map_err(|_| nom::Err::Error(Fault { at, cause: cause() }))
    };
    separated_pair(integer, separator, integer).map(|(x, y)| Point::new(x, y))
}

/// One letter or arrow that [`Direction::from_char`] knows.
pub fn direction(input: &str) -> Parsed<'_, Direction> {
    let expected = "a direction: U D L R, N S W E or ^ v < >";
    context(expected, anychar.map_opt(Direction::from_char)).parse(input)
}

/// One run of [`direction`]s, which goes on over all the lines up to a blank one.
///
/// ```
/// use grid::Direction::{Down, Left, Up};
/// use sleigh::parse::{direction_block, whole};
///
/// assert_eq!(whole("^<\nv\n", direction_block)?, [Up, Left, Down]);
/// # Ok::<(), sleigh::Error>(())
/// ```
pub fn direction_block(input: &str) -> Parsed<'_, Vec<Direction>> {
    // Unlike `many1`, this fails at a stray character with the message of `direction`.
    let row = preceded(peek(direction), many_till(direction, peek(end_of_line)));
    let (rest, rows) = lines(row).parse(input)?;
    Ok((rest, rows.into_iter().flat_map(|(row, ())| row).collect()))
}
