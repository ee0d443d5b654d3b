//! `fetch`, and the fetching in `run-all`.

use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};
use std::time::{Duration, SystemTime};

use crate::mock::{Reply, logged_out_page, ok, page};
use crate::user::{COOKIE, INPUT, MAZE, Ran, User};

const GET_INPUT: &str = "GET /2024/day/16/input";
const GET_PAGE: &str = "GET /2024/day/16";

fn with_a_solved_maze(user: User) -> User {
    user.site.on(GET_INPUT, ok(MAZE)).on(GET_PAGE, page(&["1004", "5"]));
    user
}

#[test]
fn an_input_is_fetched_once_with_its_answers() {
    let user = with_a_solved_maze(User::logged_in());
    let at_once = [user.start("fetch 16"), user.start("fetch day16"), user.start("fetch 2024/16")];
    at_once.into_iter().for_each(|child| drop(Ran::of(child).ends(0, &[])));
    assert_eq!(user.site.targets(), [GET_INPUT, GET_PAGE]);
    user.run("verify").ends(0, &["1 of 1 inputs verified"]);
}

#[test]
fn only_the_puzzles_of_a_named_year_are_fetched() {
    for call in ["fetch 2018", "run-all 2018"] {
        let user = User::logged_in();
        let (input, day) = ("GET /2018/day/22/input", "GET /2018/day/22");
        user.site.on(input, ok("depth: 3066\ntarget: 3,9\n")).on(day, page(&[]));
        user.run(call).ends(0, &[]);
        assert_eq!(user.site.targets(), [input, day]);
    }
}

#[test]
fn a_day_without_a_crate_is_stored_byte_for_byte() {
    let (user, input) = (User::logged_in(), "    <D>\n<<>> \n");
    user.site.on("GET /2022/day/5/input", ok(input)).on("GET /2022/day/5", page(&["A&amp;&lt;B"]));
    user.run("fetch 2022/5").ends(0, &["1 of 2"]);
    assert_eq!(user.read("in/2022/05/input.txt"), input);
    assert!(user.read("in/2022/05/input.toml").contains("part1 = \"A&<B\""));

    user.site.on("GET /2022/day/5", page(&["A&amp;&lt;B", "7"]));
    user.run("fetch 2022/05").ends(0, &["2 of 2"]);
    assert_eq!(user.site.requests().len(), 3);
}

#[test]
fn a_last_day_is_complete_with_one_answer() {
    let user = User::logged_in().with("SLEIGH_NOW", "2026-01-01T00:00:00Z");
    user.site.on("GET /2025/day/12/input", ok("1\n")).on("GET /2025/day/12", page(&["9"]));
    user.run("fetch 2025/12").ends(0, &["1 of 1"]);
    user.run("fetch 2025/12").ends(0, &["here already"]);
}

#[test]
fn each_failure_has_its_own_message_and_stores_nothing() {
    let whole = |status, body: &str| Reply::Whole(status, body.into());
    let log_in = "Puzzle inputs differ by user.  Please log in to get your puzzle input.\n";
    let too_early = "Please don't repeatedly request this endpoint before it unlocks! And so on.";
    for (reply, phrases) in [
        (whole(400, log_in), ["expired", "AOC_SESSION"]),
        (whole(200, log_in), ["expired", "log in again"]),
        (Reply::Redirect("/".into()), ["expired", "log in again"]),
        (
            whole(500, &format!("<title>500 Internal Server Error</title>{COOKIE}")),
            ["server fault", "cookie"],
        ),
        (whole(404, too_early), ["still locked", "clock"]),
        (whole(404, "404 Not Found\n"), ["no such page", "check the year"]),
        (whole(429, ""), ["fewer requests", "wait"]),
        (ok("<!DOCTYPE html>Welcome to the hotel"), ["not an input", "sign in"]),
        (ok("\u{feff}<!DOCTYPE html>Welcome to the hotel"), ["not an input", "sign in"]),
        (ok("<!-- wifi -->\n<HTML>Welcome"), ["not an input", "sign in"]),
        (ok(""), ["not an input", "nothing was stored"]),
        (ok(".".repeat(9 << 20)), ["limit of 8 MiB", "reply"]),
        (
            Reply::Raw("HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\nS..\n"),
            ["cut off", "try again"],
        ),
        (
            Reply::Raw("HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nS\n\r\n"),
            ["cut off", "try again"],
        ),
        (Reply::Raw("HTTP/1.0 200 OK\r\n\r\nS..\n.#"), ["cut off", "try again"]),
        (Reply::Raw("HTTP/1.0 200 OK\r\n\r\nS..\n.#.\n"), ["cut off", "no length"]),
        (
            Reply::Raw("HTTP/1.1 200 OK\r\nContent-Encoding: br\r\nContent-Length: 2\r\n\r\n;\n"),
            ["compressed", "proxy"],
        ),
    ] {
        let user = User::logged_in();
        user.site.on(GET_INPUT, reply);
        user.run("fetch 16").ends(1, &phrases);
        assert!(!user.path("in").exists() && user.site.requests().len() == 1, "{phrases:?}");
    }
}

