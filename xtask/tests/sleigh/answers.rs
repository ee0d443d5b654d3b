//! Answers files: recording, what they belong to, and that nothing in them is lost.

use crate::mock::{ok, page, verdict};
use crate::user::{ANSWERS, INPUT, MAZE, Ran, User, md5_of};

fn status(user: &User) -> String {
    user.run("run 16 --json").json()[0]["status"].as_str().unwrap().into()
}

#[test]
fn recording_fills_gaps_and_keeps_comments_and_other_keys() {
    let user = User::new();
    let before = "# mine\npart1 = 1004 # first try\nmood = \"merry\"\n";
    user.write(INPUT, MAZE);
    user.write(ANSWERS, format!("{before}\n[notes]\nday = 16\n"));
    user.run("verify --record").ends(0, &["recorded part 2"]);
    let after = user.read(ANSWERS);
    assert!(after.starts_with(before) && after.ends_with("[notes]\nday = 16\n"), "{after}");
    assert!(after.contains("part2 = \"5\"\nrecorded = [2]\n"), "{after}");
}

#[test]
fn recording_never_replaces_a_stored_answer() {
    let user = User::new();
    user.write(INPUT, MAZE);
    user.write(ANSWERS, "part1 = 1\n");
    user.run("verify --record").ends(1, &["expected 1, got 1004"]);
    assert_eq!(user.read(ANSWERS), "part1 = 1\n");
}

#[test]
fn answers_stay_with_their_input() {
    let user = User::new();
    user.write(INPUT, MAZE);
    user.run("verify --record").ends(0, &[]);
    user.write(INPUT, format!("\u{feff}\r\n\t{}", MAZE.replace('\n', " \r\n\t")));
    assert_eq!(status(&user), "ok", "saved another way, it is the same input");

    // Another maze with the very same answers.
    user.write(INPUT, "S..\n##.\n..E\n");
    user.run("run 16").ends(0, &["was replaced", "unverified"]);
    user.run("verify --record").ends(0, &["recorded part 1"]);
    assert_eq!(status(&user), "ok");
    user.write(INPUT, MAZE);
    assert_eq!(status(&user), "ok", "the first input's answers were kept");
}

#[test]
fn what_the_user_wrote_under_an_earlier_input_is_kept() {
    let md5 = md5_of(MAZE);
    for earlier in [
        format!(
            "# above\n[earlier-inputs.{md5}] # beside\n# on the answer\npart1 = 1004\n# on the key\nmine = 1\n"
        ),
        format!("# above\n[earlier-inputs.{md5}] # beside\npart1 = 1004\n"),
        format!(
            "[earlier-inputs] # mine\n# above\n{md5} = {{ part1 = 1004, mine = 1 }} # beside\n"
        ),
    ] {
        let user = User::new();
        user.write(ANSWERS, format!("input-md5 = \"another\"\n\n{earlier}"));
        for input in [MAZE, "S.E\n", MAZE] {
            user.write(INPUT, input);
            user.run("verify --record").ends(0, &[]);
            let after = user.read(ANSWERS);
            for kept in [
                "# above",
                "# beside",
                "# on the answer",
                "# on the key",
                "# mine",
                "mine = 1",
                "part1 = 1004",
            ] {
                assert_eq!(after.contains(kept), earlier.contains(kept), "{kept} in:\n{after}");
            }
        }
        assert_eq!(status(&user), "ok");
    }
}

#[test]
fn a_file_that_is_no_valid_text_keeps_its_bytes() {
    let (user, bytes) = (User::new(), b"# caf\xe9\npart1 = 1004\n");
    user.write(INPUT, MAZE);
    user.write(ANSWERS, bytes);
    user.run("verify --record").ends(1, &["input.toml", "not valid text"]);
    assert_eq!(std::fs::read(user.path(ANSWERS)).unwrap(), bytes);
}

#[test]
fn a_damaged_file_is_reported_and_left_alone() {
    for damage in [
        "part1 = ",
        "part1 = 1.5",
        "no-answer = 2",
        "no-answer = [3]",
        "part1 = 1\nno-answer = [1]",
        "input-md5 = []",
    ] {
        let user = User::logged_in();
        user.write(INPUT, MAZE);
        user.write(ANSWERS, damage);
        for call in ["run 16", "verify --record", "fetch 16", "submit 16 1"] {
            user.run(call).ends(1, &["input.toml is damaged"]);
        }
        assert_eq!((user.read(ANSWERS).as_str(), user.site.requests().len()), (damage, 0));
    }
}

#[test]
fn answers_files_are_read_as_people_save_them() {
    let text = "part1 = 1004\npart2 = \"5\"\n";
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let forms = [
        text.replace('\n', "\r\n"),
        format!("\u{feff}{text}"),
        "\n  part1=1_004\n  part2='5 '".into(),
    ];
    for bytes in forms.map(String::into_bytes).into_iter().chain([utf16]) {
        let user = User::new();
        user.write(INPUT, MAZE);
        user.write(ANSWERS, bytes);
        assert_eq!(status(&user), "ok");
    }
}

#[test]
fn commands_at_once_lose_nothing() {
    let user = User::logged_in();
    user.write(INPUT, MAZE);
    user.site.on("GET /2024/day/16/input", ok(MAZE)).on("GET /2024/day/16", page(&["1004"]));
    user.site.on("POST /2024/day/16/answer", verdict("That's not the right answer."));
    let guesses = (10..16).map(|guess| user.start(&format!("submit 16 2 {guess}")));
    let all: Vec<_> = guesses.chain((0..3).map(|_| user.start("verify --record"))).collect();
    all.into_iter().for_each(|child| drop(Ran::of(child)));
    let stored = user.read(ANSWERS);
    assert!((10..16).all(|guess| stored.contains(&format!("\"{guess}\""))), "{stored}");
    assert_eq!(status(&user), "ok");
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_file_whole() {
    let user = User::new();
    user.write(INPUT, MAZE);
    user.write(ANSWERS, "part1 = 1004\n");
    user.run_on_a_full_disk(0, "verify --record").ends(1, &["cannot write"]);
    assert_eq!(user.read(ANSWERS), "part1 = 1004\n");
    assert_eq!(user.path("in/2024/16").read_dir().unwrap().count(), 2);
}

#[test]
fn messages_keep_the_order_of_the_rows() {
    let user = User::new();
    // The first input takes by far the longest.
    let row = ".".repeat(999);
    user.write("in/2024/16/a.txt", format!("S{row}\n{}{row}E\n", format!(".{row}\n").repeat(998)));
    user.write("in/2024/16/b.txt", "S.E");
    let said = user.run("verify day16 --record").ends(0, &[]).err;
    let recorded = said.lines().filter(|line| line.starts_with("recorded"));
    let names: Vec<_> = recorded.map(|line| &line[line.len() - 5..]).collect();
    assert_eq!(names, ["a.txt", "a.txt", "b.txt", "b.txt"]);
}
