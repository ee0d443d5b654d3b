//! `read`, and the whole loop that it is part of.

use crate::advent::with_stars;
use crate::mock::{Reply, ok};
use crate::user::User;

#[test]
fn from_login_to_a_second_star_on_todays_puzzle() {
    let (user, stars) = with_stars([0; 3]);
    let user = user.with("AOC_SESSION", "").with("SLEIGH_NOW", "2024-12-16T06:00:00Z");
    user.pipe(crate::user::COOKIE, "login").ends(0, &["Logged in"]);
    user.run("fetch 16").ends(0, &[]);
    let requests = user.site.requests().len();
    let text = user.run("read").ends(0, &["Part 2 appears"]).out;
    assert!(text.starts_with("## Day 16: Hedges\n\nCross the **garden**."), "{text}");
    assert!(!text.contains("Part Two") && user.site.requests().len() == requests);

    user.run("run --example").ends(0, &["Part 1: 2 (the page suggests 2)"]);
    user.run("submit 1").ends(0, &["1004 is right"]);
    user.run("read").ends(0, &["## Part Two", "flagstones"]);
    user.run("run --example").ends(0, &["Part 2: 3 (the page suggests 3)"]);
    user.run("submit 2").ends(0, &["5 is right"]);
    let requests = user.site.requests().len();
    user.run("read").ends(0, &["flagstones"]);
    user.run("run").ends(0, &["verified"]);
    assert_eq!((stars.lock().unwrap()[0], user.site.requests().len()), (2, requests));
}

#[test]
fn outside_the_season_a_puzzle_must_be_named() {
    let user = User::logged_in().with("SLEIGH_NOW", "2024-12-26T05:00:00Z");
    for call in ["read", "run", "submit 1", "new"] {
        user.run(call).ends(2, &["no puzzle came out in the last 24 hours"]);
    }
    user.run("submit 16").ends(2, &["give the part too"]);
    user.run("submit 1 1004").ends(2, &["name the puzzle too"]);
    user.run("read 2025/1").ends(1, &["locked"]);
    assert!(user.site.requests().is_empty());
}

#[test]
fn part_1_needs_no_live_cookie() {
    for cookie in ["", "dead"] {
        let (user, _) = with_stars([1, 0, 0]);
        let user = user.with("AOC_SESSION", cookie);
        assert!(!user.run("read 16").ends(0, &["Hedges"]).out.contains("Part Two"));
        user.with("AOC_SESSION", crate::user::COOKIE).run("read 16").ends(0, &["Part Two"]);
    }
}

#[test]
fn the_copy_serves_when_the_site_does_not() {
    let (user, _) = with_stars([0; 3]);
    user.run("read 16").ends(0, &[]);
    user.run("submit 16 1 1004").ends(0, &[]);
    for reply in [Reply::Whole(500, String::new()), ok("<html>Welcome to the hotel")] {
        user.site.on("*", reply);
        user.run("read 16").ends(0, &["this is the stored copy", "Hedges"]);
    }
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_styled_text_through_a_pager_that_has_the_keys_to_itself() {
    let (user, _) = with_stars([0; 3]);
    user.write("pager", "kill -INT $PPID; kill -QUIT $PPID; cat >paged");
    let user = user.with("PAGER", "sh pager").with("TERM", "xterm");
    let user = user.with("PATH", std::env::var("PATH").unwrap());
    let terminal = rustix_openpty::openpty(None, None).unwrap();
    let mut read = user.program(env!("CARGO_BIN_EXE_sleigh"));
    let child = read.args(["read", "16"]).stdout(terminal.user).spawn();
    crate::user::Ran::of(child.unwrap()).ends(0, &[]);
    assert!(user.read("paged").contains("Cross the \x1b[1mgarden\x1b[0m."));
}

#[test]
fn the_text_is_shown_even_if_it_cannot_be_stored() {
    let (user, _) = with_stars([0; 3]);
    user.write("in", "a file, where the folder should be");
    user.run("read 16").ends(0, &["Cross the", "are not stored"]);
}
