//! What the site's pages say of an account.

use itertools::Itertools;
use protocol::Date;
use scraper::{ElementRef, Html};

use crate::site::description::html::{elements, plain};
use crate::store;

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

/// Each unlocked day of a calendar with its stars, or `None` if `page` is no calendar.
pub fn stars(page: &str, year: u16) -> Option<Vec<(u8, u8)>> {
    // Only an unlocked day is a link. Its drawn stars are always there, so only its classes tell.
    let day = |link: ElementRef| {
        let classes = link.value().classes().collect_vec();
        let day = classes.iter().find_map(|name| name.strip_prefix("calendar-day")?.parse().ok());
        let stars = [("calendar-verycomplete", 2), ("calendar-complete", 1)];
        let stars = stars.iter().find(|(name, _)| classes.contains(name));
        Some((Date::new(year, day?).ok()?.day, stars.map_or(0, |&(_, stars)| stars)))
    };
    let page = Html::parse_document(page);
    let days = elements(page.root_element(), "a").filter_map(day).sorted();
    Some(days.dedup_by(|a, b| a.0 == b.0).collect_vec()).filter(|days| !days.is_empty())
}

pub fn is_logged_out(body: &str) -> bool {
    store::asks_to_log_in(body)
        || (body.contains("/auth/login") && body.contains("[Log In]"))
        || body.contains("To play, please identify yourself")
}

/// Whether `page` has the site's own title, or the header that it shows to a user who is logged in.
pub fn is_of_the_site(page: &str) -> bool {
    let page = Html::parse_document(page);
    page.root_element().descendent_elements().any(|element| match element.value().name() {
        "title" => plain(element).contains("Advent of Code"),
        "a" => element.attr("href").is_some_and(|to| to.ends_with("/auth/logout")),
        "div" => element.attr("class") == Some("user"),
        _ => false,
    })
}
