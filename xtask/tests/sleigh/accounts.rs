//! An answer belongs to one input of one account.

use sleigh::Random;
use toml_edit::{DocumentMut, Item, TableLike};

use crate::advent::{self, ACCOUNTS, EXAMPLE, Maze, with_stars};
use crate::mock::{Reply, Request, ok, page};
use crate::user::{ANSWERS, COOKIE, INPUT, User, md5_of};

const FOREIGN: &str = "in/2024/16/input.txt is not the input that the site gives";

fn as_account(user: User, index: usize) -> User {
    user.with("AOC_SESSION", ACCOUNTS[index].cookies[0])
}

fn downloads(user: &User) -> usize {
    user.site.targets().iter().filter(|target| target.ends_with("/input")).count()
}

#[test]
fn the_answer_to_a_pasted_example_is_not_sent() {
    let (user, _) = with_stars([0; 3]);
    user.run("fetch 16").ends(0, &[]);
    user.write(INPUT, EXAMPLE.text);
    user.run("submit 16 1").ends(1, &["not sent", FOREIGN, "--force"]);
    assert_eq!((user.site.posted().len(), downloads(&user)), (0, 1));

    let before = user.read(ANSWERS);
    user.run("submit 16 1 1004 --force").ends(0, &["no verdict is stored", "1004 is right"]);
    assert_eq!(user.read(ANSWERS), before);
}

#[test]
fn the_accounts_answers_are_not_stored_against_a_pasted_example() {
    let (user, stars) = with_stars([0; 3]);
    user.run("fetch 16").ends(0, &[]);
    user.write(INPUT, EXAMPLE.text);
    user.run("verify --record").ends(0, &["recorded"]);
    stars.lock().unwrap()[0] = 2;
    user.run("fetch 16").ends(0, &["nothing was stored", FOREIGN]);
    assert!(!user.read(ANSWERS).contains("1004"));
    user.run("run 16").ends(0, &["verified"]);
}

#[test]
fn another_accounts_verdict_blocks_no_right_answer() {
    let (user, _) = with_stars([0; 3]);
    user.run("fetch 16").ends(0, &[]);
    let user = as_account(user, 1);
    user.run("submit 16 1").ends(1, &["not sent", FOREIGN]);
    user.run("submit 16 1 --force").ends(1, &["1004 is wrong"]);
    as_account(user, 0).run("submit 16 1").ends(0, &["1004 is right"]);
}

#[test]
fn another_accounts_answers_are_not_stored() {
    let (user, _) = with_stars([0, 2, 0]);
    user.run("fetch 16").ends(0, &[]);
    let (before, user) = (user.read(ANSWERS), as_account(user, 1));
    user.run("fetch 16").ends(0, &["warning:", FOREIGN]);
    user.run("fetch 16").ends(0, &["warning:", FOREIGN]);
    assert_eq!((user.read(ANSWERS), downloads(&user)), (before, 2));
}

#[test]
fn a_new_cookie_may_be_the_same_account_and_is_never_stored() {
    let (user, _) = with_stars([0; 3]);
    user.run("fetch 16").ends(0, &[]);
    let user = user.with("AOC_SESSION", ACCOUNTS[0].cookies[1]);
    user.run("submit 16 1").ends(0, &["1004 is right"]);
    user.run("submit 16 2").ends(0, &["5 is right"]);
    assert_eq!(downloads(&user), 2);

    let mut paths = vec![user.path("")];
    while let Some(path) = paths.pop() {
        let text = std::fs::read_to_string(&path).unwrap_or_default();
        assert!(!format!("{path:?} {text}").contains(COOKIE), "{path:?}");
        paths.extend(path.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path()));
    }
}

#[test]
fn a_new_cookie_costs_a_download_only_for_a_new_verdict() {
    for (before, after, expected) in [(2, 2, 1), (1, 1, 1), (0, 0, 1), (1, 2, 2)] {
        let (user, stars) = with_stars([before, 0, 0]);
        user.run("fetch 16").ends(0, &[]);
        stars.lock().unwrap()[0] = after;
        let user = user.with("AOC_SESSION", ACCOUNTS[0].cookies[1]);
        user.run("fetch 16").ends(0, &[&format!("{after} of 2")]);
        assert_eq!((downloads(&user), user.site.requests().len()), (expected, expected + 2));
    }
}

#[test]
fn fetching_all_days_again_with_a_new_cookie_downloads_nothing() {
    for (answers, pages) in [(&["1", "2"][..], 0), (&["1"], xtask::ALL.len())] {
        let reply = move |request: &Request| {
            if request.target.ends_with("/input") { ok("1\n") } else { page(answers) }
        };
        let user = User::logged_in();
        user.site.on("*", Reply::Computed(std::sync::Arc::new(reply)));
        user.run("fetch").ends(0, &[]);
        let (before, user) = (user.site.requests().len(), user.with("AOC_SESSION", "abc"));
        user.run("fetch").ends(0, &[]);
        assert_eq!(downloads(&user) * 2, before);
        assert!(user.site.requests().len() <= before + pages);
    }
}

#[test]
fn an_account_with_the_same_input_still_gets_its_star() {
    let (user, _) = with_stars([2, 0, 0]);
    user.run("fetch 16").ends(0, &["2 of 2"]);
    user.run("submit 16 1").ends(0, &["Not sent"]);
    as_account(user, 2).run("submit 16 1").ends(0, &["1004 is right"]);
}

