//! The requests that tell the page what it can show.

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

/// The reply to the job `name`, or its failure. Its `fields` hold the text and the parameters too.
fn ask(name: &str, fields: Value) -> Value {
    let parameters = fields.get("parameters").cloned().unwrap_or(json!([]));
    let request = json!({ "puzzle": "", "text": fields["text"], "parameters": parameters, "job": { name: fields } });
    match serde_json::from_value(request).map(|request| simulator::answer(&PUZZLE, &request)) {
        Ok(Ok(reply)) => serde_json::from_slice(&reply).unwrap(),
        Ok(Err(failure)) => json!(failure),
        Err(error) => json!({ "error": error.to_string() }),
    }
}

#[test]
fn only_parts_with_a_scene_are_offered() {
    let scenes = ask("open", json!({ "text": ".." }))["scenes"].clone();
    assert_eq!((&scenes[0]["part"], &scenes[1]), (&json!(1), &Value::Null));
    assert!(ask("play", json!({ "text": "..", "part": 2, "moves": [] }))["error"].is_string());
    assert_eq!(ask("play", json!({ "text": "..", "part": 3 }))["error"], "a part is 1 or 2");
}

#[test]
fn a_map_is_painted_without_what_an_editor_added() {
    for text in [".#\n..", "\u{feff}\r\n  .# \r\n  ..\r\n\r\n", "\t.#\n\t..\n"] {
        let opening = ask("open", json!({ "text": text }));
        assert_eq!(opening["scenes"][0]["rows"], json!([".#", ".."]), "{text:?}");
    }
}

#[test]
fn each_part_has_its_answer_or_its_reason() {
    let answers = ask("solve", json!({ "text": ".#.", "parameters": [["reach", 7]] }));
    assert_eq!(answers["parts"][0]["answer"]["Err"]["error"], "there is no route");
    assert_eq!(answers["parts"][1]["answer"]["Ok"], "7");
}
