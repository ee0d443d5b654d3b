//! What `--route` and `render` make of rules that are put in words, or drawn with little styling.

use protocol::{DrawnRoute, Job, Request};
use simulator::{Board, Game};
use sleigh::prelude::*;
use sleigh::scene::Method;
use sleigh::{Entry, Part};

fn ask(puzzle: &Entry, text: &str, job: Job) -> Vec<u8> {
    let (name, parameters) = (String::new(), Vec::new());
    let request = Request { puzzle: name, text: text.into(), parameters, job, max_bytes: None };
    simulator::answer(puzzle, &request).unwrap()
}

/// The drawing of a part's route, without its colours.
fn route(puzzle: &Entry, text: &str, part: Part) -> String {
    let reply = ask(puzzle, text, Job::Routes { parts: vec![part] });
    let [route]: [DrawnRoute; 1] = serde_json::from_slice(&reply).unwrap();
    let text = route.drawing.unwrap();
    let (first, rest) = text.split_once('\x1b').unwrap_or((&text, "m"));
    rest.split('\x1b').fold(first.into(), |plain, piece| plain + piece.split_once('m').unwrap().1)
}

mod counting {
    use sleigh::prelude::*;

    day!(2015 / 1, "Counting");

    fn parse(text: &str) -> Result<u32> {
        whole(text, integer)
    }

    fn counting(goal: u32) -> impl Problem<State = u32> {
        search::weighted([1], |&n| [(n + 1, 1), (n * 3, 5)]).to(move |&n| n == goal)
    }

    fn part1(&goal: &u32) -> impl Answer {
        let name = |from: &u32, &to: &u32| if to == from + 1 { "add" } else { "triple" };
        Rules::cheapest(counting(goal))
            .named_moves(name)
            .described(|n| format!("at\x07{n}"))
            .unit("coins")
    }

    fn part2(&goal: &u32) -> impl Answer {
        Rules::fewest_moves(counting(goal)).described(|n| format!("at {n}"))
    }
}

#[test]
fn a_route_without_a_map_is_a_list() {
    let named = [
        "     start",
        "       State: at 1",
        "  1. add (1 so far)",
        "       State: at 2",
        "  2. add (2 so far)",
        "       State: at 3",
        "  3. triple (7 so far)",
        "       State: at 9",
    ];
    assert_eq!(route(&counting::PUZZLE, "9", Part::One).lines().collect_vec(), named);
    let described = route(&counting::PUZZLE, "9", Part::Two);
    assert!(described.ends_with("  1. at 3 (1 so far)\n  2. at 9 (2 so far)\n"), "{described}");
}

#[test]
fn a_game_without_a_map_has_buttons_and_hints_but_no_picture() {
    let solver = counting::PUZZLE.parse("9").unwrap();
    let stage = solver.stage(Part::One).unwrap();
    let game = Game::after(&*stage, &[1]).unwrap();
    let round = game.round().unwrap();
    let actions = round.choices.iter().map(|choice| (&*choice.action.label, choice.action.key));
    assert_eq!(actions.collect_vec(), [("add", None), ("triple", None)]);
    assert!(round.refusals.is_empty() && stage.style().unit == "coins");
    assert_eq!(game.route(Method::AStar).unwrap().unwrap().steps[1].label, "triple");

    let render = Job::Render { part: None, method: None, output: Default::default() };
    assert!(ask(&counting::PUZZLE, "9", render).starts_with(br#"["NoScene""#));
}

#[test]
fn every_search_for_the_fewest_moves_counts_moves() {
    let solver = counting::PUZZLE.parse("9").unwrap();
    let stage = solver.stage(Part::Two).unwrap();
    for &method in stage.searches().methods {
        assert_eq!(Game::after(&*stage, &[]).unwrap().route(method).unwrap().unwrap().cost(), 2);
    }
}

mod slopes {
    use sleigh::prelude::*;

    day!(2015 / 2, "Slopes");

    fn parse(text: &str) -> Result<Grid<u8>> {
        whole(text, digit_map)
    }

    fn walk(map: &Grid<u8>) -> impl Problem<State = Point> {
        search::from([Point::ORIGIN], |&at| map.neighbours(at))
            .to(|at| at.x + at.y == 2 && at.x < 2)
    }

    fn part1(map: &Grid<u8>) -> impl Answer {
        let storm = Tile::new(b'*', "storm", Paint::Weather).at(map.corner());
        Rules::cheapest(walk(map)).drawn_on(map, |&at| at).pieces(move |_| vec![storm])
    }

    fn part2(map: &Grid<u8>) -> impl Answer {
        let rules = Rules::all_best(walk(map), |best| best.states().len());
        rules.drawn_on(map, |&at| at).tiles(0..=9, "height", Paint::Shaded)
    }
}

#[test]
fn digits_are_shaded_whether_or_not_they_are_given_tiles() {
    let solver = slopes::PUZZLE.parse("012\n345").unwrap();
    for (part, name) in [(Part::One, "value"), (Part::Two, "height")] {
        let board = Board::under(&*solver.stage(part).unwrap(), None).unwrap().with(&[]);
        assert_eq!(board.glyphs.to_string(), "012\n345");
        assert!(board.legend.iter().all(|tile| (tile.name, tile.paint) == (name, Paint::Shaded)));
    }
}

#[test]
fn a_route_shows_pieces_that_are_weather() {
    let text = route(&slopes::PUZZLE, "012\n345", Part::One);
    assert!(text.contains("*\n") && text.contains("* storm"), "{text}");
}

#[test]
fn a_search_for_all_best_routes_marks_them_all() {
    let solver = slopes::PUZZLE.parse("012\n345").unwrap();
    let stage = solver.stage(Part::Two).unwrap();
    let recording = simulator::recorder::record(&*stage, Method::AStar, Board::MAX_CELLS).unwrap();
    assert_eq!(recording.trail.unwrap().marked.len(), 4);
}
