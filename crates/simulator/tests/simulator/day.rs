//! What `day!` makes of the functions beside it.

use simulator::{Board, Game};
use sleigh::scene::Method;
use sleigh::{Error, Part};

/// Each part is a different problem on a different map, and has nothing but rules.
mod only_rules {
    use sleigh::prelude::*;

    day!(2015 / 1, "Only Rules");

    pub fn parse(text: &str) -> Result<[Grid<u8>; 2]> {
        let map = whole(text, digit_map)?;
        Ok([Grid::new(map.width() + 1, 1, b'.'), map])
    }

    pub fn part1([line, _]: &[Grid<u8>; 2]) -> Result<impl Answer> {
        let walk = search::from([0], |&x| [x + 1]).to(|&x| x == line.corner().x);
        Ok(Rules::fewest_moves(walk).drawn_on(line, |&x| Point::new(x, 0)))
    }

    pub fn part2([_, map]: &[Grid<u8>; 2]) -> Result<impl Answer> {
        let moves = |&at: &Point| map.neighbours(at).map(|next| (next, map[next].into()));
        let walk = search::weighted([Point::ORIGIN], moves).to(|&at| at == map.corner());
        Ok(Rules::longest(walk).drawn_on(map, |&at| at).unit("points"))
    }
}

#[test]
fn rules_give_the_parts_the_routes_and_the_scenes() {
    let answers = only_rules::solve("19\n21").unwrap();
    assert_eq!([answers.part1.unwrap(), answers.part2.unwrap()], ["2", "10"]);

    let solver = only_rules::PUZZLE.parse("19\n21").unwrap();
    for (part, map, unit, method) in [
        (Part::One, "...", "steps", Method::Bfs),
        (Part::Two, "19\n21", "points", Method::LongestSimple),
    ] {
        let by_rules = solver.by_rules(part).unwrap();
        for stage in [by_rules.route.unwrap().stage, solver.stage(part).unwrap()] {
            let glyphs = Board::under(&*stage, None).unwrap().glyphs.to_string();
            assert_eq!((glyphs.as_str(), stage.style().unit), (map, unit));
            assert_eq!(stage.searches().methods[0], method);
            let hint = Game::after(&*stage, &[]).unwrap().route(method).unwrap();
            assert_eq!(hint.unwrap().cost().to_string(), by_rules.answer);
        }
    }
    assert_eq!(solver.stage(Part::Two).unwrap().size(), (2, 2));
}

mod plain {
    use sleigh::prelude::*;

    day!(2015 / 2, "Plain", side = 3, shift_by: i32 = -1);

    pub fn parse(text: &str) -> Result<Vec<Point>> {
        whole(text, lines(point(',')))
    }

    pub fn part1(points: &[Point], given: &Parameters) -> Result<Point> {
        Ok(points[0] + Point::new(given.shift_by, 0))
    }

    pub fn part2(points: &[Point], given: &Parameters) -> Result<Grid<bool>> {
        Ok(Grid::marking(given.side, given.side, points.iter().copied()))
    }
}

#[test]
fn a_plain_part_has_an_answer_of_any_type_but_no_rules() {
    let solver = plain::PUZZLE.parse("1,2").unwrap();
    assert_eq!(solver.both(), [Ok("0,2".into()), Ok("...\n...\n.#.".into())]);
    assert_eq!(solver.by_rules(Part::One).err(), Some(Error::Unsolved));
    assert!(
        Part::BOTH.iter().all(|&part| solver.stage(part).is_none())
            && plain::PUZZLE.generate(1, 1).is_err()
    );
}

#[test]
fn parameters_are_set_by_name_and_letters_are_read() {
    let letter = "0,0\n0,1\n0,2\n0,3\n0,4\n0,5\n1,5\n2,5\n3,5";
    let solver = plain::PUZZLE.parse_with(letter, &[("side", 8), ("shift-by", 4)]).unwrap();
    assert_eq!(solver.both(), [Ok("4,0".into()), Ok("L".into())]);

    let refusal = |setting| plain::PUZZLE.parse_with(letter, &[setting]).err().unwrap().to_string();
    assert!(refusal(("width", 1)).ends_with("no parameter `width`; it has side, shift-by"));
    assert!(refusal(("side", -1)).ends_with("-1 is too low for the parameter `side`"));
}

mod last_day {
    use sleigh::prelude::*;

    day!(2015 / 25, "Last Day");

    pub fn parse(text: &str) -> Result<Cost> {
        whole(text, integer)
    }

    pub fn part1(&cost: &Cost) -> Result<impl Answer> {
        Ok(Rules::cheapest(search::weighted([0], move |&n| [(n + 1, cost)]).to(|&n| n == 2)))
    }
}

#[test]
fn rules_need_no_scene_and_a_last_day_no_second_part() {
    let answers = last_day::solve("4").unwrap();
    assert_eq!((answers.part1.as_deref(), answers.part2), (Some("8"), None));
    let solver = last_day::PUZZLE.parse("4").unwrap();
    let by_rules = solver.by_rules(Part::One).unwrap();
    assert_eq!((by_rules.answer.as_str(), by_rules.route.is_none()), ("8", true));
}

#[test]
fn a_cost_that_overflows_is_no_answer() {
    assert!(last_day::solve(&u64::MAX.to_string()).unwrap_err().to_string().contains("overflows"));
}

/// Between any two neighbours there is a cheap move and a dear one.
mod two_ways {
    use sleigh::prelude::*;

    day!(2015 / 3, "Two Ways");

    pub fn parse(text: &str) -> Result<Grid<u8>> {
        whole(text, map_of(b"."))
    }

    fn walk(map: &Grid<u8>) -> impl Problem<State = Point> {
        let moves = |&at: &Point| map.neighbours(at).flat_map(|next| [(next, 1), (next, 5)]);
        search::weighted([Point::ORIGIN], moves).to(|&at| at == map.corner())
    }

    pub fn part1(map: &Grid<u8>) -> Result<impl Answer> {
        Ok(Rules::cheapest(walk(map)).drawn_on(map, |&at| at))
    }

    pub fn part2(map: &Grid<u8>) -> Result<impl Answer> {
        Ok(Rules::longest(walk(map)).drawn_on(map, |&at| at))
    }
}

#[test]
fn of_parallel_moves_a_route_takes_those_that_its_search_took() {
    let solver = two_ways::PUZZLE.parse("....").unwrap();
    for (part, method, cost) in
        [(Part::One, Method::AStar, 3), (Part::Two, Method::LongestSimple, 15)]
    {
        let by_rules = solver.by_rules(part).unwrap();
        let route = by_rules.route.unwrap();
        assert_eq!((by_rules.answer, Game::trail_of(&route).cost()), (cost.to_string(), cost));
        let hint = Game::after(&*route.stage, &[]).unwrap().route(method).unwrap();
        assert_eq!(hint.unwrap().cost(), cost);
        assert!(!solver.is_tuned(part));
    }
}

#[test]
fn the_fewest_moves_replay_whatever_they_cost() {
    use sleigh::{Answer, Rules};
    let counting = search::weighted([0], |&n| [(n + 1, 5)]).to(|&n| n == 2);
    assert_eq!(Rules::fewest_moves(counting).by_rules().unwrap().answer, "2");
}
