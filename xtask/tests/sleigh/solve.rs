//! `run`, `run-all`, `verify`, `generate`, `bench` and `list`.

use serde_json::json;

use crate::user::{MAZE, Ran, User};

/// The date and the text of each built-in sample.
fn samples() -> impl Iterator<Item = (String, &'static str)> {
    xtask::ALL.iter().filter_map(|one| Some((one.puzzle.date.to_string(), one.sample?.0)))
}

#[test]
fn the_list_is_in_date_order() {
    assert!(xtask::ALL.is_sorted_by_key(|one| one.puzzle.date));
}

#[test]
fn the_built_in_samples_are_verified_from_any_folder() {
    let user = User::new();
    let ran = user.run("run-all --json").ends(0, &[]);
    for (date, _) in samples() {
        let line = ran.line_of(&date);
        assert_eq!([&line["input"], &line["status"]], ["built-in sample", "ok"]);
        assert!(line["part1"].is_string() && line["error"].is_null() && line["micros"].is_u64());
    }
    assert!(ran.json().len() == xtask::ALL.len() && user.site.requests().is_empty());
    let all = format!("{0} of {0} inputs verified", samples().count());
    user.with("SLEIGH_INPUTS", "").run("verify").ends(0, &[&all]);
}

#[test]
fn the_samples_are_what_the_generators_make() {
    for (date, sample) in samples() {
        let ran = User::new().run(&format!("generate {date} --seed 1"));
        assert!(ran.out == sample || ran.err.contains("has no generator"), "{date}");
    }
}

#[test]
fn a_puzzle_has_several_names_and_two_engines() {
    for name in ["day16", "16", "2024/16", "Day16", "day16-2024 --engine rules"] {
        let line =
            &User::new().pipe(MAZE, &format!("run {name} --input - --json")).ends(0, &[]).json()[0];
        assert_eq!([&line["part1"], &line["part2"], &line["status"]], ["1004", "5", "unverified"]);
    }
    let line = &User::new().pipe(MAZE, "run 16 --input - --json --part 2").json()[0];
    assert_eq!([&line["part1"], &line["part2"]], [&json!(null), &json!("5")]);
}

#[test]
fn a_year_chooses_its_puzzles() {
    let user = User::new().with("SLEIGH_INPUTS", "");
    for command in ["run-all", "verify", "bench"] {
        let lines = user.run(&format!("{command} 2022 --json")).ends(0, &[]).json();
        let dates: Vec<_> = lines.iter().map(|line| &line["puzzle"]).collect();
        assert_eq!(dates, ["2022/12", "2022/24"]);
        user.run(&format!("{command} 2015")).ends(2, &["2015 has no crate yet"]);
    }
    user.run("run 2022").ends(2, &["2022 is a year"]);
}

#[test]
fn a_day_of_several_years_says_which_was_taken() {
    for (name, said) in [
        ("24", "24 means 2022/24; there is also day24-2016\n"),
        ("day24", "day24 means 2022/24; there is also day24-2016\n"),
        ("20", "20 means 2024/20; there is also day20-2019\n"),
        ("day24-2016", ""),
        ("16", ""),
    ] {
        assert_eq!(
            User::new().with("SLEIGH_INPUTS", "").run(&format!("run {name}")).ends(0, &[]).err,
            said
        );
    }
}

#[test]
fn wrong_calls_exit_with_2() {
    for call in [
        "run day99",
        "run 16 --part 3",
        "run 2015/26",
        "run 16 --set side=7",
        "init elsewhere",
        "generate 16 --scale 0",
        "render 16 -o x.jpg",
        "new 2025 13",
    ] {
        User::new().run(call).ends(2, &["error"]);
    }
}

#[test]
fn one_failure_hides_no_other_puzzle() {
    let user = User::new();
    user.write("in/2024/16/input.txt", MAZE);
    user.write("in/2024/16/input.toml", "part1 = 1004\npart2 = \"6\"\n");
    user.write("in/2016/17/input.txt", "two words\n");
    let ran = user
        .run("run-all --json")
        .ends(1, &["expected 6, got 5", "input.txt:1:5: a second word", "| two words"]);
    let statuses =
        ["2024/16", "2016/17", "2018/22"].map(|date| ran.line_of(date)["status"].clone());
    assert_eq!(statuses, ["wrong", "error", "ok"]);
    user.run("run 16 --input in/2024/16/input.txt").ends(0, &["unverified"]);
}

#[test]
fn no_route_is_said_plainly_and_the_other_part_is_given() {
    let user = User::new();
    user.write("in/2018/22/input.txt", "depth: 511\ntarget: 10,10\n");
    user.write("in/2018/22/input.toml", "part1 = 122\nno-answer = [2]\n");
    let line = &user.run("run 22 --json").ends(1, &["the mouth is wet"]).json()[0];
    assert_eq!(
        [&line["part1"], &line["part2"], &line["status"]],
        [&json!("122"), &json!(null), &json!("no-answer")]
    );
    user.run("verify --cross-check").ends(0, &["1 of 1 inputs verified"]);
}

#[test]
fn a_part_that_was_left_to_its_rules_is_not_cross_checked() {
    let user = User::new();
    // The tuned solver takes only a track without forks, such as the second.
    for (name, track) in [("forked", "S#E\n...\n..."), ("single", "S#E\n...")] {
        user.write(&format!("in/2024/20/{name}.txt"), track);
        user.write(&format!("in/2024/20/{name}.toml"), "part1 = 0\npart2 = 0");
    }
    let lines = user.run("verify --cross-check --json").ends(0, &["1 not cross-checked"]).json();
    let (forked, single) = (&lines[0], &lines[1]);
    assert_eq!([&forked["cross_checked"], &single["cross_checked"]], [&json!([]), &json!([1, 2])]);
    let reason = forked["not_cross_checked"]["1"].as_str().unwrap();
    assert!(reason.contains("its rules are its only solver for this input"), "{reason}");
}