#[test]
fn a_stored_answer_that_the_account_has_not_had_accepted_holds_nothing_back() {
    let (user, _) = with_stars([0; 3]);
    user.write(ANSWERS, "part1 = 1005\n");
    user.run("fetch 16").ends(0, &["has 1005 for part 1, which this account has not solved"]);
    user.run("submit 16 1").ends(0, &["1004 is right"]);
    user.run("run 16").ends(0, &["part 2 unverified"]);
}

#[test]
fn a_network_that_wants_a_sign_in_leaves_no_trace() {
    let elsewhere = Reply::Redirect("http://127.0.0.1:0/sign-in".into());
    for portal in [ok("Please sign in.\n"), elsewhere, Reply::Whole(511, String::new())] {
        let (user, stars) = with_stars([0; 3]);
        user.site.on("*", portal);
        user.run("fetch 16").ends(1, &["wants you to sign in"]);
        assert!(!user.path("in").exists());
        user.write(INPUT, ACCOUNTS[0].maze.text);
        for call in ["submit 16 1", "fetch 16 --force"] {
            user.run(call).ends(1, &["wants you to sign in"]);
        }

        advent::serve(&user, &stars);
        user.run("submit 16 1").ends(0, &["1004 is right"]);
        assert!(!user.run("run-all").err.contains("turned down"));
    }
}

#[test]
fn no_mix_of_commands_misfiles_or_holds_back_an_answer() {
    let mazes = [&ACCOUNTS[0].maze, &ACCOUNTS[1].maze, &EXAMPLE];
    let mut accepted = 0;
    for seed in 0..8 {
        let (mut random, (mut user, stars)) = (Random::new(seed), with_stars([0; 3]));
        let mut pick = |count: usize| random.within(0..count);
        let (mut index, mut steps) = (0, Vec::new());
        user.run("fetch 16").ends(0, &[]);
        for _ in 0..30 {
            let (own, solved) = (&ACCOUNTS[index].maze, stars.lock().unwrap()[index]);
            let part = if pick(4) == 0 { pick(2) } else { solved.min(1) };
            let (typed, force) = (mazes[pick(3)].answers[part], ["", "", " --force"][pick(3)]);
            let call = match pick(9) {
                0 => {
                    user.write(INPUT, mazes[pick(3)].text);
                    "verify --record".into()
                }
                1 | 2 => {
                    index = pick(ACCOUNTS.len());
                    user = user.with("AOC_SESSION", ACCOUNTS[index].cookies[pick(2)]);
                    "read 16".into()
                }
                3 | 4 => format!("fetch 16{force}"),
                5 | 6 => format!("submit 16 {} {typed}{force}", part + 1),
                _ => format!("submit 16 {}", part + 1),
            };
            let is_own = user.read(INPUT) == own.text;
            let (sent, ran) = (user.site.posted().len(), user.run(&call));
            steps.push(format!("as {index}: {call}"));
            let story = format!("seed {seed}: {steps:#?}\n{ran:#?}");

            if call.starts_with("submit") {
                let is_right =
                    !call.contains(&format!("{} {typed}", part + 1)) || typed == own.answers[part];
                if is_own && is_right && part == solved {
                    assert!(ran.out.contains("is right"), "held back, {story}");
                    accepted += 1;
                }
                let is_sent = user.site.posted().len() > sent;
                assert!(is_own || call.ends_with("--force") || !is_sent, "sent, {story}");
            }
            assert_all_true(&user.read(ANSWERS), &mazes, &story);
        }
    }
    assert!(accepted >= 10, "only {accepted} right answers came up");
}

/// Asserts that all that `file` says of any input is true of that input.
fn assert_all_true(file: &str, mazes: &[&Maze], story: &str) {
    let top: DocumentMut = file.parse().unwrap();
    for maze in mazes {
        let md5 = md5_of(maze.text);
        let earlier = top.get("earlier-inputs").and_then(|all| all.get(&md5)?.as_table_like());
        let current = Some(top.as_table() as &dyn TableLike)
            .filter(|_| top["input-md5"].as_str() == Some(&md5));
        let Some(table) = current.or(earlier) else { continue };
        for (part, right) in ["part1", "part2"].iter().zip(maze.answers) {
            let stored = table.get(part).and_then(Item::as_str);
            assert!(stored.is_none_or(|stored| stored == right), "misfiled in\n{file}\n{story}");
            let number = |text: &str| text.parse::<u32>().unwrap();
            for (hint, side) in
                [("too-high", std::cmp::Ordering::Greater), ("too-low", std::cmp::Ordering::Less)]
            {
                let guesses = table.get(&format!("{part}-{hint}")).and_then(Item::as_array);
                for guess in guesses.into_iter().flatten() {
                    assert_eq!(
                        number(guess.as_str().unwrap()).cmp(&number(right)),
                        side,
                        "{file}\n{story}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_complete_day_of_another_account_is_not_called_ones_own() {
    let (user, _) = with_stars([2, 0, 0]);
    user.run("fetch 16").ends(0, &["2 of 2"]);
    let user = as_account(user, 1);
    assert!(!user.run("fetch 16").ends(0, &[FOREIGN]).err.contains("here already"));
}
