//! Examples: how they are filled in, `run --example` and `run --watch`.

use std::io::{BufRead, BufReader};
use std::sync::mpsc::channel;
use std::time::Duration;

use serde_json::{Value, json};

use crate::advent::with_stars;
use crate::mock::{ok, verdict};
use crate::user::{INPUT, MAZE, User};

const EXAMPLE: &str = "in/2024/16/example.txt";
const ITS_ANSWERS: &str = "in/2024/16/example.toml";

fn fetched() -> User {
    let (user, _) = with_stars([0; 3]);
    user.run("fetch 16").ends(0, &["saved in/2024/16/example.txt"]);
    user
}

#[test]
fn a_guess_that_differs_is_shown_but_stops_nothing() {
    let user = fetched();
    user.write(EXAMPLE, "S..E\n");
    let doubt = "part 1 gives 3, but the page suggests 2";
    let line = &user.run("run 16 --example --json").ends(0, &[doubt]).json()[0];
    assert_eq!([&line["part1"], &line["guess1"], &line["status"]], ["3", "2", "unverified"]);
    user.run("verify").ends(0, &[doubt, "differs from the page"]);
    user.run("submit 16 1").ends(0, &["an example disagrees", doubt, "1004 is right"]);
}

#[test]
fn a_guess_is_dropped_once_the_site_accepts_the_solver_that_disagrees() {
    for (text, call, is_dropped) in [
        ("S..E\n", "submit 16 1", true),
        ("S..E\n", "submit 16 1 1004", false),
        ("S.E\n", "submit 16 1", false),
    ] {
        let user = fetched();
        user.write(EXAMPLE, text);
        user.run(call).ends(0, &["1004 is right"]);
        user.run("fetch 16").ends(0, &[]);
        let answers = user.read(ITS_ANSWERS);
        assert_eq!(!answers.contains("part1"), is_dropped, "{answers}");
        assert_eq!(answers.matches('#').count(), answers.matches("-guess").count(), "{answers}");
    }

    let user = fetched();
    user.write(EXAMPLE, "S..E\n");
    user.site.on("POST /2024/day/16/answer", verdict("That's not the right answer."));
    user.run("submit 16 1").ends(1, &["1004 is wrong"]);
    user.run("run 16 --example").ends(0, &["the page suggests 2"]);
}

#[test]
fn a_guess_that_the_page_does_not_emphasise_is_shown_as_doubtful() {
    let user = User::logged_in();
    let prose = "<p>For example:</p><pre>S.E</pre><p>Its gate has the number <code>7</code>.</p>";
    user.site.on("*", ok(format!("<article class=\"day-desc\">{prose}</article>")));
    user.run("read 16").ends(0, &[]);
    user.run("run 16 --example").ends(0, &["Part 1: 2 (a doubtful guess from the page is 7)"]);
    assert_eq!(user.run("run 16 --example --json").json()[0]["doubtful1"], true);
}

#[test]
fn a_block_that_is_no_input_fails_only_once_its_answer_is_confirmed() {
    let user = fetched();
    user.write(EXAMPLE, "a diagram\n");
    user.run("verify --record").ends(0, &["may not be a true example"]);
    user.run("run 16 --example").ends(0, &["may not be a true example", "example.txt:1:1"]);
    user.write(ITS_ANSWERS, user.read(ITS_ANSWERS).replace("part1-guess", "# part1-guess"));
    user.run("run 16 --example").ends(1, &["example.txt:1:1"]);
    user.write(EXAMPLE, "");
    user.run("fetch 16").ends(0, &[]);
    user.run("run 16 --example").ends(1, &["no example yet"]);
    user.run("verify").ends(0, &["1 of 1 inputs verified"]);
}

#[test]
fn an_answer_that_the_user_has_changed_or_confirmed_counts() {
    for (old, new) in [("part1 = \"2\"", "part1 = 7"), ("part1-guess", "# part1-guess")] {
        let user = fetched();
        user.write(EXAMPLE, "S..E\n");
        user.write(ITS_ANSWERS, user.read(ITS_ANSWERS).replace(old, new));
        user.run("verify").ends(1, &["example.txt: part 1: expected"]);
    }
}

