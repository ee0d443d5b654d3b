//! `new` and `init`, with the real Cargo and empty stand-ins for the libraries. `.ci/workspaces`
//! builds what they make.

use crate::mock::{ok, page};
use crate::user::{COOKIE, Ran, User};

const LIST: &str = "xtask/src/puzzles.rs";

/// A user who has Cargo, and a checkout in `sleigh/` whose crates are empty.
fn with_cargo() -> User {
    // Under wine, this is another Cargo than the one that built the tests.
    let cargo = std::env::var("CARGO").unwrap_or_else(|_| env!("CARGO").into());
    let rustc = std::path::Path::new(&cargo).with_file_name("rustc");
    let user = User::new().with("CARGO", &cargo).with("RUSTC", rustc.display());
    // Cargo would otherwise wait and try a missing repository again.
    let user = user.with("CARGO_NET_RETRY", 0);
    let home = user.path("cargo");
    for name in ["cli", "sleigh"] {
        write_crate(&user, &format!("sleigh/crates/{name}"), "[features]\ntesting = []\n");
    }
    user.with("CARGO_HOME", home.display()).with("PATH", std::env::var("PATH").unwrap())
}

fn write_crate(user: &User, folder: &str, rest: &str) {
    let name = folder.rsplit('/').next().unwrap();
    let manifest = format!("[package]\nname = '{name}'\nedition = '2024'\n{rest}");
    user.write(&format!("{folder}/Cargo.toml"), manifest);
    user.write(&format!("{folder}/src/lib.rs"), "");
}

fn in_a_workspace() -> User {
    let user = with_cargo();
    let mut manifest = String::from(
        "[workspace]\nmembers = ['crates/*', 'xtask']\nexclude = ['sleigh']\nlints = {}\n\
         [workspace.package]\nversion = '0.1.0'\nedition = '2024'\nrust-version = '1.95'\n\
         license = 'MIT'\npublish = false\n[workspace.dependencies]\n",
    );
    for name in user.list("sleigh/crates") {
        manifest += &format!("{name} = {{ path = 'sleigh/crates/{name}' }}\n");
    }
    user.write("Cargo.toml", manifest);
    user.write(LIST, "");
    write_crate(&user, "xtask/launcher", "");
    let dependencies = "[dependencies]\n# the puzzles\nday17 = { path = '../crates/day17' }\n";
    write_crate(&user, "xtask", dependencies);
    write_crate(&user, "crates/day17", "[package.metadata.sleigh]\nyear = 2016\n");
    user
}

