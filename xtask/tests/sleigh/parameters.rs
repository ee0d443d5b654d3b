//! An answer is never for other parameters than its input needs, unless the user is told.

use serde_json::json;

use crate::mock::{ok, page};
use crate::user::{User, md5_of, without_progress};

const INPUT: &str = "in/2024/18/input.txt";
const ANSWERS: &str = "in/2024/18/input.toml";

/// With `SMALL`, its answers are 4 and 1,2.
const THREE_BYTES: &str = "1,1\n1,0\n1,2\n";
const SMALL: &str = "\n[parameters]\nside = 3\nfallen = 2\n";

const FULL_SIZE: &str = include_str!("../../../inputs/2024/18/sample.txt");

/// The values of `side` and `fallen` with which `run` solves the input.
fn used(user: &User) -> [i64; 2] {
    let line = &user.run("run 2024/18 --json").ends(0, &[]).json()[0];
    ["side", "fallen"].map(|name| line["parameters"][name].as_i64().unwrap())
}

fn fetched() -> User {
    let user = User::logged_in();
    user.site.on("GET /2024/day/18/input", ok(FULL_SIZE)).on("GET /2024/day/18", page(&[]));
    user.run("fetch 2024/18").ends(0, &["saved"]);
    user
}

#[test]
fn an_input_for_a_larger_memory_is_refused_and_never_recorded() {
    let user = User::new();
    user.write(INPUT, user.run("generate 2024/18 --scale 2").ends(0, &["--set side=141"]).out);
    for call in ["run 2024/18", "verify --record", "render 2024/18 -o a.png"] {
        user.run(call).ends(1, &["`side` is 71", "--set side=141"]);
    }
    assert!(!user.path(ANSWERS).exists());
    user.run("run 2024/18 --set side=141").ends(0, &["with side=141 fallen=1024"]);
    assert_eq!(without_progress(&user.run("generate 2024/18").err), "");
}

#[test]
fn too_few_bytes_are_refused() {
    let ran = User::new().pipe(THREE_BYTES, "run 2024/18 --input - --part 2");
    assert_eq!(ran.ends(1, &["`fallen` is 1024", "only 3 bytes"]).out, "");
}

#[test]
fn the_advice_for_an_example_names_all_of_its_pages_parameters() {
    // Twelve bytes make the route wind, and the next closes it.
    let rows = (0..6).map(|x| format!("{x},1\n{},3\n", x + 1)).collect::<String>();
    let user = User::new();
    user.write(INPUT, rows + "0,3\n5,5\n");
    for call in ["run 2024/18", "run 2024/18 --set fallen=14", "verify --record"] {
        user.run(call).ends(1, &["--set side=7 --set fallen=12", "`side = 7` and `fallen = 12`"]);
    }
    assert!(!user.path(ANSWERS).exists());
    user.run("run 2024/18 --set side=7 --set fallen=12").ends(0, &["Part 1: 24", "Part 2: 0,3"]);
    user.run("run 2024/18 --set side=71 --set fallen=12 --part 1 --route").ends(0, &[": 140"]);
}

#[test]
fn a_small_input_that_gives_nothing_is_told_its_pages_parameters() {
    let (user, hint) = (User::new(), "If it is the page's example, add --set");
    user.pipe("S#E\n...\n", "run 2024/20 --input -").ends(0, &["Part 1: 0", hint, "saving=50"]);
    let flags = "--set target-x=7 --set target-y=4";
    user.pipe("12\n", "run 2016/13 --input -").ends(1, &["the target is a wall", hint, flags]);

    user.write("in/2024/20/input.txt", "S#E\n...\n");
    user.run("verify --record").ends(0, &["is not recorded", hint]);
    assert!(!user.path("in/2024/20/input.toml").exists());
    user.write("in/2024/20/input.toml", "[parameters]\nsaving = 100");
    user.run("verify --record").ends(0, &["recorded part 1"]);

    user.write("in/2024/20/input.toml", "part1 = 0");
    user.write(
        "large.txt",
        format!("S{}E\n{}", ".".repeat(98), (".".repeat(100) + "\n").repeat(99)),
    );
    for call in ["run-all", "run 2024/20 --set saving=100", "run 2024/20 --input large.txt"] {
        assert_eq!(without_progress(&user.run(call).ends(0, &[]).err), "");
    }
}

