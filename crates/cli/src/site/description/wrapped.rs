//! Blocks as styled, wrapped text for a terminal.

use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use textwrap::{Options, WordSplitter, WrapAlgorithm};

use crate::site::description::blocks::{self, Block, Kind, Span};

pub fn render(blocks: &[Block], width: usize) -> String {
    blocks::join(blocks, |block| {
        let [first, others] = block.indents();
        let text: String = block.spans.iter().map(|span| styled(span, block.kind)).collect();
        if block.kind == Kind::Code {
            // Code is often a map, which wrapping would scramble.
            let indents = std::iter::once(&first).chain(std::iter::repeat(&others));
            return text
                .lines()
                .zip(indents)
                .map(|(line, at)| format!("{at}    {line}"))
                .join("\n");
        }
        let options = Options::new(width).initial_indent(&first).subsequent_indent(&others);
        let options = options.word_splitter(WordSplitter::NoHyphenation).break_words(false);
        textwrap::fill(&text, options.wrap_algorithm(WrapAlgorithm::FirstFit))
    })
}

/// The span with its style around each word, so that no style runs past the end of a line.
fn styled(span: &Span, kind: Kind) -> String {
    let colour = match kind {
        Kind::Heading => Some(AnsiColor::Green),
        Kind::Paragraph if span.style.is_code => Some(AnsiColor::Cyan),
        _ => None,
    };
    let mut style = Style::new().fg_color(colour.map(Into::into));
    if span.style.is_emphasised || kind == Kind::Heading {
        style = style.bold();
    }
    if span.style.link.is_some() {
        style = style.underline();
    }
    let word = |word: &str| {
        if word.is_empty() { String::new() } else { format!("{style}{word}{style:#}") }
    };
    span.text.split('\n').map(|line| line.split(' ').map(word).join(" ")).join("\n")
}
