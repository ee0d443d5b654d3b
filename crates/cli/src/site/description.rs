//! A puzzle's text: its title, its examples, and how to show it.
//!
//! All of it comes from the site, so nothing here trusts it. What is shown holds no control code.

mod blocks;
mod examples;
pub mod html;
mod markdown;
#[cfg(test)]
mod tests;
mod wrapped;

use itertools::Itertools;
use scraper::{ElementRef, Html};

use crate::terminal;
use examples::Example;
use html::{elements, plain};

/// The articles of a puzzle's page, one for each part that is open.
///
/// The rest of the page names the account and its answers, and is never kept.
#[derive(Clone)]
pub struct Description(Html);

impl Description {
    /// Reads a puzzle's page, or a copy made by [`html`](Self::html). Any other page gives `None`.
    pub fn of_page(page: &str) -> Option<Self> {
        Some(Self(Html::parse_document(page))).filter(|description| description.parts() > 0)
    }

    /// The articles, to be kept in a file.
    pub fn html(&self) -> String {
        self.articles().iter().map(|article| article.html() + "\n").collect()
    }

    /// How many parts it shows.
    pub fn parts(&self) -> usize {
        self.articles().len()
    }

    /// The title, from a heading such as `--- Day 1: Title ---`.
    pub fn title(&self) -> Option<String> {
        let heading = heading(*self.articles().first()?)?;
        Some(terminal::harmless(heading.split_once(": ")?.1.trim_end_matches(" ---")))
    }

    /// The examples, as far as they can be told from the prose. The main one is first.
    pub fn examples(&self) -> Vec<Example> {
        examples::find(&self.articles())
    }

    /// The text for a terminal, with styles, in lines of at most `width` columns where possible.
    pub fn wrapped(&self, width: usize) -> String {
        wrapped::render(&blocks::of(&self.articles()), width)
    }

    /// The text as Markdown.
    pub fn markdown(&self) -> String {
        markdown::render(&blocks::of(&self.articles()))
    }

    fn articles(&self) -> Vec<ElementRef<'_>> {
        let is_a_part = |article: &ElementRef| {
            article.value().classes().contains(&"day-desc")
                || heading(*article).is_some_and(|heading| heading.starts_with("--- "))
        };
        elements(self.0.root_element(), "article").filter(is_a_part).take(2).collect()
    }
}

fn heading(article: ElementRef) -> Option<String> {
    elements(article, "h2").next().map(plain)
}