#[test]
fn names_are_free_ones_and_nothing_is_overwritten() {
    let user = in_a_workspace();
    user.run("new 2023 17").ends(0, &["crates/day17-2023", "No input yet"]);
    user.run("new 2015 05").ends(0, &["crates/day05"]);
    let in_date_order =
        ["day05", "day17", "day17_2023"].map(|n| format!("    cli::built_in!({n}),\n"));
    assert!(user.read(LIST).contains(&in_date_order.concat()));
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
fn a_new_puzzle_is_one_short_file_and_has_a_folder_for_its_input() {
    let user = in_a_workspace();
    user.run("new 2020 1").ends(0, &[]);
    assert_eq!(user.path("crates/day01/src").read_dir().unwrap().count(), 1);
    assert!(user.read("crates/day01/src/lib.rs").lines().count() <= 25);
    assert!(user.path("in/2020/01").is_dir());
}

#[test]
fn a_deleted_crate_is_made_again_or_dropped_from_the_list() {
    let user = in_a_workspace();
    let delete = || std::fs::remove_dir_all(user.path("crates/day07")).unwrap();
    user.run("new 2020 7").ends(0, &[]);
    delete();
    user.run("new 2020 7").ends(0, &["Created crates/day07"]);
    delete();
    user.run("new 2020 8").ends(0, &[]);
    assert!(!user.read(LIST).contains("day07") && !user.read("xtask/Cargo.toml").contains("day07"));
}

#[test]
fn a_day_that_comes_with_sleigh_points_to_init() {
    let user = in_a_workspace();
    write_crate(&user, "crates/day16", "[package.metadata.sleigh]\nyear = 2024\nincluded = true\n");
    user.run("new 2024 16").ends(1, &["comes with Sleigh", "init DIR"]);
}

#[test]
fn a_last_day_gets_no_part_2() {
    let user = in_a_workspace();
    for (date, name, has_part2) in [("2025 12", "day12", false), ("2024 12", "day12-2024", true)] {
        user.run(&format!("new {date}")).ends(0, &[]);
        assert_eq!(user.read(&format!("crates/{name}/src/lib.rs")).contains("part2"), has_part2);
    }
}

#[test]
fn a_failure_leaves_nothing_half_made() {
    let user = in_a_workspace();
    // The new crate needs this library, so Cargo cannot lock its versions.
    std::fs::remove_dir_all(user.path("sleigh/crates/sleigh")).unwrap();
    let before = [user.read(LIST), user.read("xtask/Cargo.toml")];
    user.run("new 2020 1").ends(1, &["nothing was created"]);
    #[cfg(unix)]
    user.run_on_a_full_disk(0, "new 2020 1").ends(1, &["cannot write"]);
    assert_eq!([user.read(LIST), user.read("xtask/Cargo.toml")], before);
    assert_eq!(user.path("crates").read_dir().unwrap().count(), 1);
}

#[test]
fn a_crate_that_a_kill_left_unlisted_is_listed() {
    let user = in_a_workspace();
    write_crate(&user, "crates/day01", "[package.metadata.sleigh]\nyear = 2020\n");
    user.run("new 2020 1").ends(0, &[]);
    assert!(
        user.read(LIST).contains("built_in!(day01)")
            && user.read("crates/day01/src/lib.rs").is_empty()
    );
}

#[test]
fn the_input_is_fetched_if_it_can_be() {
    let user = in_a_workspace().with("AOC_SESSION", COOKIE);
    user.site.on("GET /2020/day/1/input", ok("1\n")).on("GET /2020/day/1", page(&[]));
    user.run("new 2020 1").ends(0, &["saved"]);
    user.run("new 9000 2").ends(0, &["No input yet"]);
    assert_eq!(user.site.targets(), ["GET /2020/day/1/input", "GET /2020/day/1"]);
}

#[test]
fn todays_puzzle_gets_its_title_as_a_literal() {
    let user = in_a_workspace().with("AOC_SESSION", COOKIE);
    let user = user.with("SLEIGH_NOW", "2020-12-03T12:00:00Z");
    let title = r#"A "); fn x() {{day}} \ &amp; {{title}}"#;
    let page = format!("<article class=\"day-desc\"><h2>--- Day 3: {title} ---</h2></article>");
    user.site.on("GET /2020/day/3/input", ok("1\n")).on("GET /2020/day/3", ok(page));
    user.run("new").ends(0, &["Created crates/day03"]);
    let line = r#"day!(2020 / 3, "A \"); fn x() {{day}} \\ & {{title}}");"#;
    assert!(user.read("crates/day03/src/lib.rs").lines().any(|one| one == line));
    user.run("new").ends(1, &["already has a crate"]);
    assert_eq!(user.site.requests().len(), 2);
}

#[test]
fn it_needs_a_workspace() {
    User::new().run("new 2020 1").ends(1, &["inside a Sleigh workspace"]);
}

const INIT: &str = "init mine --from sleigh";

#[test]
fn init_makes_a_workspace_without_puzzles_and_replaces_nothing() {
    let user = with_cargo();
    user.write("mine/notes.txt", "kept");
    user.write("mine/.sleigh-staging/notes.txt", "kept");
    user.run(INIT).ends(0, &["Created mine", "its GitHub workflow cannot use"]);
    assert!(user.path("mine/.sleigh-staging/notes.txt").exists());
    let manifest: toml_edit::DocumentMut = user.read("mine/Cargo.toml").parse().unwrap();
    let cli = manifest["workspace"]["dependencies"]["cli"]["path"].as_str().unwrap();
    assert!(std::path::Path::new(cli).ends_with("sleigh/crates/cli"), "{cli}");
    assert!(!cli.starts_with(r"\\?\") && !cli.contains(".."), "{cli}");
    assert_eq!(user.list("mine/xtask"), ["launcher", "template"]);
    assert!(user.path("mine/.git").is_dir() && user.path("mine/.gitattributes").is_file());

    user.write("mine/README.md", "my own");
    user.run(INIT).ends(1, &["nothing was created", "README.md"]);
    assert_eq!([user.read("mine/notes.txt"), user.read("mine/README.md")], ["kept", "my own"]);
}

/// A user in a workspace that `init` has made around the checkout.
fn after_init() -> User {
    let user = with_cargo();
    let ran = user.run("init . --from sleigh").ends(0, &[]);
    assert!(ran.err.is_empty(), "{ran:?}");
    user
}

#[test]
fn a_workspace_around_the_checkout_names_it_by_a_relative_path_and_keeps_no_list() {
    let user = after_init();
    assert!(user.read("Cargo.toml").contains(r#"sleigh = { path = "sleigh/crates/sleigh" }"#));
    user.run("new 2020 1").ends(0, &[]);
    user.run("new 2020 1").ends(1, &["already has a crate"]);
    std::fs::remove_dir_all(user.path("crates/day01")).unwrap();
    user.run("new 2021 2").ends(0, &[]);
    assert_eq!(user.list("xtask"), ["launcher", "template"]);
    assert!(!user.read("Cargo.lock").contains("day01"));
}

#[test]
fn init_in_a_repository_makes_no_other_and_keeps_its_files() {
    let user = with_cargo();
    Ran::of(user.program("git").arg("init").spawn().unwrap()).ends(0, &[]);
    user.write("mine/.gitattributes", "kept");
    user.write("mine/.github/workflows/stars.yml", "kept");
    user.run(INIT).ends(0, &[]);
    assert!(!user.path("mine/.git").exists() && user.read("mine/.gitattributes") == "kept");
    assert_eq!(user.list("mine/.github/workflows"), ["ci.yml", "stars.yml"]);
}

#[test]
fn a_setting_puts_the_year_in_every_name() {
    let user = after_init();
    let set =
        |to| user.write("Cargo.toml", user.read("Cargo.toml").replace("year-in-names = ", to));
    set("year-in-names = true # ");
    user.run("new 2020 1").ends(0, &["Created crates/day01-2020"]);
    set("years-in-name = ");
    user.run("new 2020 2").ends(1, &["unknown field `years-in-name`, expected `year-in-names`"]);
}

#[test]
fn the_workspaces_own_templates_are_filled_in() {
    let (user, code) = (after_init(), "xtask/template/lib.rs.template");
    user.write(code, "\u{feff}// {{name}} {{year}}\r\n{{#part2}}\r\n// two\r\n{{/part2}} \r\n");
    user.run("new 2020 1").ends(0, &[]);
    user.run("new 2020 25").ends(0, &[]);
    assert_eq!(user.read("crates/day01/src/lib.rs"), "// day01 2020\n// two\n");
    assert_eq!(user.read("crates/day25/src/lib.rs"), "// day25 2020\n");

    user.write(code, "{{#part2}}\n");
    user.run("new 2020 2").ends(1, &["lib.rs.template has a {{#part2}}"]);
    user.write(code, "");
    user.write("xtask/template/Cargo.toml.template", "[package]\nname = '{{name}}'\n");
    user.run("new 2020 2").ends(1, &["nothing was created", "does not give 2020/02"]);
    assert!(!user.path("crates/day02").exists());
}

#[test]
fn an_installed_program_says_that_its_puzzles_are_not_the_workspaces() {
    let user = after_init();
    user.run("list").ends(0, &["puzzles that are built into it", "run `cargo xtask` instead"]);
    user.run("readme").ends(1, &["run `cargo xtask readme`"]);
    assert!(!user.run("new 2024 16").ends(0, &[]).err.contains("built into it"));
}

#[test]
fn a_failed_init_leaves_no_folder() {
    let user = with_cargo();
    user.run("init mine --from file:///nowhere/sleigh").ends(1, &["nothing was created"]);
    user.run("init mine --from nowhere").ends(2, &["neither a checkout"]);
    assert!(!user.path("mine").exists());
}

#[test]
fn a_workspace_from_git_keeps_its_commit_and_takes_that_commits_lock_file() {
    let user = with_cargo();
    let git = |arguments: &str| {
        let mut git = user.program("git");
        git.args(["-C", "sleigh", "-c", "user.name=Test", "-c", "user.email=test@example.com"]);
        Ran::of(git.args(arguments.split(' ')).spawn().unwrap()).ends(0, &[]).out
    };
    // Cargo keeps the comments at the top of a lock file.
    user.write("sleigh/Cargo.lock", "# as tested\nversion = 4\n");
    for step in ["init", "add --all", "commit -m First"] {
        git(step);
    }
    let commit = git("rev-parse HEAD");
    user.write("sleigh/Cargo.lock", "# later\nversion = 4\n");
    git("commit -am Second");

    let folder = user.path("sleigh").display().to_string().replace('\\', "/");
    let url = format!("file:///{}?rev={}", folder.trim_start_matches('/'), commit.trim());
    user.run(&format!("init mine --from {url}")).ends(0, &[]);
    let mut second = user.program(env!("CARGO_BIN_EXE_sleigh"));
    second.current_dir(user.path("mine")).args(["init", "../second"]);
    Ran::of(second.spawn().unwrap()).ends(0, &[]);
    for folder in ["mine", "second"] {
        let manifest = user.read(&format!("{folder}/Cargo.toml"));
        assert_eq!(manifest.matches(&format!("rev = \"{}\"", commit.trim())).count(), 2);
        assert!(user.read(&format!("{folder}/Cargo.lock")).contains("# as tested"));
    }
}
