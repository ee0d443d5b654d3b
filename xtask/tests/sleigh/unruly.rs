//! What the commands make of a puzzle that misbehaves.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::user::without_progress;

/// A folder with one input and its answers file.
struct Inputs(tempfile::TempDir);

impl Inputs {
    fn with(deed: &str, answers: &str) -> Self {
        Self::at("2099/01/input", deed, answers)
    }

    fn at(name: &str, text: &str, answers: &str) -> Self {
        let inputs = tempfile::tempdir().unwrap();
        let path = inputs.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path.with_extension("txt"), text).unwrap();
        std::fs::write(path.with_extension("toml"), answers).unwrap();
        Self(inputs)
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_unruly"));
        command.args(arguments.split(' ')).arg("--inputs").arg(self.0.path());
        command.env("SLEIGH_SITE", "http://127.0.0.1:0").env_remove("RUST_BACKTRACE");
        command.current_dir(self.0.path());
        command
    }

    /// The exit status, stdout and stderr.
    fn run(&self, arguments: &str) -> (i32, String, String) {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
    }

    fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.run(&format!("{arguments} --json")).1).unwrap()
    }
}

#[test]
fn a_stored_answer_that_is_no_longer_produced_fails() {
    for stored in ["part1 = 2\npart2 = 7", "part1 = 2\nno-answer = [2]"] {
        for command in ["run unruly", "run-all --offline", "verify"] {
            let (code, _, errors) = Inputs::with("nothing", stored).run(command);
            assert!(code == 1 && errors.contains("this part is not solved"), "{errors}");
        }
    }
    assert_eq!(Inputs::with("nothing", "part1 = 2").json("verify")["status"], "ok");
}

#[test]
fn a_cross_check_names_what_it_could_not_check() {
    let inputs = Inputs::with("print", "part1 = 2\npart2 = \"quiet\"");
    let (_, table, _) = inputs.run("verify --cross-check");
    assert!(table.contains("part 2 not cross-checked"), "{table}");
    assert!(table.contains("0 of 1 inputs verified, 1 not cross-checked"), "{table}");
    assert_eq!(inputs.json("verify --cross-check")["cross_checked"], json!([1]));
}

#[test]
fn every_answer_matches_its_own_record() {
    for deed in ["end in a newline", "draw letters", "draw a smudge"] {
        let inputs = Inputs::with(deed, "");
        assert_eq!(inputs.run("verify --record").0, 0);
        assert!(inputs.run("verify").1.contains("  verified"), "{deed}");
    }
}

#[test]
fn a_picture_is_read_or_else_shown_and_never_called_wrong() {
    let line = Inputs::with("draw letters", "part2 = \"HI\"").json("verify");
    assert_eq!([&line["part2"], &line["status"]], ["HI", "ok"]);

    let (code, table, _) = Inputs::with("draw a smudge", "part2 = \"HI\"").run("run-all --offline");
    assert!(code == 0 && table.contains("see below  unverified"), "{table}");
    assert!(table.contains("part 2:\n##.#..###\n#..#...#.\n"), "{table}");
    let beside_a_match = Inputs::with("draw a smudge", "part1 = 2\npart2 = \"HI\"");
    assert_eq!(beside_a_match.json("verify")["status"], "unverified");
}

#[test]
fn parameters_come_from_the_answers_file_and_then_from_set() {
    let inputs = Inputs::with("nothing", "part1 = 6\n[parameters]\nside = 7");
    for (flags, answer, status) in
        [("", "6", "ok"), (" --set side=7", "6", "ok"), (" --set side=5", "4", "unverified")]
    {
        let line = inputs.json(&format!("run unruly{flags}"));
        assert_eq!([&line["part1"], &line["status"]], [answer, status]);
    }
    assert_eq!(inputs.json("run unruly --route")["route1"].as_array().unwrap().len(), 6);
}

#[test]
fn an_unknown_or_unfit_parameter_is_named() {
    for (stored, flags, status, cause) in [
        ("", " --set wide=1", 2, "no parameter `wide`; it has side"),
        ("", " --set side=-1", 1, "-1 is too low"),
        ("[parameters]\nwide = 1", "", 1, "input.txt: unruly has no parameter `wide`"),
        ("[parameters]\nside = \"7\"", "", 1, "must hold an integer"),
    ] {
        let (code, _, errors) = Inputs::with("nothing", stored).run(&format!("run unruly{flags}"));
        assert!(code == status && errors.contains(cause), "{code}: {errors}");
    }
}

#[test]
fn what_a_solver_prints_goes_to_stderr() {
    let inputs = Inputs::with("print", "");
    assert_eq!(inputs.json("run unruly")["part2"], "quiet");
    assert_eq!(
        without_progress(&inputs.run("run unruly --json").2),
        "{\"noise\": 1}\nhalf a line\n"
    );
}

#[test]
fn a_crash_is_an_error_and_spares_the_other_part() {
    for (deed, cause) in
        [("overflow", "add with overflow"), ("recurse", "ended before"), ("exit", "ended before")]
    {
        let line = Inputs::with(deed, "").json("run unruly");
        assert_eq!([&line["part1"], &line["status"]], ["2", "error"]);
        assert!(line["error"].as_str().unwrap().contains(cause), "{line}");
    }
}

