//! Blocks as Markdown, in which the site's text stays text.

use itertools::Itertools;

use crate::site::description::blocks::{self, Block, Kind, Span};
use crate::terminal;

pub fn render(blocks: &[Block]) -> String {
    blocks::join(blocks, |block| {
        let text = match block.kind {
            Kind::Heading => format!("## {}", linked(&block.spans).trim_matches([' ', '-'])),
            Kind::Paragraph => not_a_list(linked(&block.spans).trim()),
            Kind::Code => {
                let code: String = block.spans.iter().map(|span| &*span.text).collect();
                let fence = fence(&code, 3);
                format!("{fence}\n{}\n{fence}", code.trim_end_matches('\n'))
            }
        };
        let [first, others] = block.indents();
        first + &text.replace('\n', &format!("\n{others}"))
    })
}

fn linked(spans: &[Span]) -> String {
    let runs = spans.chunk_by(|a, b| a.style.link == b.style.link);
    runs.map(|run| match run[0].style.link.as_deref().and_then(address) {
        Some(address) => around_words(&emphasised(run), "[", &format!("]({address})")),
        None => emphasised(run),
    })
    .collect()
}

/// The link's address, if it leads to the web and holds nothing that could end the link early.
fn address(link: &str) -> Option<String> {
    let site = if link.starts_with('/') { "https://adventofcode.com" } else { "" };
    let address = format!("{site}{link}").replace('(', "%28").replace(')', "%29");
    let is_plain = address.chars().all(|c| c.is_ascii_graphic() && !"<>\\`\"".contains(c));
    let is_web = ["https://", "http://"].iter().any(|scheme| address.starts_with(scheme));
    (is_plain && is_web).then_some(address)
}

fn emphasised(spans: &[Span]) -> String {
    let runs = spans.chunk_by(|a, b| a.style.is_emphasised == b.style.is_emphasised);
    runs.map(|run| {
        let text = run.chunk_by(|a, b| a.style.is_code == b.style.is_code).map(quoted).join("");
        if run[0].style.is_emphasised { around_words(&text, "**", "**") } else { text }
    })
    .collect()
}

fn quoted(spans: &[Span]) -> String {
    let text: String = spans.iter().map(|span| &*span.text).collect();
    if !spans[0].style.is_code {
        return terminal::in_markdown(&text);
    }
    let (fence, gap) = (fence(&text, 1), if text.contains('`') { " " } else { "" });
    format!("{fence}{gap}{text}{gap}{fence}")
}

/// At least `least` backticks, and more than any run of them in `code`.
fn fence(code: &str, least: usize) -> String {
    let longest = code.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(least.max(longest + 1))
}

/// Puts marks around `text`, but inside the spaces at its ends, as Markdown requires.
fn around_words(text: &str, before: &str, after: &str) -> String {
    match text.trim() {
        "" => text.into(),
        words => text.replacen(words, &format!("{before}{words}{after}"), 1),
    }
}

/// Escapes the start of a paragraph that would otherwise begin a list.
fn not_a_list(text: &str) -> String {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let marks: &[char] = if digits.is_empty() { &['-', '+'] } else { &['.', ')'] };
    format!("{digits}{}{rest}", if rest.starts_with(marks) { "\\" } else { "" })
}
