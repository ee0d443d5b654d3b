//! What a failed download leaves in place of an input.

/// The beginnings of the site's refusals, which other tools have been known to save as inputs.
const LOG_IN: &str = "Puzzle inputs differ by user";
const TOO_EARLY: &str = "Please don't repeatedly request this endpoint before it unlocks";
const NOT_FOUND: &str = "404 Not Found";

/// Whether `text` is the site's reply to a request that has no live cookie.
pub fn asks_to_log_in(text: &str) -> bool {
    text.trim_start().starts_with(LOG_IN)
}

/// Whether `text` is the site's reply to a request for a locked day.
pub fn says_too_early(text: &str) -> bool {
    text.trim_start().starts_with(TOO_EARLY)
}

/// Whether `text` cannot be an input, because it is empty, a refusal or a web page.
pub fn is_junk(text: &str) -> bool {
    ["", NOT_FOUND].contains(&text.trim())
        || asks_to_log_in(text)
        || says_too_early(text)
        || is_web_page(text)
}

/// Some inputs begin with `<`, so this looks for a real tag as well. A page may begin with a
/// comment or an XML declaration, so that tag need not come first.
fn is_web_page(text: &str) -> bool {
    let start = text.trim_start().chars().take(4096).collect::<String>().to_ascii_lowercase();
    let tags = ["<!doctype", "<html", "<head>", "<body", "<meta ", "<script", "<title>", "<?xml"];
    start.starts_with('<') && tags.iter().any(|tag| start.contains(tag))
}