#[test]
fn verify_fails_on_a_folder_with_nothing_to_verify() {
    let user = User::new();
    user.run("verify").ends(1, &["cannot read in"]);
    user.write("in/2024/16/a.txt", MAZE);
    user.run("verify").ends(1, &["nothing to verify"]);
}

#[test]
fn utf16_is_read_and_other_bytes_are_refused() {
    let utf16: Vec<u8> =
        format!("\u{feff}{MAZE}").encode_utf16().flat_map(u16::to_be_bytes).collect();
    User::new().pipe(utf16, "run 16 --input -").ends(0, &["Part 1: 1004"]);
    let ran = User::new().pipe(b"S\xff\x1b[2JE", "run 16 --input -").ends(1, &["stdin:1:2:"]);
    assert!(!ran.err.contains('\x1b'));
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let user = User::new();
    std::fs::File::create(user.path("big"))
        .unwrap()
        .set_len(if cfg!(unix) { 1 << 40 } else { 65 << 20 })
        .unwrap();
    user.run("run 16 --input big").ends(1, &["big", "limit of 64 MiB"]);
    user.run("run 16 --input absent").ends(1, &["absent: no such file"]);
}

#[test]
fn a_spent_budget_is_an_error_with_advice() {
    for call in ["16", "17", "22", "24", "24 --engine rules"] {
        let ran = User::new().run(&format!("run {call} --budget 50 --json"));
        let line = &ran.ends(1, &["work budget of 50", "--budget"]).json()[0];
        assert_eq!([&line["status"], &line["part2"]], [&json!("error"), &json!(null)]);
    }
}

#[test]
fn routes_show_turns_tools_waits_and_legs() {
    let user = User::new();
    let two_ways = "#...#\nS.#.E\n#...#\n";
    user.pipe(two_ways, "run 16 --input - --route")
        .ends(0, &["forward, turn", "#OOO#", "10 tiles"]);
    user.run("run 22 --route").ends(0, &["change to climbing gear", "C change to"]);
    user.run("run 24 --route").ends(0, &["wait", "leg 1", "leg 2", "leg 3"]);
    let line = &user.pipe("candle", "run 17 --input - --route --json").json()[0];
    assert_eq!(line["route1"], json!(["D", "R", "D", "D", "R", "R"]));
}

#[test]
fn list_and_bench_name_their_inputs() {
    User::new().run("list").ends(0, &["day24", "2022/24", "Blizzard Basin", "built-in sample"]);
    let lines = User::new().run("bench 12 --engine fast,rules --json").ends(0, &[]).json();
    assert_eq!([&lines[0]["engine"], &lines[1]["engine"]], ["fast", "rules"]);
    for line in lines {
        let times = ["parse_micros", "solve_micros", "part1_micros", "part2_micros"];
        assert!(times.iter().all(|time| line[time].is_f64()) && line["vectors"].is_string());
    }
}

#[test]
fn a_benchmark_can_be_markdown() {
    let table = User::new().run("bench 24 --markdown").ends(0, &[]).out;
    let start = "| Puzzle | Input | Parse | Part 1 | Part 2 | Total |\n|---|---|--:|--:|--:|--:|\n\
                 | 2022/24 Blizzard Basin | built-in sample | ";
    assert!(table.starts_with(start) && table.ends_with("s |\n"), "{table}");
}

#[test]
fn colour_is_for_terminals_only() {
    let has_colour = |user: User| user.run("run-all").out.contains('\x1b');
    assert!(!has_colour(User::new()));
    assert!(has_colour(User::new().with("CLICOLOR_FORCE", 1)));
    assert!(!has_colour(User::new().with("CLICOLOR_FORCE", 1).with("NO_COLOR", 1)));
}

#[test]
fn a_closed_pipe_is_no_fault() {
    let user = User::new();
    let mut child = user.start("generate 16 --scale 4");
    drop(child.stdout.take());
    assert_eq!(Ran::of(child).ends(0, &[]).err.matches("error").count(), 0);
}

#[test]
#[cfg(target_os = "linux")]
fn short_memory_is_an_error() {
    let user = User::new();
    let row = ".".repeat(4999);
    user.write("room.txt", format!("S{row}\n{}{row}E\n", format!(".{row}\n").repeat(4998)));
    user.write("cave.txt", "depth: 510\ntarget: 10000,10000");
    for (day, file) in [("16", "room.txt"), ("22", "cave.txt")] {
        let mut shell = user.program("/bin/sh");
        shell.args(["-c", "ulimit -v 262144 && exec \"$@\"", "sh", env!("CARGO_BIN_EXE_sleigh")]);
        let child = shell.args(["run", day, "--input", file]).spawn().unwrap();
        let ran = crate::user::Ran::of(child).ends(1, &["not enough memory"]);
        assert!(!ran.err.contains("allocation"), "{ran:?}");
    }
}

#[test]
fn a_cross_check_that_does_not_finish_claims_nothing_and_keeps_the_answers() {
    let user = User::new().with("SLEIGH_INPUTS", "");
    let ran = user.run("verify 2021/15 --cross-check --budget 100 --json");
    let line = &ran.ends(0, &["0 of 1 inputs verified, 1 not cross-checked"]).json()[0];
    assert_eq!((&line["cross_checked"], &line["status"]), (&json!([]), &json!("ok")));
    assert!(line["part1"].is_string() && line["part2"].is_string());
    assert!(line["not_cross_checked"]["2"].as_str().unwrap().contains("budget of 100 states"));
}