#[test]
fn a_stalled_reply_shows_progress_and_times_out() {
    let user = User::logged_in().with("SLEIGH_TIMEOUT_MS", 2500);
    user.site.on(GET_INPUT, Reply::Stalled);
    user.run("fetch 16").ends(1, &["downloading 2024/16: ", "did not answer in time"]);
    assert!(!user.path("in").exists());
}

#[test]
fn a_kill_during_a_download_leaves_nothing_in_the_way() {
    let user = User::logged_in();
    user.site.on(GET_INPUT, Reply::Stalled);
    let mut child = user.start("fetch 16");
    while user.site.requests().is_empty() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(5));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(!user.path(INPUT).exists());
    with_a_solved_maze(user).run("fetch 16").ends(0, &["saved"]);
}

#[cfg(unix)]
#[test]
fn a_full_disk_stores_no_half_input() {
    let user = User::logged_in();
    user.site.on(GET_INPUT, ok(".\n".repeat(5000))).on(GET_PAGE, page(&[]));
    user.run_on_a_full_disk(1, "fetch 16").ends(1, &["cannot write in/2024/16/input.txt"]);
    assert_eq!(user.path("in/2024/16").read_dir().unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn a_full_disk_keeps_no_half_copy_of_a_replaced_input() {
    let (user, old) = (with_a_solved_maze(User::logged_in()), ".\n".repeat(5000));
    user.write(INPUT, &old);
    user.run_on_a_full_disk(1, "fetch 16 --force").ends(1, &["cannot write"]);
    assert_eq!(user.list("in/2024/16"), ["input.toml", "input.txt"]);
    assert_eq!(user.read(INPUT), old);
}

#[test]
fn an_input_is_stored_only_if_the_days_page_comes_too() {
    let cut_short = Reply::Raw("HTTP/1.0 200 OK\r\n\r\n<article class=\"day-desc\"><p>A ma");
    for refusal in [403, 404, 500]
        .map(|status| Reply::Whole(status, "No".into()))
        .into_iter()
        .chain([cut_short])
    {
        let user = User::logged_in();
        user.site.on(GET_INPUT, ok("Blocked by policy\n")).on(GET_PAGE, refusal);
        user.run("fetch 16").ends(1, &["the input was not stored"]);
        assert!(!user.path("in").exists());
        with_a_solved_maze(user).run("fetch 16").ends(0, &["2 of 2"]);
    }
}

#[test]
fn no_cookie_and_no_network_are_named() {
    User::new().run("fetch 16").ends(1, &["no session cookie", "`sleigh login`"]);
    // Nothing can listen on port 0.
    let offline = User::logged_in().with("SLEIGH_SITE", "http://127.0.0.1:0");
    offline.run("fetch 16").ends(1, &["cannot reach", "check your network"]);
}

#[test]
fn a_logged_out_page_is_not_taken_for_an_unsolved_one() {
    let user = User::logged_in();
    user.write(INPUT, MAZE);
    user.site.on(GET_INPUT, ok(MAZE)).on(GET_PAGE, logged_out_page());
    user.run("fetch 16").ends(1, &["expired"]);
}

#[test]
fn accepted_answers_are_not_pinned_on_a_replaced_input() {
    let user = with_a_solved_maze(User::logged_in());
    user.run("fetch 16").ends(0, &[]);
    user.write(INPUT, "S..\n##.\n..E\n");
    user.run("fetch 16").ends(0, &["is not the input that the site gives"]);
    assert_eq!(user.run("run 16 --json").json()[0]["status"], "unverified");
}

#[test]
fn a_locked_day_costs_no_request_unless_it_is_waited_for() {
    let user = with_a_solved_maze(User::logged_in());
    let user = user.with("SLEIGH_NOW", "2024-12-15T05:00:00Z");
    user.run("fetch 16").ends(1, &["locked for another 1d 0h 0m 0s", "--wait"]);
    user.run("submit 16 1 5").ends(1, &["locked"]);
    assert!(user.site.requests().is_empty());

    let (user, begun) = (user.with("SLEIGH_NOW", "2024-12-16T04:59:59Z"), SystemTime::now());
    user.run("fetch 16 --wait").ends(0, &["unlocks in", "saved"]);
    assert!(user.site.requests()[0].time >= begun + Duration::from_secs(1));
}

#[test]
fn requests_keep_their_distance_across_processes() {
    let (user, begun) = (User::logged_in().with("SLEIGH_GAP_MS", ""), SystemTime::now());
    [user.start("fetch 16"), user.start("fetch 17")]
        .into_iter()
        .for_each(|child| drop(Ran::of(child)));
    assert!(user.site.requests()[1].time >= begun + Duration::from_secs(3));
}

#[test]
fn waiting_tries_again_if_the_site_is_late() {
    let user = with_a_solved_maze(User::logged_in()).with("SLEIGH_NOW", "2024-12-16T05:00:00Z");
    let (asked, not_yet) = (AtomicU8::new(0), Reply::Whole(404, "404 Not Found\n".into()));
    let late = move |_: &_| {
        if asked.fetch_add(1, Ordering::Relaxed) < 2 { not_yet.clone() } else { ok(MAZE) }
    };
    user.site.on(GET_INPUT, Reply::Computed(Arc::new(late)));
    user.run("fetch 16").ends(1, &["no such page"]);
    user.run("fetch 16 --wait").ends(0, &["will try again", "saved"]);
    assert_eq!(user.site.targets(), [GET_INPUT, GET_INPUT, GET_INPUT, GET_PAGE]);
}

#[test]
fn what_a_failed_download_left_is_downloaded_again() {
    let log_in = "Puzzle inputs differ by user.  Please log in to get your puzzle input.\n";
    for junk in ["", " \r\n", log_in, "\u{feff}<!DOCTYPE html>Welcome to the hotel"] {
        let user = with_a_solved_maze(User::logged_in());
        user.write(INPUT, junk);
        user.run("run 16").ends(1, if junk == log_in { &["request to log in"] } else { &[] });
        user.run("fetch 16").ends(0, &["saved"]);
        assert_eq!(user.read(INPUT), MAZE);
        assert_eq!(user.list("in/2024/16"), ["input.toml", "input.txt", "puzzle.html"]);
    }
}

#[test]
fn force_downloads_again_and_keeps_each_different_input() {
    let user = with_a_solved_maze(User::logged_in());
    user.write("in/2024/16/input.toml", "part1 = 2 # for the first maze\n");
    for (old, kept) in [("S.E\n", "input-replaced.txt"), ("S..E\n", "input-replaced-2.txt")] {
        user.write(INPUT, old);
        user.run("fetch 16 --force").ends(0, &[kept]);
        assert_eq!([user.read(INPUT), user.read(&format!("in/2024/16/{kept}"))], [MAZE, old]);
    }
    assert!(!user.run("fetch 16 --force").ends(0, &["saved"]).err.contains("kept"));
    user.run("run 16").ends(0, &["verified"]);
    user.write(INPUT, "S.E\n");
    user.run("run 16").ends(0, &["part 2 unverified"]);
}

#[test]
fn run_all_does_not_ask_again_with_a_dead_cookie() {
    let user = User::logged_in();
    user.site.on("*", Reply::Redirect("/".into()));
    user.run("run-all").ends(0, &["expired"]);
    user.run("run-all").ends(0, &["nothing was fetched", "/refused", "`sleigh fetch`"]);
    assert_eq!(user.site.requests().len(), 1);

    // Any success, or a new cookie, ends that.
    let user = with_a_solved_maze(user);
    user.run("fetch 16").ends(0, &["saved"]);
    user.run("run-all").ends(0, &["expired"]);
    user.with("AOC_SESSION", "abc").run("run-all").ends(0, &["expired"]);
}

#[test]
fn run_all_fetches_what_it_can_and_warns_once() {
    let user = User::logged_in();
    user.run("run-all --offline").ends(0, &[]);
    assert!(user.site.requests().is_empty());

    // The site has only the first puzzle's input, which is made to be that of its example.
    let [first, second] = [0, 1].map(|index| xtask::ALL[index].puzzle);
    let [to_first, to_second] =
        [first.date, second.date].map(|date| format!("GET /{}/day/{}", date.year, date.day));
    let input = first.example.unwrap_or("1\n");
    user.site.on(&format!("{to_first}/input"), ok(input)).on(&to_first, page(&[]));
    let ran = user.run("run-all --json");
    assert_eq!(ran.err.matches("warning:").count(), 1);
    assert!(ran.err.contains("Going on with samples"));
    assert_eq!(
        ran.json()[0]["input"].as_str().unwrap().replace('\\', "/"),
        format!("in/{}/input.txt", first.date)
    );
    assert_eq!(ran.line_of("2024/16")["input"], "built-in sample");
    let expected = [format!("{to_first}/input"), to_first, format!("{to_second}/input")];
    assert_eq!(user.site.targets(), expected);
}