#[test]
fn a_solver_has_a_large_stack_and_plain_line_ends() {
    assert_eq!(Inputs::with("recurse deeply", "").json("run unruly")["part2"], "1000000");
    assert_eq!(Inputs::with("two\r\nlines", "").json("run unruly")["part2"], "no carriage return");
}

#[test]
fn a_solver_that_runs_alone_can_read_stdin() {
    let (inputs, temporary) = (Inputs::with("read stdin", ""), tempfile::tempdir().unwrap());
    let typed = inputs.0.path().join("typed");
    std::fs::write(&typed, "north").unwrap();
    for (call, answer) in [("run unruly --json", "north"), ("run-all --offline --json", "")] {
        let mut command = inputs.command(call);
        command.env("TMPDIR", temporary.path()).stdin(std::fs::File::open(&typed).unwrap());
        let lines = String::from_utf8(command.output().unwrap().stdout).unwrap();
        assert!(lines.contains(&format!(r#""part2":"{answer}""#)), "{lines}");
        assert_eq!(temporary.path().read_dir().unwrap().count(), 0);
    }
}

/// How `render` ends, and what it says.
fn render(inputs: &Inputs, flags: &str, file: &str) -> (bool, String) {
    let mut command = inputs.command(&format!("render unruly{flags}"));
    let output = command.arg("-o").arg(inputs.0.path().join(file)).output().unwrap();
    (output.status.success(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn render_draws_the_frames_or_else_the_film_or_the_search_of_a_part() {
    let inputs = Inputs::with("film", "");
    for (flags, passes, said) in [
        (" --example", false, "has no example yet"),
        ("", true, "the film is thinned to 250 of its 997 frames"),
        (" --part 2", false, "the film of part 2"),
        (" --part 2", false, "the picture stops early"),
        (" --part 1", true, "KiB), with side=3"),
    ] {
        let (has_passed, errors) = render(&inputs, flags, "a.gif");
        assert!(has_passed == passes && errors.contains(said), "{flags}: {errors}");
    }
}

#[test]
fn without_ffmpeg_a_video_says_how_to_install_it() {
    let inputs = Inputs::with("film", "");
    let without = inputs.command("render unruly -o a.mp4").env("PATH", "").output().unwrap();
    let said = String::from_utf8(without.stderr).unwrap();
    assert!(!without.status.success() && said.contains("apt install ffmpeg"), "{said}");
}

/// What the tests from `new` print of these inputs, and whether they pass.
fn tested(inputs: &Inputs, arguments: &str) -> (bool, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_unruly"));
    command.args(arguments.split_whitespace()).current_dir(inputs.0.path());
    let output =
        command.env("AS_TEST", "1").env("SLEIGH_INPUTS", inputs.0.path()).output().unwrap();
    (output.status.success(), String::from_utf8(output.stdout).unwrap())
}

#[test]
fn the_tests_of_a_new_crate_check_what_is_stored_and_ignore_the_rest() {
    let guess =
        |answer| format!("page-example = '0'\npart2 = '{answer}'\npart2-guess = '{answer}'");
    for (name, deed, answers, passes, said) in [
        ("input", "nothing", "", true, "0 passed; 0 failed; 4 ignored"),
        (
            "input",
            "recurse deeply",
            "part1 = 2\npart2 = 1000000",
            true,
            "2 passed; 0 failed; 2 ignored",
        ),
        (
            "example-2",
            "x",
            "part1 = 6\n[parameters]\nside = 7",
            true,
            "1 passed; 0 failed; 5 ignored",
        ),
        ("input", "x", "part1 = 3", false, "expected 3, got 2"),
        ("input", "x", "part2 = 3", false, "this part is not solved"),
        ("input", "overflow", "part2 = 3", false, "panicked"),
        ("example", "end in a newline", &guess("X"), true, "1 passed; 0 failed; 3 ignored"),
        ("example", "end in a newline", &guess("Y"), true, "ignored (got X; the page suggests Y"),
        ("example", "never end", &guess("Y"), true, "ignored (it took over 5 s"),
    ] {
        let (has_passed, output) =
            tested(&Inputs::at(&format!("2099/01/{name}"), deed, answers), "");
        assert!(has_passed == passes && output.contains(said), "{output}");
    }
}

#[test]
fn committed_cases_are_tested_and_can_be_chosen_as_with_rusts_own_harness() {
    let inputs = Inputs::at("tests/cases/edge/a", "x", "part1 = 2");
    for (arguments, said) in [
        ("--no-capture", "1 passed; 0 failed; 5 ignored"),
        ("edge::a input", "1 passed; 0 failed; 3 ignored; 0 measured; 2 filtered out"),
        ("cases input --skip part2", "1 passed; 0 failed; 1 ignored; 0 measured; 4 filtered out"),
        ("--exact cases::edge::a::part1 input", "1 passed; 0 failed; 0 ignored"),
    ] {
        let (has_passed, output) = tested(&inputs, arguments);
        assert!(has_passed && output.contains(said), "{output}");
    }
    let skipped = tested(&inputs, "--list --format terse --ignored").1;
    assert!(skipped.lines().count() == 5 && !skipped.contains("a::part1"), "{skipped}");
    assert!(!tested(&Inputs::at("tests/cases/a", "x", "part1 = 3"), "").0);
}

#[test]
fn part_1_is_printed_once_and_while_part_2_runs() {
    let inputs = Inputs::with("never end", "");
    let mut child = inputs.command("run unruly").stdout(Stdio::piped()).spawn().unwrap();
    let second = BufReader::new(child.stdout.take().unwrap()).lines().nth(1);
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(second.unwrap().unwrap(), "Part 1: 2");
    for deed in ["print", "exit"] {
        let printed = Inputs::with(deed, "").run("run unruly").1;
        assert!(
            printed.lines().count() == 4 && printed.contains("\nPart 1: 2\nPart 2: "),
            "{printed}"
        );
    }
}

#[test]
fn a_day_without_an_input_is_not_called_unsolved() {
    let (code, table, _) = Inputs::with("nothing", "").run("run-all --offline");
    assert!(code == 0 && table.matches("no input").count() == 3, "{table}");
}

#[test]
fn a_backtrace_is_shown_when_asked_for() {
    let inputs = Inputs::with("overflow", "");
    let output = inputs.command("run unruly").env("RUST_BACKTRACE", "1").output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("stack backtrace"));
    assert!(!inputs.run("run unruly").2.contains("stack backtrace"));
}

#[test]
fn a_budget_reaches_a_solvers_own_threads() {
    let inputs = Inputs::with("search on a thread", "");
    assert_eq!(inputs.json("run unruly")["part2"], "1001");
    assert!(inputs.run("run unruly --budget 50").2.contains("work budget of 50 states"));
}

#[test]
fn an_example_from_the_page_cannot_hang_verify() {
    let guess = "page-example = \"0\"\npart2 = \"7\"\npart2-guess = \"7\"";
    let (code, _, errors) = Inputs::with("never end", guess).run("verify");
    assert!(code == 0 && errors.contains("it took over 5 s"), "{errors}");
}

#[test]
fn an_examples_time_limit_is_for_both_parts_together() {
    // The solver reports in once a second at first, and ever more seldom after that.
    let guesses =
        "page-example = '0'\npart1 = '2'\npart1-guess = '2'\npart2 = '7'\npart2-guess = '7'";
    let one_ends = std::thread::spawn(|| Inputs::with("never end", guesses).json("verify"));
    let (code, _, errors) = Inputs::with("never end either part", guesses).run("verify");
    assert!(code == 0 && errors.matches("it took over 5 s").count() == 2, "{errors}");
    assert!(errors.matches("working for 4 s").count() <= 1, "{errors}");
    assert_eq!(one_ends.join().unwrap()["part1"], "2");
}

#[test]
fn an_example_that_disagrees_under_the_defaults_says_how_to_set_them() {
    let hint = "it was solved with the defaults, side=3";
    let (code, _, errors) =
        Inputs::at("2099/01/example", "x", "part1 = 6").run("run unruly --example");
    assert!(code == 1 && errors.contains(hint) && errors.contains("[parameters]"), "{errors}");
    let inputs = Inputs::at("2099/01/example", "x", "part1 = 6\n[parameters]\nside = 5");
    assert!(!inputs.run("run unruly --example").2.contains(hint));
}

#[test]
fn rules_are_not_cross_checked_against_themselves() {
    for (name, answer) in [("first", 3), ("second", 4)] {
        let inputs = Inputs::at("2099/02/input", "3", &format!("part1 = {answer}"));
        let line = inputs.json(&format!("verify {name} --cross-check"));
        assert_eq!((&line["cross_checked"], &line["status"]), (&json!([]), &json!("ok")));
        assert!(line["not_cross_checked"]["1"].as_str().unwrap().contains("only solver"), "{line}");
    }
}

#[test]
fn every_crate_of_a_date_is_verified() {
    for (call, stored) in
        [("verify", "part1 = 3"), ("verify 2099/2", "part1 = 3"), ("verify --record", "")]
    {
        let (code, table, errors) = Inputs::at("2099/02/input", "3", stored).run(call);
        assert!(code == 1 && errors.contains("expected 3, got 4"), "{errors}");
        assert!(
            table.contains("Twin (second)") && table.contains("1 of 2 inputs verified"),
            "{table}"
        );
    }
}

#[test]
fn a_damaged_file_is_refused_even_by_a_parser_that_takes_any_text() {
    let inputs = Inputs::with("", "");
    std::fs::write(inputs.0.path().join("2099/01/input.txt"), b"ab\nc\xff").unwrap();
    let (code, answers, errors) = inputs.run("run unruly");
    assert!(
        code == 1 && answers.is_empty() && errors.contains("input.txt:2:2: this is not valid text"),
        "{errors}"
    );
}
