//! The forms that the functions beside `day!` may have.

use sleigh::{Budget, Error, Part};

mod short {
    use sleigh::prelude::*;

    day!(2015 / 1, "Short");

    fn parse(text: &str) -> Vec<&str> {
        text.lines().collect()
    }

    fn part1<'a>(lines: &[&'a str]) -> &'a str {
        lines[0]
    }

    fn part2(lines: &[&str]) -> Option<usize> {
        lines.get(1).map(|line| line.len())
    }

    fn frames(lines: &[&str]) -> impl Iterator<Item = impl Display> {
        lines.iter().rev()
    }
}

#[test]
fn an_input_may_borrow_and_a_part_needs_no_result() {
    let text = String::from("ab\ncde");
    let solver = short::PUZZLE.parse(&text).unwrap();
    assert_eq!(solver.both(), [Ok("ab".into()), Ok("3".into())]);
    assert!(solver.frames().unwrap().map(|draw| draw().runs.len()).eq([3, 2]));
    assert_eq!(short::PUZZLE.parse("ab").unwrap().part(Part::Two), Err(Error::Unsolved));
}

mod foreign {
    use std::num::ParseFloatError;

    use sleigh::prelude::*;

    day!(2015 / 2, "Foreign Errors", goal = 9);

    fn parse(text: &str) -> std::result::Result<f64, ParseFloatError> {
        text.parse()
    }

    fn part1(_: &f64) -> std::result::Result<u8, String> {
        Err("out of cheese".into())
    }

    fn part2(_: &f64, given: &Parameters) -> std::result::Result<Option<Cost>, search::Halt> {
        let counting = search::from([0], |&n| [n + 1]).to(|&n| n == given.goal);
        Ok(counting.search().bfs()?.map(|route| route.cost))
    }

    fn frames(_: &f64, given: &Parameters) -> Vec<usize> {
        panic!("this is called only when a frame is wanted, not for {given:?}")
    }
}

#[test]
fn a_result_may_have_any_error() {
    let refusal = foreign::PUZZLE.parse("x").err();
    assert_eq!(refusal, Some(Error::Other("invalid float literal".into())));
    let solver = foreign::PUZZLE.parse("1").unwrap();
    assert_eq!(solver.both(), [Err(Error::Other("out of cheese".into())), Ok("9".into())]);
    let spent = Budget::new(Some(3)).apply(|| solver.part(Part::Two));
    assert_eq!(spent, Err(Error::Budget { limit: 3, unit: "states" }));
    assert!(solver.frames().is_some());
}

mod optional {
    use sleigh::prelude::*;

    day!(2015 / 3, "Optional");

    fn parse(text: &str) -> Option<(&str, &str)> {
        text.split_once('-')
    }

    fn part1((first, _): &(&str, &str)) -> usize {
        first.len()
    }
}

#[test]
fn a_parser_may_refuse_with_none() {
    assert_eq!(optional::PUZZLE.parse("ab-c").unwrap().part(Part::One), Ok("2".into()));
    assert!(optional::PUZZLE.parse("ab").err().unwrap().to_string().contains("returned `None`"));
}

mod mixed {
    use sleigh::prelude::*;

    day!(2015 / 4, "Mixed", index = 0);

    fn parse(text: &str) -> Vec<&str> {
        text.lines().collect()
    }

    fn part1<'a>(lines: &[&'a str], given: &Parameters) -> Result<&'a str> {
        Ok(lines.get(given.index).ok_or(format!("there is no line {}", given.index))?)
    }

    fn rules1(lines: &[impl AsRef<str>], given: &Parameters) -> usize {
        lines[given.index].as_ref().len()
    }

    fn part2(lines: &[&str]) -> Result<impl Answer> {
        let last = lines.get(1).ok_or("there is no second line")?;
        Ok(Rules::cheapest(search::from([0], |&n| [n + 1]).to(|&n| n == last.len())))
    }

    fn frames(lines: &[&str]) -> impl Iterator<Item = impl Display> {
        lines.iter()
    }
}

#[test]
fn a_function_takes_the_parameters_only_if_it_needs_them() {
    let solver = mixed::PUZZLE.parse_with("ab\ncde", &[("index", 1)]).unwrap();
    assert_eq!(solver.both(), [Ok("cde".into()), Ok("3".into())]);
    assert_eq!(solver.by_rules(Part::One).unwrap().answer, "3");
    assert_eq!(solver.frames().unwrap().count(), 2);
}

#[test]
fn a_reason_in_words_is_a_failure() {
    let failures = ["there is no line 5", "there is no second line"];
    let solver = mixed::PUZZLE.parse_with("ab", &[("index", 5)]).unwrap();
    assert_eq!(solver.both(), failures.map(|why| Err(Error::Other(why.into()))));
}

#[test]
fn a_frame_evaluates_nothing_unless_it_is_filmed() {
    let mut evaluated = 0;
    let mut count = || {
        evaluated += 1;
        "#"
    };
    sleigh::frame!(&count(), "{}", count());
    assert_eq!(evaluated, 0);
}
