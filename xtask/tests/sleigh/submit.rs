//! `submit`.

use crate::advent::with_stars;
use crate::mock::{Reply, logged_out_page, ok, page, verdict};
use crate::user::{ANSWERS, COOKIE, INPUT, MAZE, Ran, User};

const POST: &str = "POST /2024/day/16/answer";
const RIGHT: &str = "That's the right answer!  Well done. <a href=\"#\">[Continue to Part Two]</a>";

fn hearing(reply: Reply) -> User {
    let user = User::logged_in();
    user.write(INPUT, MAZE);
    user.site.on("GET /2024/day/16/input", ok(MAZE)).on(POST, reply);
    user.site.on("GET /2024/day/16", page(&[]));
    user
}

#[test]
fn a_right_answer_is_sent_once_and_stays_checked() {
    let user = hearing(verdict(RIGHT));
    [user.start("submit 16 1"), user.start("submit 16 1")]
        .into_iter()
        .for_each(|c| drop(Ran::of(c).ends(0, &["1004"])));
    user.run("submit 16 1 7").ends(1, &["already solved"]);
    assert_eq!(user.site.posted(), ["level=1&answer=1004"]);
    user.run("run 16").ends(0, &["part 2 unverified"]);
}

#[test]
fn a_recorded_answer_is_still_sent() {
    let user = hearing(verdict(RIGHT));
    user.run("verify --record").ends(0, &[]);
    user.run("submit 16 1").ends(0, &["1004 is right"]);
    user.site.on(POST, verdict("That's not the right answer."));
    user.run("submit 16 2").ends(1, &["5 is wrong"]);
    user.run("verify --record").ends(1, &["already said that 5 is wrong"]);
    assert!(!user.read(ANSWERS).contains("part2 =") && !user.read(ANSWERS).contains("recorded"));
}

#[test]
fn wrong_answers_and_their_bounds_are_remembered() {
    let user = hearing(verdict(
        "That's not the right answer; your answer is too high.  Please wait one minute before trying again.",
    ));
    user.run("submit 16 1 900").ends(1, &["too high", "Wait one minute"]);
    user.site.on(POST, verdict(
        "That's not the right answer; your answer is too low.  Curiously, it's the right answer for someone else. \
         Because you have guessed incorrectly 4 times on this puzzle, please wait 5 minutes before trying again.",
    ));
    user.run("submit 16 1 -20").ends(1, &["too low", "someone else", "Wait 5 minutes"]);
    user.site.on(POST, verdict(
        "That's not the right answer. (You guessed <span><code>your answer is too low</code>.)</span>",
    ));
    user.run("submit 16 1 50").ends(1, &["50 is wrong."]);

    for guess in ["900", "901", "-21", "50"] {
        user.run(&format!("submit 16 1 {guess}")).ends(1, &["not sent", ANSWERS, "--force"]);
    }
    user.run("submit 16 1").ends(1, &["not sent: 1004 is too high"]);
    user.run("submit 16 1 49").ends(1, &["49 is wrong"]);
    user.run("submit 16 2 900").ends(1, &["900 is wrong"]);
    assert_eq!(user.site.posted().len(), 5);
}

#[test]
fn the_answer_to_part_1_is_not_sent_for_part_2() {
    for solved_elsewhere in [0, 1] {
        let (user, _) = with_stars([solved_elsewhere, 0, 0]);
        user.write(INPUT, MAZE);
        if solved_elsewhere == 0 {
            user.run("submit 16 1").ends(0, &["1004 is right"]);
        }
        user.run("submit 16 2 1004").ends(1, &["not sent: 1004 is the answer to part 1", ANSWERS]);
        assert!(!user.site.posted().concat().contains("level=2"));
        user.run("submit 16 2 1004 --force").ends(1, &["1004 is wrong"]);
    }
}

#[test]
fn a_leading_zero_makes_another_answer() {
    let user = hearing(verdict("That's not the right answer; your answer is too high."));
    user.run("submit 16 1 1234567").ends(1, &["is wrong"]);
    user.site.on(POST, verdict(RIGHT));
    user.run("submit 16 1 01234567").ends(0, &["01234567 is right"]);
}

