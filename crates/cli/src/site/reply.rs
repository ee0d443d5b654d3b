//! The site's verdicts.

use scraper::Html;

use crate::site::description::html::{elements, plain};
use crate::store::Hint;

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

fn between<'a>(text: &'a str, before: &str, after: &str) -> Option<&'a str> {
    let (inner, _) = text.split_once(before)?.1.split_once(after)?;
    Some(inner)
}