#[test]
fn a_named_file_has_its_parameters_but_not_its_answers() {
    let user = User::new();
    user.write("race.txt", "S#E\n.#.\n...\n");
    user.write("race.toml", "part1 = 77\n[parameters]\nsaving = 2\n");
    user.run("run 2024/20 --input race.txt").ends(0, &["saving=2", "Part 1: 2", "unverified"]);
    user.run("render 2024/20 --input race.txt -o a.png").ends(0, &["saving=2"]);

    user.write("race.toml", "[parameters\nsaving = 2\n");
    assert_eq!(user.run("run 2024/20 --input race.txt").ends(1, &["damaged"]).out, "");
    user.run("run 16 --input race.txt").ends(0, &["unverified"]);
}

#[test]
fn parameters_that_are_added_for_a_pasted_example_stay_with_it() {
    for (was_recorded, is_run, is_fetched) in
        [(false, true, true), (true, true, true), (false, false, true), (false, true, false)]
    {
        let user = fetched();
        if was_recorded {
            user.run("verify --record").ends(0, &["recorded"]);
        }
        user.write(INPUT, THREE_BYTES);
        user.write(ANSWERS, user.read(ANSWERS) + SMALL);
        if is_run {
            user.run("run 2024/18").ends(0, &["Part 1: 4", "Part 2: 1,2"]);
        }
        if is_fetched {
            user.run("fetch 2024/18 --force").ends(0, &["input-replaced.txt"]);
        } else {
            user.write(INPUT, FULL_SIZE);
        }
        assert_eq!(used(&user), [71, 1024]);
        user.write(INPUT, THREE_BYTES);
        assert_eq!(used(&user), [3, 2]);
    }
}

#[test]
fn parameters_that_are_changed_with_the_input_leave_the_old_inputs_alone() {
    let user = User::new();
    user.write(INPUT, THREE_BYTES);
    user.write(ANSWERS, SMALL);
    user.run("verify --record").ends(0, &[]);
    user.write(INPUT, "1,1\n1,0\n1,2\n1,3\n");
    user.write(ANSWERS, user.read(ANSWERS).replace("\nside = 3", "\nside = 4"));
    assert_eq!(used(&user), [4, 2]);
    user.write(INPUT, THREE_BYTES);
    user.run("run 2024/18").ends(0, &["side=3", "\nverified"]);
}

#[test]
fn parameters_that_an_earlier_release_recorded_with_stay_with_their_input() {
    let user = User::new();
    let md5 = md5_of(THREE_BYTES);
    user.write(ANSWERS, format!("input-md5 = \"{md5}\"\npart1 = \"4\"\nrecorded = [1]\n{SMALL}"));
    user.write(INPUT, FULL_SIZE);
    assert_eq!(used(&user), [71, 1024]);
    user.write(INPUT, THREE_BYTES);
    assert_eq!(used(&user), [3, 2]);
}

#[test]
fn an_example_has_the_parameters_that_its_puzzle_declares() {
    let user = User::new();
    user.write("in/2024/18/example.txt", "1,1\n".repeat(12));
    user.write("in/2024/20/example.txt", "S.E\n");
    user.write("in/2016/13/example.txt", "15\n");
    for (date, declared) in [
        ("2024/18", json!({ "side": 7, "fallen": 12 })),
        ("2024/20", json!({ "saving": 50 })),
        ("2016/13", json!({ "target-x": 7, "target-y": 4, "steps": 50 })),
    ] {
        let ran = user.run(&format!("run {date} --example --json")).ends(0, &[]);
        assert_eq!(ran.json()[0]["parameters"], declared);
    }
    user.write("in/2024/18/example.toml", "[parameters]\nside = 3\n");
    user.run("run 2024/18 --example --set fallen=1").ends(0, &["with side=3 fallen=1"]);
}

#[test]
fn a_table_shows_the_values() {
    User::new().run("run-all").ends(0, &["Parameters", "side=71 fallen=1024", "saving=100"]);
}

#[cfg(unix)]
#[test]
fn a_folder_that_cannot_be_written_still_gives_the_answers() {
    let user = User::new();
    user.write(INPUT, THREE_BYTES);
    user.write(ANSWERS, format!("input-md5 = \"of an earlier input\"\n{SMALL}"));
    // Permissions would not stop root, but a full disk stops everyone.
    for call in ["run 2024/18", "run-all", "verify"] {
        user.run_on_a_full_disk(0, call).ends(0, &["1,2", "side=3", "cannot write"]);
    }
}
