//! What the site's pages mean.

use itertools::Itertools;
use scraper::{ElementRef, Html};
use store::Hint;

/// The site's verdict on an answer.
#[derive(Debug, PartialEq, Eq)]
pub enum Reply {
    /// It is right.
    Right,
    /// It is wrong.
    Wrong {
        /// Whether it is too high or too low.
        hint: Hint,
        /// Whether it is the answer to someone else's input.
        fits_another_input: bool,
        /// How long to wait before the next try, in the site's words.
        wait: Option<String>,
    },
    /// It was not judged, because the last answer was too recent.
    TooSoon {
        /// How long is left to wait, in the site's words.
        wait: Option<String>,
    },
    /// It was not judged, because the part is solved already, or not open yet.
    WrongLevel,
    /// It gave the last star of the year.
    EventFinished,
    /// The reply is none of the known ones. This is how it begins.
    Unknown(String),
}

impl Reply {
    pub(crate) fn read(page: &str) -> Self {
        let page = Html::parse_document(page);
        let text =
            plain(elements(page.root_element(), "article").next().unwrap_or(page.root_element()));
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
    let is_outside = |paragraph: &ElementRef| {
        let mut around = paragraph.ancestors().filter_map(ElementRef::wrap);
        !around.any(|element| element.value().name() == "article")
    };
    elements(Html::parse_document(page).root_element(), "p")
        .filter(is_outside)
        .filter(|&paragraph| plain(paragraph).starts_with("Your puzzle answer was"))
        .filter_map(|paragraph| elements(paragraph, "code").next().map(plain))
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

/// The elements in `parent` that have the tag `name`.
fn elements<'a>(parent: ElementRef<'a>, name: &str) -> impl Iterator<Item = ElementRef<'a>> {
    parent.descendent_elements().filter(move |element| element.value().name() == name)
}

/// The text of `element`, with each run of white space as one space.
fn plain(element: ElementRef) -> String {
    element.text().collect::<String>().split_whitespace().join(" ")
}
