//! Small helpers for reading HTML.

use itertools::Itertools;
use scraper::ElementRef;

/// The elements in `parent` that have the tag `name`.
pub fn elements<'a>(parent: ElementRef<'a>, name: &str) -> impl Iterator<Item = ElementRef<'a>> {
    parent.descendent_elements().filter(move |element| element.value().name() == name)
}

/// The text of `element`, with each run of white space as one space.
pub fn plain(element: ElementRef) -> String {
    element.text().collect::<String>().split_whitespace().join(" ")
}
