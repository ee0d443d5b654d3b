//! An article as sentences, and what each sentence says by itself.

use itertools::Itertools;
use scraper::{ElementRef, Node};

/// The marks that end a sentence.
const STOPS: [char; 3] = ['.', '?', '!'];

/// The words that make "example" mean a new one, as in "another example".
const NEW: &str = "an|some|another|second|larger|longer|bigger|small|smaller|simple|simpler|\
    complex|interesting";

/// A piece of code in the prose, or a listing.
pub struct Code {
    pub text: String,
    pub emphasised: bool,
    /// Whether it follows a word such as "is", as results do.
    stated: bool,
}

impl Code {
    fn new(element: ElementRef<'_>, in_em: bool, words_before: &str) -> Self {
        let pieces = element.descendants().map(|node| match node.value() {
            Node::Text(text) => &**text,
            Node::Element(tag) if tag.name() == "br" => "\n",
            _ => "",
        });
        let has_em =
            element.descendent_elements().skip(1).any(|inner| inner.value().name() == "em");
        let leads = [" is ", " are ", " was ", " were ", " be ", " of ", " takes ", " produces "];
        let stated = leads.iter().any(|lead| words_before.ends_with(lead));
        Self { text: pieces.collect(), emphasised: in_em || has_em, stated }
    }

    /// The text as an input file. Of a trace that opens with "Initial state:", it is that state.
    pub fn as_file(&self) -> String {
        let trace = self.text.split_once(":\n").filter(|(head, _)| head.starts_with("Initial "));
        let state = trace.and_then(|(_, states)| states.split("\n\n").next());
        format!("{}\n", state.unwrap_or(&self.text).trim_end_matches('\n'))
    }

    /// The right side if the code is a sum such as `2 + 3 = 5`, and otherwise all of it.
    pub fn result(&self) -> &str {
        let sum = self.text.rsplit_once('=').filter(|(left, _)| left.contains([' ', '+', '*']));
        sum.map_or(&*self.text, |(_, right)| right).trim()
    }

    pub fn is_number(&self) -> bool {
        self.result().parse::<i128>().is_ok()
    }

    /// Whether the result is a number, or a word that the page draws attention to.
    fn may_be_answer(&self) -> bool {
        let result = self.result();
        let is_word = result.len() > 1
            && result.contains(char::is_alphanumeric)
            && !result.contains(char::is_whitespace);
        self.is_number() || is_word && (self.emphasised || self.stated)
    }
}

/// A sentence or a whole list item, with the listing that follows it.
#[derive(Default)]
pub struct Sentence {
    /// The words in lower case, each after a space and before one. Code stands as `_`.
    words: String,
    pub codes: Vec<Code>,
    pub listing: Option<Code>,
    pub in_list: bool,
    /// The mark that ended it, or a newline if its paragraph did.
    stop: Option<char>,
}

impl Sentence {
    /// Whether the sentence holds any of the phrases, which are separated by `|`.
    pub fn says(&self, phrases: &str) -> bool {
        phrases.split('|').any(|phrase| self.words.contains(&format!(" {phrase} ")))
    }

    /// Whether the sentence leaves no doubt that an example comes next.
    pub fn announces(&self) -> bool {
        let names_one = self.says("example") && self.says(NEW) && !self.says("for example");
        names_one || self.words == " for example " || self.says("your puzzle input")
    }

    /// The code that is likeliest to be an answer, unless the sentence is about the real input.
    pub fn answer(&self) -> Option<&Code> {
        let sets_task = self.stop == Some('?') || self.says("actual|your puzzle input");
        let rank = |c: &&Code| (c.emphasised, if c.emphasised { c.is_number() } else { c.stated });
        let code = self.codes.iter().filter(|code| code.may_be_answer()).max_by_key(rank)?;
        let is_working = self.in_list && !(code.emphasised && self.listing.is_some());
        let is_the_readers = !code.emphasised && self.says("your own|yours");
        (!sets_task && !is_working && !is_the_readers).then_some(code)
    }

    /// The input and the answer in an item such as "`abc` scores `6`".
    pub fn pair(&self) -> Option<(&Code, &Code)> {
        let (input, rest) = self.codes.split_first()?;
        let numbers = rest.iter().filter(|code| code.is_number());
        Some((input, numbers.max_by_key(|code| (code.emphasised, code.stated))?))
    }

    fn add_words(&mut self, prose: &str) {
        for word in prose.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
            self.words.extend([&word.to_lowercase(), " "]);
        }
        self.stop = prose.chars().next_back().filter(|c| STOPS.contains(c) && !self.in_list);
    }
}

/// Splits an article into sentences. It keeps its own stack, as HTML can nest to any depth.
pub fn sentences(article: ElementRef<'_>) -> Vec<Sentence> {
    let mut all: Vec<Sentence> = Vec::new();
    let mut stack = vec![(*article, false, false)];
    while let Some((node, in_em, in_list)) = stack.pop() {
        let prose = node.value().as_text().map_or("", |text| text);
        for piece in prose.split_inclusive(STOPS).filter(|piece| !piece.trim().is_empty()) {
            unfinished(&mut all, in_list).add_words(piece);
        }
        let Some(element) = ElementRef::wrap(node) else { continue };
        match element.value().name() {
            "pre" => {
                // A listing straight after another has no introduction, so it is no example.
                if let Some(last) = all.last_mut() {
                    last.listing.get_or_insert_with(|| Code::new(element, false, ""));
                }
            }
            name if name == "code" || name == "em" && is_bare_number(element) => {
                let sentence = unfinished(&mut all, in_list);
                sentence.codes.push(Code::new(element, in_em, &sentence.words));
                sentence.words += "_ ";
            }
            name => {
                // Code within a longer emphasised phrase is part of a rule, not an answer.
                let in_em = name == "em" && node.first_child() == node.last_child();
                let in_list = in_list || name == "li";
                if let Some(last) = all.last_mut()
                    && (name == "li" || name == "p" && !in_list)
                {
                    last.stop.get_or_insert('\n');
                }
                stack.extend(node.children().rev().map(|child| (child, in_em, in_list)));
            }
        }
    }
    all
}

/// Whether the element holds just a number. Some older pages mark an answer with `<em>` alone.
fn is_bare_number(element: ElementRef<'_>) -> bool {
    let child = element.children().exactly_one().ok();
    child.and_then(|node| node.value().as_text()).is_some_and(|text| text.parse::<i128>().is_ok())
}

/// The sentence that more words belong to, which is a new one if the last has ended.
fn unfinished(all: &mut Vec<Sentence>, in_list: bool) -> &mut Sentence {
    let ended = |s: &Sentence| s.stop.is_some() || s.listing.is_some() && !in_list;
    if all.last().is_none_or(|last| last.in_list != in_list || ended(last)) {
        all.push(Sentence { words: " ".into(), in_list, ..Sentence::default() });
    }
    all.last_mut().expect("a sentence was just added if there was none")
}
