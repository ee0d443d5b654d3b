//! `stars` and `leaderboard`.

use serde_json::json;

use crate::advent::with_stars;
use crate::mock::{Reply, logged_out_page, ok};
use crate::user::User;

const BOARD: &str = "GET /2025/leaderboard/private/view/7.json";

fn at(user: User, time: &str) -> User {
    user.with("SLEIGH_NOW", format!("2025-12-03T{time}:00Z"))
}

#[test]
fn stars_come_from_the_classes_of_the_unlocked_days() {
    let user = at(User::logged_in(), "06:00");
    let marks = r#"<span class="calendar-mark-complete">*</span><span class="calendar-mark-verycomplete">*</span>"#;
    user.site.on(
        "GET /2025",
        ok(format!(
            r#"<html><pre class="calendar"><span class="calendar-day4"></span>
        <a class="calendar-day3">{marks}</a>
        <a class="calendar-day2 calendar-complete">{marks}</a>
        <a class="calendar-day1 calendar-verycomplete">{marks}</a></pre>"#
        )),
    );
    assert_eq!(user.run("stars").ends(0, &[]).out, "2025: 3 of 24 stars\n 1 **    2 *.    3 ..\n");
    assert_eq!(user.run("stars 2025 --json").json()[1], json!({"puzzle": "2025/02", "stars": 1}));

    user.site.on("GET /2024", logged_out_page()).on("GET /2023", ok("<html>Hotel wifi"));
    user.run("stars 2024").ends(1, &["expired"]);
    user.run("stars 2023").ends(1, &["not a calendar"]);
    user.run("stars 2026").ends(1, &["locked"]);
    user.run("stars 2014").ends(2, &["began in 2015"]);
}

#[test]
fn stars_are_asked_for_once_in_5_minutes_or_after_a_new_one() {
    let (mut user, _) = with_stars([0; 3]);
    user.site.on("GET /2024", ok(r#"<a class="calendar-day16"></a>"#));
    for (time, requests) in [("06:00", 1), ("06:04", 1), ("06:06", 2)] {
        user = at(user, time);
        user.run("stars 2024").ends(0, &["16 .."]);
        assert_eq!(user.site.requests().len(), requests);
    }
    user.run("submit 16 1 1004").ends(0, &["is right"]);
    user.site.on("GET /2024", ok(r#"<a class="calendar-day16 calendar-complete"></a>"#));
    user.run("stars 2024").ends(0, &["16 *."]);
}

fn with_a_leaderboard() -> User {
    let star = json!({"get_star_ts": 1});
    let member = |id, name, score, days| json!({"id": id, "name": name, "local_score": score, "stars": 3, "last_star_ts": id, "completion_day_level": days});
    let members = json!({
        "1": member(1, json!("a\u{1b}[2J\u{9b}\nb"), 5, json!({})),
        "2": member(2, json!(null), 9, json!({"1": {"1": star, "2": star}, "3": {"1": star}})),
        "3": member(3, json!("third"), 5, json!({})),
    });
    let user = at(User::logged_in(), "06:00");
    user.site
        .on(BOARD, ok(json!({"event": "2025", "owner_id": 7, "members": members}).to_string()));
    user
}

#[test]
fn a_leaderboard_is_ranked_and_its_names_stay_text() {
    let user = with_a_leaderboard();
    let table = user.run("leaderboard 7").ends(0, &["(anonymous #2)  *.+........."]).out;
    let ran = user.run("leaderboard 7 --json");
    let ranks: Vec<_> = ran.json().iter().map(|line| json!([line["rank"], line["id"]])).collect();
    assert_eq!(ranks, [json!([1, 2]), json!([2, 1]), json!([2, 3])]);
    assert_eq!(ran.json()[1]["name"], "a\u{1b}[2J\u{9b}\nb");
    assert!(table.lines().count() == 4 && !(table + &ran.out).contains(['\u{1b}', '\u{9b}']));
}

#[test]
fn a_whole_link_names_the_year_and_its_key_needs_no_cookie() {
    let (user, link) = (User::logged_in(), "https://example.com/2024/leaderboard/private/view/7");
    let board = json!({"members": {"1": {"id": 1, "name": "first", "local_score": 2, "stars": 1}}});
    user.site.on("*", ok(board.to_string()));
    user.run(&format!("leaderboard {link}")).ends(0, &["first"]);
    let keyed = format!("leaderboard {link}.json?view_key=1a2b");
    user.run(&keyed).ends(0, &["first"]);
    let user = user.with("AOC_SESSION", "");
    user.run(&keyed).ends(0, &["first", "This copy is"]);
    let path = "GET /2024/leaderboard/private/view/7.json";
    assert_eq!(user.site.targets(), [path, &format!("{path}?view_key=1a2b")]);
    assert!(!user.site.requests()[1].headers.contains("cookie"));

    user.site.on("*", Reply::Redirect("/".into()));
    user.run(&format!("leaderboard {link}?view_key=0d")).ends(1, &["with this link"]);
    user.run("leaderboard seven").ends(2, &["whole link"]);
}

#[test]
fn a_leaderboard_is_asked_for_once_in_15_minutes() {
    let mut user = with_a_leaderboard();
    for (time, requests) in [("06:00", 1), ("06:14", 1), ("06:16", 2)] {
        user = at(user, time);
        user.run("leaderboard 7").ends(0, &["third"]);
        assert_eq!(user.site.requests().len(), requests);
    }
    user.site.on("*", Reply::Redirect("/".into()));
    user.run("leaderboard 7 --year 2024").ends(1, &["does not show leaderboard 7"]);
    user.site.on("*", ok("<html>Hotel wifi"));
    user.run("leaderboard 8").ends(1, &["not a leaderboard"]);
}
