//! A stand-in that behaves as the site does for 2024/16: it has accounts, and judges their answers.
//! All of its prose is invented.

use std::sync::{Arc, Mutex};

use crate::mock::{Reply, Request, ok, settings_page, verdict};
use crate::user::{COOKIE, MAZE, User};

pub struct Maze {
    pub text: &'static str,
    pub answers: [&'static str; 2],
}

pub const EXAMPLE: Maze = Maze { text: "S.E\n", answers: ["2", "3"] };

pub struct Account {
    /// Each login gives another cookie.
    pub cookies: [&'static str; 2],
    pub maze: Maze,
}

/// The third account happens to be given the first one's input.
pub const ACCOUNTS: [Account; 3] = [
    Account { cookies: [COOKIE, "a2a2a2"], maze: Maze { text: MAZE, answers: ["1004", "5"] } },
    Account {
        cookies: ["b1b1b1", "b2b2b2"],
        maze: Maze { text: "S...\n.##.\n...E\n", answers: ["1005", "6"] },
    },
    Account { cookies: ["c1c1c1", "c2c2c2"], maze: Maze { text: MAZE, answers: ["1004", "5"] } },
];

const ARTICLES: [&str; 2] = [
    "<h2>--- Day 16: Hedges ---</h2><p>Cross the <em>garden</em>. For example:</p>\
     <pre><code>S.E\n</code></pre><p>The walk scores <code><em>2</em></code>.</p>",
    "<h2 id=\"part2\">--- Part Two ---</h2><p>Now count the flagstones. \
     In the example above, there are <code><em>3</em></code>.</p>",
];

/// How many parts each account has solved.
pub type Stars = Arc<Mutex<[usize; 3]>>;

/// A user who is logged in as the first account.
pub fn with_stars(stars: [usize; 3]) -> (User, Stars) {
    let (user, stars) = (User::logged_in(), Stars::new(stars.into()));
    serve(&user, &stars);
    (user, stars)
}

/// From now on, answers all of the user's requests.
pub fn serve(user: &User, stars: &Stars) {
    let stars = stars.clone();
    let reply = move |request: &_| reply(request, &mut stars.lock().unwrap());
    user.site.on("*", Reply::Computed(Arc::new(reply)));
}

fn reply(request: &Request, stars: &mut [usize; 3]) -> Reply {
    let is_sent = |cookie: &&str| request.headers.contains(&format!("session={cookie}\r\n"));
    let Some(index) = ACCOUNTS.iter().position(|account| account.cookies.iter().any(is_sent))
    else {
        let log_in = "<a href=\"/2024/auth/login\">[Log In]</a>";
        return ok(format!("<html>{log_in}<article class=\"day-desc\">{}</article>", ARTICLES[0]));
    };
    let (maze, stars) = (&ACCOUNTS[index].maze, &mut stars[index]);
    match &*request.target {
        "GET /settings" => settings_page(),
        "GET /2024/day/16/input" => ok(maze.text),
        "GET /2024/day/16" => ok(page(maze, *stars)),
        "POST /2024/day/16/answer" => verdict(judge(&request.body, maze, stars)),
        _ => Reply::Whole(404, "404 Not Found\n".into()),
    }
}

fn page(maze: &Maze, stars: usize) -> String {
    let mut page = String::from("<!DOCTYPE html><main>");
    for (part, article) in ARTICLES.iter().enumerate().take(stars + 1) {
        page += &format!("<article class=\"day-desc\">{article}</article>");
        if part < stars {
            page += &format!("<p>Your puzzle answer was <code>{}</code>.</p>", maze.answers[part]);
        }
    }
    page
}

fn judge(form: &str, maze: &Maze, stars: &mut usize) -> &'static str {
    let Some(answer) = form.strip_prefix(&format!("level={}&answer=", *stars + 1)) else {
        return "You don't seem to be solving the right level.";
    };
    match answer.parse::<u32>().unwrap().cmp(&maze.answers[*stars].parse().unwrap()) {
        std::cmp::Ordering::Less => "That's not the right answer; your answer is too low.",
        std::cmp::Ordering::Greater => "That's not the right answer; your answer is too high.",
        std::cmp::Ordering::Equal => {
            *stars += 1;
            "That's the right answer!"
        }
    }
}
