//! An article as a flat list of blocks, each a list of styled spans.
//!
//! Each piece of text learns its block and its style from the elements around it. So there is no
//! recursion, and an element that is unknown here simply shows its text.

use itertools::Itertools;
use scraper::{ElementRef, Node};

use crate::terminal::harmless;

/// A heading, a paragraph or a block of code.
pub struct Block {
    pub kind: Kind,
    /// How many lists it is in.
    pub depth: usize,
    /// The bullet or number, if it begins a list item.
    pub marker: Option<String>,
    pub spans: Vec<Span>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Heading,
    Paragraph,
    Code,
}

/// Text in one style. Only in a block of code does it hold line ends or runs of spaces.
pub struct Span {
    pub text: String,
    pub style: Style,
}

#[derive(Clone, PartialEq)]
pub struct Style {
    pub is_emphasised: bool,
    pub is_code: bool,
    /// The address that it links to.
    pub link: Option<String>,
}

/// A piece of text, and the elements around it with the nearest first.
struct Piece<'a> {
    text: &'a str,
    around: Vec<ElementRef<'a>>,
}

/// No real page nests this deep. The limit keeps the work linear on one that does.
const MAX_LEVELS: usize = 32;

pub fn of(articles: &[ElementRef]) -> Vec<Block> {
    let pieces = articles.iter().flat_map(|article| article.descendants()).filter_map(|node| {
        let text = match node.value() {
            Node::Text(text) => text,
            Node::Element(element) if element.name() == "br" => "\n",
            Node::Element(element) if ["td", "th"].contains(&element.name()) => " ",
            _ => return None,
        };
        let around = node.ancestors().filter_map(ElementRef::wrap).take(MAX_LEVELS).collect();
        Some(Piece { text, around }).filter(|piece| piece.nearest(&["script", "style"]).is_none())
    });

    let (mut blocks, mut marked) = (Vec::new(), std::collections::HashSet::new());
    for (_, pieces) in &pieces.chunk_by(|piece| piece.block().map(|block| block.id())) {
        let pieces = pieces.collect_vec();
        let first = &pieces[0];
        let kind = match first.block().map(|block| block.value().name()) {
            Some("pre") => Kind::Code,
            Some("h2" | "h3") => Kind::Heading,
            _ => Kind::Paragraph,
        };
        let spans = spans(&pieces, kind);
        if spans.iter().any(|span| !span.text.trim().is_empty()) {
            let depth = first.around.iter().filter(|around| around.value().name() == "li").count();
            let marker = first.nearest(&["li"]).filter(|item| marked.insert(item.id())).map(marker);
            blocks.push(Block { kind, depth, marker, spans });
        }
    }
    blocks
}

impl<'a> Piece<'a> {
    fn nearest(&self, names: &[&str]) -> Option<ElementRef<'a>> {
        self.around.iter().copied().find(|element| names.contains(&element.value().name()))
    }

    fn block(&self) -> Option<ElementRef<'a>> {
        let others = ["h2", "h3", "p", "li", "tr", "div", "blockquote", "article"];
        self.nearest(&["pre"]).or_else(|| self.nearest(&others))
    }

    fn style(&self) -> Style {
        Style {
            is_emphasised: self.nearest(&["em", "b", "strong", "i"]).is_some(),
            is_code: self.nearest(&["code"]).is_some(),
            link: self.nearest(&["a"]).and_then(|link| link.attr("href")).map(str::to_owned),
        }
    }
}

fn spans(pieces: &[Piece], kind: Kind) -> Vec<Span> {
    let mut spans: Vec<Span> = Vec::new();
    let mut follows_space = true;
    for piece in pieces {
        let text = match kind {
            Kind::Code => piece.text.replace('\t', "    "),
            _ => collapse_spaces(piece.text, &mut follows_space),
        };
        let (text, style) = (harmless(text), piece.style());
        match spans.last_mut() {
            Some(last) if last.style == style => last.text += &text,
            _ if text.is_empty() => {}
            _ => spans.push(Span { text, style }),
        }
    }
    spans
}

/// `text` with each run of white space as one space, as a browser shows it.
fn collapse_spaces(text: &str, follows_space: &mut bool) -> String {
    let keep = |c: char| {
        let is_space = c.is_ascii_whitespace();
        let is_repeated = std::mem::replace(follows_space, is_space) && is_space;
        (!is_repeated).then_some(if is_space { ' ' } else { c })
    };
    text.chars().filter_map(keep).collect()
}

fn marker(item: ElementRef) -> String {
    match item.parent().and_then(ElementRef::wrap) {
        Some(list) if list.value().name() == "ol" => {
            format!("{}.", 1 + item.prev_siblings().filter_map(ElementRef::wrap).count())
        }
        _ => "-".into(),
    }
}

impl Block {
    /// What goes before its first line, and before its other lines.
    pub fn indents(&self) -> [String; 2] {
        let indent = "    ".repeat(self.depth);
        let with_marker = |marker| format!("{}{marker:>3} ", "    ".repeat(self.depth - 1));
        [self.marker.as_ref().map_or(indent.clone(), with_marker), indent]
    }
}

/// Joins what `render` makes of each block. A blank line parts them, except within a list.
pub fn join(blocks: &[Block], render: impl Fn(&Block) -> String) -> String {
    let mut text = String::new();
    for (index, block) in blocks.iter().enumerate() {
        if index > 0 {
            let is_in_list = block.marker.is_some() && blocks[index - 1].marker.is_some();
            text += if is_in_list { "\n" } else { "\n\n" };
        }
        text += &render(block);
    }
    text
}
