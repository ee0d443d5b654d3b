//! What the site's pages mean.

use itertools::Itertools;

use crate::store::Hint;

/// The site's word on an answer.
#[derive(Debug, PartialEq, Eq)]
pub enum Reply {
    Right,
    Wrong {
        hint: Hint,
        fits_another_input: bool,
        wait: Option<String>,
    },
    /// Not judged.
    TooSoon {
        wait: Option<String>,
    },
    /// Not judged: the part is solved already, or not open yet.
    WrongLevel,
    EventFinished,
    Unknown(String),
}

impl Reply {
    pub fn read(page: &str) -> Self {
        let text = plain(between(page, "<article", "</article>").unwrap_or(page));
        // The echo of the guess is the user's text, and no part of the verdict.
        let said = text.split("(You guessed").next().unwrap_or_default().to_ascii_lowercase();
        let wait = |before, after| between(&said, before, after).map(str::to_owned);
        if said.contains("that's not the right answer") {
            let mut hints = Hint::ALL.into_iter();
            Self::Wrong {
                hint: hints
                    .find(|h| said.contains(&format!("your answer is {}", h.words())))
                    .unwrap_or(Hint::None),
                fits_another_input: said.contains("the right answer for someone else"),
                wait: wait("please wait ", " before trying"),
            }
        } else if said.contains("that's the right answer") {
            Self::Right
        } else if said.contains("you gave an answer too recently") {
            let left = said
                .split_once(" left to wait")
                .and_then(|(before, _)| before.rsplit_once("you have "));
            Self::TooSoon { wait: left.map(|(_, time)| time.into()) }
        } else if said.contains("you don't seem to be solving the right level") {
            Self::WrongLevel
        } else if said.contains("you've finished every puzzle") {
            Self::EventFinished
        } else {
            Self::Unknown(text.chars().take(300).collect())
        }
    }
}

/// The answers on a puzzle's page, in the order of the parts.
pub fn accepted(page: &str) -> Vec<String> {
    // They follow the articles; the same words inside one would be puzzle text.
    let outside =
        page.split("</article>").skip(1).filter_map(|after| after.split("<article").next());
    outside
        .filter_map(|text| between(text, "Your puzzle answer was", "</code>"))
        .map(plain)
        .collect()
}

pub fn is_logged_out(body: &str) -> bool {
    body.starts_with("Puzzle inputs differ by user")
        || (body.contains("/auth/login") && body.contains("[Log In]"))
        || body.contains("To play, please identify yourself")
}

pub fn is_locked(body: &str) -> bool {
    body.starts_with("Please don't repeatedly request this endpoint before it unlocks")
}

/// Whether a successful reply can be an input. Some inputs begin with `<`, but none is a web page.
pub fn is_input(body: &str, is_html: bool) -> bool {
    let start = body.trim_start().chars().take(16).collect::<String>().to_ascii_lowercase();
    let is_page = ["<!doctype html", "<html"].iter().any(|tag| start.starts_with(tag));
    !(start.is_empty() || is_page || (is_html && start.starts_with('<')))
}

fn between<'a>(text: &'a str, before: &str, after: &str) -> Option<&'a str> {
    let (inner, _) = text.split_once(before)?.1.split_once(after)?;
    Some(inner)
}

/// `html` without tags, entities or runs of spaces. It may begin inside a tag.
fn plain(html: &str) -> String {
    let text: String = html
        .split('<')
        .map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text))
        .collect();
    let entities = [
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&quot;", "\""),
        ("&apos;", "'"),
        ("&#39;", "'"),
        ("&#x27;", "'"),
    ];
    let text = entities.iter().fold(text, |text, (entity, meaning)| text.replace(entity, meaning));
    text.replace("&amp;", "&").split_whitespace().join(" ")
}