#[test]
fn filling_in_undoes_no_edit() {
    let (user, stars) = with_stars([0; 3]);
    user.run("read 16").ends(0, &[]);
    let answers = user.read(ITS_ANSWERS);
    let edited: String =
        answers.split_inclusive('\n').filter(|line| !line.starts_with("part1")).collect();
    user.write(ITS_ANSWERS, format!("# mine\n{edited}"));
    user.write(EXAMPLE, "SE\n");
    stars.lock().unwrap()[0] = 1;
    user.run("fetch 16").ends(0, &[]);
    let answers = user.read(ITS_ANSWERS);
    assert!(answers.starts_with("# mine\n") && !answers.contains("part1"), "{answers}");
    assert!(answers.contains("part2 = \"3\"") && user.read(EXAMPLE) == "SE\n", "{answers}");
}

#[test]
fn an_example_of_ones_own_is_left_alone_and_all_are_run_in_order() {
    let (user, _) = with_stars([1, 0, 0]);
    for (name, text) in [("example", "SE"), ("example-10", "S...E"), ("example-2", "S..E")] {
        user.write(&format!("in/2024/16/{name}.txt"), text);
    }
    user.write("in/2024/16/example-2.toml", "part2 = 4");
    user.write("in/2024/16/example-10.toml", "part1 = 4");
    user.run("read 16").ends(0, &[]);
    assert!(!user.path(ITS_ANSWERS).exists());
    let lines = user.run("run 16 --example --json").ends(0, &[]).json();
    let answers: Value = lines.iter().map(|line| json!([line["part1"], line["part2"]])).collect();
    assert_eq!(answers, json!([["1", "2"], [null, "4"], ["4", null]]));
}

#[test]
fn only_an_examples_own_answer_can_fail_it() {
    // The robot has no room to split, so part 2 has no answer.
    let user = User::new();
    user.write("in/2019/18/example.txt", "#####\n#@.a#\n#####\n");
    let guess = |part, answer| {
        format!("page-example = '0'\npart{part} = '{answer}'\npart{part}-guess = '{answer}'\n")
    };
    user.write("in/2019/18/example.toml", guess(1, 2));
    assert!(!user.run("run 2019/18 --example").ends(0, &["\nverified"]).out.contains("Part 2"));
    user.run("run 2019/18 --example --part 2").ends(0, &["Part 2: no answer"]);
    user.write("in/2019/18/example.toml", guess(2, 9));
    user.run("run 2019/18 --example").ends(0, &["gives no answer, but the page suggests 9"]);
    user.write("in/2019/18/example.toml", "");
    user.run("run 2019/18 --example").ends(0, &["Part 1: 2", "Part 2: no answer"]);
    user.write("in/2019/18/example.toml", "part2 = 9");
    user.run("run 2019/18 --example").ends(1, &["expected 9, got no answer"]);
}

#[test]
fn watching_solves_again_on_each_save() {
    let user = fetched();
    let mut child = user.start("run 16 --watch --json");
    let (stdout, (tell, lines)) = (child.stdout.take().unwrap(), channel());
    std::thread::spawn(move || {
        BufReader::new(stdout).lines().try_for_each(|line| tell.send(line.unwrap()))
    });
    // A save can start more than one round, so this waits for a line and skips all others.
    let sees = |text: &str| {
        let mut lines = std::iter::from_fn(|| lines.recv_timeout(Duration::from_secs(60)).ok());
        lines.any(|line| line.contains(text))
    };
    let saves = [
        (INPUT, "not a maze", "\"status\":\"error\""),
        (EXAMPLE, "S......E", "\"part1\":\"7\""),
        (INPUT, MAZE, "\"part1\":\"1004\""),
    ];
    let is_right = sees("\"guess1\":\"2\"")
        && sees("\"part1\":\"1004\"")
        && saves.iter().all(|(file, text, seen)| {
            user.write(file, text);
            sees(seen)
        })
        && (0..2).all(|steps| {
            std::fs::remove_dir_all(user.path("in")).unwrap();
            let is_heard = sees("built-in sample");
            user.write(INPUT, format!("S{}E", ".".repeat(20 + steps)));
            is_heard && sees(&format!("\"part1\":\"{}\"", 21 + steps))
        });
    child.kill().unwrap();
    let output = child.wait_with_output();
    assert!(is_right, "{output:?}");
    user.run("run 16 --watch --input -").ends(2, &["cannot read stdin again"]);
}
