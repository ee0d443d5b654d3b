//! Making other people's text stay text.

use std::fmt::Display;

/// Whether `c` could steer a terminal, or turn the text around it backwards.
pub fn is_harmful(c: char) -> bool {
    (c.is_control() && c != '\n') || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with every control character replaced except line ends, so that a terminal only shows it.
pub fn harmless(text: impl Display) -> String {
    text.to_string().replace(is_harmful, "\u{fffd}")
}

/// `text` on one line, with a backslash before each character that Markdown could act on.
pub fn in_markdown(text: &str) -> String {
    let mut escaped = String::new();
    for c in harmless(text).replace('\n', " ").chars() {
        escaped.extend("\\`*_[]<>#&|~".contains(c).then_some('\\'));
        escaped.push(c);
    }
    escaped
}
