//! The requests that tell the page what it can show.

use game::{Action, answer};
use serde_json::{Value, json};
use sleigh::prelude::*;

day!(2015 / 1, "Yard", reach = 1);

fn parse(text: &str) -> Result<Grid<u8>> {
    whole(text, map_of(b".#"))
}

fn part1(yard: &Grid<u8>, _: &Parameters) -> Result<impl Answer> {
    let walk = search::from([Point::ORIGIN], |&at| yard.open_neighbours(at));
    let rules = Rules::fewest_moves(walk.to(|&at| at == yard.corner()));
    Ok(rules.drawn_on(yard, |&at| at).painted_with(*b".#"))
}

fn part2(_: &Grid<u8>, given: &Parameters) -> Result<usize> {
    Ok(given.reach)
}

fn ask(action: Action, request: Value) -> Value {
    let reply = answer(&PUZZLE, action, &serde_json::from_value(request).unwrap());
    serde_json::from_slice(&reply.body).unwrap()
}

#[test]
fn only_parts_with_a_scene_are_offered() {
    let scenes = ask(Action::Open, json!({ "text": ".." }))["scenes"].clone();
    assert_eq!((&scenes[0]["part"], &scenes[1]), (&json!(1), &Value::Null));
    assert!(ask(Action::Play, json!({ "text": "..", "part": 2 }))["error"].is_string());
    assert_eq!(ask(Action::Play, json!({ "text": "..", "part": 3 }))["error"], "a part is 1 or 2");
}

#[test]
fn a_map_is_painted_without_what_an_editor_added() {
    for text in [".#\n..", "\u{feff}\r\n  .# \r\n  ..\r\n\r\n", "\t.#\n\t..\n"] {
        let opening = ask(Action::Open, json!({ "text": text }));
        assert_eq!(opening["scenes"][0]["rows"], json!([".#", ".."]), "{text:?}");
    }
}

#[test]
fn each_part_has_its_answer_or_its_reason() {
    let answers = ask(Action::Solve, json!({ "text": ".#.", "parameters": { "reach": 7 } }));
    let [none, seven] = [("there is no route", false), ("7", true)]
        .map(|(text, found)| json!({ "text": text, "found": found }));
    assert_eq!(answers["parts"], json!([none, seven]));
}
