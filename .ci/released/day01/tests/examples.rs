//! Examples small enough to check by eye.

use day01 as day;

const EXAMPLE: &str = "
    S~E
    ...
";

#[test]
fn part1_example() {
    assert_eq!(day::part1(&day::parse(EXAMPLE).unwrap()), Ok(2));
}

#[test]
fn part2_example() {
    assert_eq!(day::part2(&day::parse(EXAMPLE).unwrap()), Ok(4));
}

#[test]
fn a_yard_needs_an_end() {
    assert_eq!(day::parse("S..").unwrap_err().to_string(), "line 1, column 1: there is no E");
}
