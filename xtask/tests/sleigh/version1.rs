//! Files that the first release stored. `tests/version1` holds them as it wrote them.

use crate::advent::{ACCOUNTS, with_stars};
use crate::user::{ANSWERS, INPUT, User};

fn with_its_files(stars: usize) -> User {
    let user = with_stars([stars, 0, 0]).0.with("AOC_SESSION", "");
    user.write(INPUT, include_str!("../version1/input.txt"));
    user.write(ANSWERS, include_str!("../version1/input.toml"));
    user.write(".config/sleigh/session", include_str!("../version1/session"));
    user.write(".config/sleigh/contact", include_str!("../version1/contact"));
    user
}

#[test]
fn its_answers_and_guesses_still_count() {
    let user = with_its_files(1);
    user.run("run 16").ends(0, &["part 2 unverified"]);
    user.run("submit 16 1").ends(0, &["already solved"]);
    user.run("submit 16 2 901").ends(1, &["not sent: 901 is too high"]);
    assert!(user.site.posted().is_empty());
    assert!(user.site.requests()[0].headers.contains(" by elf@example.com"));
    user.write(INPUT, ACCOUNTS[1].maze.text);
    user.run("verify").ends(0, &["1005    6       verified"]);
}

#[test]
fn a_write_keeps_every_line() {
    let user = with_its_files(1);
    let before = user.read(ANSWERS);
    user.run("submit 16 2").ends(0, &["5 is right"]);
    assert_eq!(user.read(ANSWERS).replacen("part2 = \"5\"\n", "", 1), before);
}