#[test]
fn force_sends_what_would_be_held_back() {
    let user = hearing(verdict(RIGHT));
    user.write(ANSWERS, "part1-wrong = [1004]\n");
    user.run("submit 16 1").ends(1, &["not sent"]);
    user.run("submit 16 1 --force").ends(0, &["1004 is right"]);
    user.run("submit 16 1").ends(0, &["Not sent", ANSWERS, "--force"]);
    user.run("submit 16 1 --force").ends(0, &["1004 is right"]);
    assert_eq!(user.site.posted().len(), 2);
}

#[test]
fn a_typed_answer_first_fetches_the_input_that_it_belongs_to() {
    let user = hearing(verdict(RIGHT));
    std::fs::remove_file(user.path(INPUT)).unwrap();
    user.run("submit 16 1 1004").ends(0, &["saved", "1004 is right"]);
    user.run("run 16").ends(0, &["part 2 unverified"]);
}

#[test]
fn what_was_not_judged_is_neither_stored_nor_sent_again() {
    for (reply, phrase) in [
        (
            verdict(
                "You gave an answer too recently; you have to wait.  You have 3m 30s left to wait.",
            ),
            "Wait 3m 30s",
        ),
        (verdict("You gave an answer too recently.  You have 30s left to wait."), "Wait 30s"),
        (verdict("You gave an answer too recently."), "too recent"),
        (
            verdict("You don't seem to be solving the right level.  Did you already complete it?"),
            "already solved, or not open",
        ),
        (verdict(&format!("Who has the right answer, {COOKIE}?")), "unknown"),
        (Reply::Redirect("/2024/day/16".into()), "expired"),
        (logged_out_page(), "expired"),
        (
            Reply::Whole(
                404,
                "Please don't repeatedly request this endpoint before it unlocks!".into(),
            ),
            "locked",
        ),
        (Reply::Whole(500, String::new()), "server fault"),
        (Reply::Raw(""), "not sent again"),
    ] {
        let user = hearing(reply);
        user.run("submit 16 1").ends(1, &[phrase]);
        assert!(!user.path(ANSWERS).exists() && user.site.posted().len() == 1, "{phrase}");
    }
}

#[test]
fn a_samples_answer_is_never_sent() {
    let user = User::logged_in();
    user.run("submit 16 1").ends(1, &["no input yet", "fetch 2024/16"]);
    user.write(INPUT, user.run("generate 16").out);
    user.site.on("GET /2024/day/16/input", ok(MAZE)).on("GET /2024/day/16", page(&[]));
    user.run("submit 16 1").ends(1, &["not sent", "is not the input"]);
    assert!(user.site.posted().is_empty());
}

#[test]
fn a_typed_answer_stays_one_form_field() {
    let user = hearing(verdict(RIGHT));
    user.run("submit 16 1 a\nb").ends(2, &["one line"]);
    user.run("submit 16 1 a&level=2\"").ends(0, &[]);
    assert_eq!(user.site.posted(), ["level=1&answer=a%26level%3D2%22"]);
    user.run("run 16").ends(1, &["expected a&level=2\""]);
}

#[test]
fn the_last_star_has_no_answer_to_store() {
    let user = User::logged_in();
    user.site
        .on("POST /2024/day/25/answer", verdict("Congratulations!  You've finished every puzzle."));
    user.run("submit 2024/25 2").ends(2, &["no second answer"]);
    user.run("submit 2024/25 2 0").ends(0, &["finished every puzzle"]);
    assert!(!user.path("in").exists());
}

#[test]
fn a_hand_written_answer_that_the_site_turns_down_is_wrong() {
    let user = hearing(verdict("That's not the right answer."));
    user.write(ANSWERS, "part1 = \"1004\"\n");
    user.run("submit 16 1").ends(1, &["1004 is wrong"]);
    for call in ["run 16 --json", "verify --json"] {
        assert_eq!(user.run(call).ends(1, &["already said"]).json()[0]["status"], "wrong");
    }

    // Nor does such an answer count against a solver that gives another.
    user.write(ANSWERS, "part1 = 7\npart1-too-low = [9]\n");
    user.run("run 16").ends(0, &["\nunverified"]);
}

#[test]
fn a_day_of_several_years_is_refused() {
    let user = User::logged_in();
    user.run("submit 17 1 1234").ends(2, &["2016/17 or 2023/17"]);
    assert!(user.site.requests().is_empty());
    user.run("submit day17 1 1234").ends(1, &["downloading 2016/17"]);
}
