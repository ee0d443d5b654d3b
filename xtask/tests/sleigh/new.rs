//! `new`, in a bare-bones workspace. `.ci/tutorial` builds what it makes in the real one.

use crate::user::User;

const LIST: &str = "xtask/src/puzzles.rs";

/// `cargo` is a program that does nothing but succeed or fail.
fn in_a_workspace(cargo: &str) -> User {
    let user = User::new().with("CARGO", format!("/usr/bin/{cargo}"));
    user.write(
        LIST,
        "[\n    &day17::PUZZLE,\n    // `cargo xtask new` adds puzzles above this line.\n]",
    );
    user.write(
        "xtask/Cargo.toml",
        "[dependencies]\n# the puzzles\nday17 = { path = \"../crates/day17\" }\n",
    );
    user.write("crates/day17/Cargo.toml", "[package.metadata.sleigh]\nyear = 2016\n");
    user
}

#[test]
fn names_are_free_ones_and_nothing_is_overwritten() {
    let user = in_a_workspace("true");
    user.run("new 2023 17").ends(0, &["crates/day17-2023", "No input yet"]);
    user.run("new 2015 05").ends(0, &["crates/day05"]);
    assert!(
        user.read(LIST)
            .contains("&day17::PUZZLE,\n    &day17_2023::PUZZLE,\n    &day05::PUZZLE,\n")
    );
    assert!(
        user.read("xtask/Cargo.toml").contains("day17-2023 = { path = \"../crates/day17-2023\" }")
    );

    user.write("crates/day05/src/lib.rs", "mine");
    for call in ["new 2016 17", "new 2023 17", "new 2015 5"] {
        user.run(call).ends(1, &["already has a crate"]);
    }
    assert_eq!(user.read("crates/day05/src/lib.rs"), "mine");
}

#[test]
fn a_last_day_gets_no_test_for_part_2() {
    let user = in_a_workspace("true");
    for (date, name, has_part2) in [("2025 12", "day12", false), ("2024 12", "day12-2024", true)] {
        user.run(&format!("new {date}")).ends(0, &[]);
        assert_eq!(
            user.read(&format!("crates/{name}/tests/examples.rs")).contains("part2"),
            has_part2
        );
    }
}

#[test]
fn a_failure_leaves_nothing_half_made() {
    let user = in_a_workspace("false");
    let before = [user.read(LIST), user.read("xtask/Cargo.toml")];
    user.run("new 2020 1").ends(1, &["nothing was created"]);
    user.run_on_a_full_disk(0, "new 2020 1").ends(1, &["cannot write"]);
    assert_eq!([user.read(LIST), user.read("xtask/Cargo.toml")], before);
    assert_eq!(user.path("crates").read_dir().unwrap().count(), 1);
}

#[test]
fn a_crate_that_a_kill_left_unlisted_is_listed() {
    let user = in_a_workspace("true");
    user.write("crates/day01/Cargo.toml", "[package.metadata.sleigh]\nyear = 2020\n");
    user.run("new 2020 1").ends(0, &[]);
    assert!(user.read(LIST).contains("&day01::PUZZLE") && !user.path("crates/day01/src").exists());
}

#[test]
fn the_input_is_fetched_if_it_can_be() {
    let user = in_a_workspace("true").with("AOC_SESSION", crate::user::COOKIE);
    user.site.on("GET /2020/day/1/input", crate::mock::ok("1\n"));
    user.run("new 2020 1").ends(0, &["saved"]);
    user.run("new 9000 2").ends(0, &["No input yet"]);
    assert_eq!(user.site.targets(), ["GET /2020/day/1/input", "GET /2020/day/1"]);
}

#[test]
fn it_needs_a_workspace() {
    User::new().run("new 2020 1").ends(1, &["inside a Sleigh workspace"]);
}
