//! Files and folders that are not as they should be.

use crate::advent::with_stars;
use crate::user::{INPUT, MAZE, Ran, User};

#[test]
fn an_inputs_folder_with_nothing_in_it_is_warned_of_once() {
    let user = User::new();
    let ran = user.run("run-all --inputs typo").ends(0, &["typo does not exist"]);
    assert_eq!(ran.err.matches("warning:").count(), 1);
    user.write("in/notes.txt", "");
    user.run("run 16").ends(0, &["in has no YEAR/DAY/NAME.txt"]);
}

#[cfg(unix)]
#[test]
fn a_day_folder_that_cannot_be_read_is_an_error() {
    // Permissions would not stop root, but a link to itself stops everyone.
    for target in ["16", "gone", "../file"] {
        let user = User::new();
        user.write("in/2024/notes", "");
        user.write("in/file", "");
        std::os::unix::fs::symlink(target, user.path("in/2024/16")).unwrap();
        let ran = user.run("run-all --json").ends(1, &["cannot read in/2024/16"]);
        assert_eq!(
            [&ran.line_of("2024/16")["status"], &ran.line_of("2018/22")["status"]],
            ["error", "ok"]
        );
    }
}

#[cfg(unix)]
#[test]
fn a_dangling_link_is_written_through() {
    for (link, target, file) in [
        (INPUT, "../../../private/a/maze", "private/a/maze"),
        (crate::user::ANSWERS, "../../../private/answers", "private/answers"),
        ("in/2024/16", "../../private", "private/input.txt"),
    ] {
        let (user, _) = with_stars([2, 0, 0]);
        std::fs::create_dir_all(user.path(link).parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(target, user.path(link)).unwrap();
        user.run("fetch 16").ends(0, &["2 of 2"]);
        assert!(user.path(link).is_symlink() && user.path(file).is_file(), "{link}");
    }
}

#[test]
fn a_stand_in_from_git_is_named_and_kept() {
    let pointer = b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n";
    for (bytes, advice) in
        [(&b"\0GITCRYPT\0\xff\x01"[..], "git-crypt unlock"), (pointer, "git lfs pull")]
    {
        let (user, _) = with_stars([0; 3]);
        user.write(INPUT, bytes);
        for call in ["run 16", "fetch 16", "submit 16 1"] {
            user.run(call).ends(1, &[INPUT, advice]);
        }
        assert!(user.site.requests().is_empty());
        user.run("fetch 16 --force").ends(0, &[]);
        assert_eq!(std::fs::read(user.path("in/2024/16/input-replaced.txt")).unwrap(), bytes);
    }
}

#[test]
fn any_inputs_folder_keeps_itself_out_of_git() {
    for (call, own_rules) in [("fetch 16", None), ("read 16", None), ("fetch 16", Some("*.bak"))] {
        let (user, _) = with_stars([2, 0, 0]);
        user.write("work/2024/16/sample.txt", MAZE);
        own_rules.inspect(|rules| user.write("work/.gitignore", rules));
        user.run(&format!("{call} --inputs work")).ends(0, &["saved"]);
        user.run(&format!("{call} --inputs work")).ends(0, &[]);
        assert_eq!(user.read("work/.gitignore").matches("# Sleigh").count(), 1);
        let kept = own_rules.map_or("", |_| "work/.gitignore\n");
        assert_eq!(taken_by_git(&user), format!("{kept}work/2024/16/sample.txt\n"));
    }
}

#[test]
fn an_input_that_was_placed_by_hand_is_kept_out_of_git() {
    for (name, call) in
        [("input", "run 16"), ("input", "submit 16 1"), ("input", "list"), ("b", "verify --record")]
    {
        let (user, _) = with_stars([0; 3]);
        user.write(&format!("work/2024/16/{name}.txt"), MAZE);
        user.run(&format!("{call} --inputs work")).ends(0, &[]);
        assert_eq!(taken_by_git(&user), "", "{call}");
    }
}

/// The files that `git add work` would take.
fn taken_by_git(user: &User) -> String {
    let git = |arguments: &[&str]| {
        let mut git = user.program("git");
        git.envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        Ran::of(git.args(arguments).spawn().unwrap()).ends(0, &[]).out
    };
    git(&["init"]);
    git(&["ls-files", "--others", "--exclude-standard", "work"])
}
