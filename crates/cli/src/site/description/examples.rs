//! Finds the examples on a puzzle page, and the answers that the page gives for them.
//!
//! A page marks up an example just as it does a diagram, so this module goes by the prose. It reads
//! a sentence at a time and keeps track of the *subject*, the example under discussion.
//!
//! 1. A listing (`<pre>`) becomes the subject if its sentence announces it ("For example:"). A hint
//!    ("consider") will do too, but once one example is sure, the listing must resemble it.
//! 2. A listing is no example if its sentence looks back ("above") or if it only quotes another.
//! 3. Showing an example again, or naming it ("the first example"), makes it the subject again.
//! 4. The subject's answer is the last emphasised code said of it. Older pages emphasise none, so
//!    plain code will do in a part that has nothing better. Such an answer is marked as doubtful.
//! 5. A list usually shows the working, but one that ends a part may pair inputs with answers.
//! 6. A part that brings answered examples of its own may show more of them unannounced. So after
//!    a listing that resembles an input, its answers go to no earlier example unless that is named.
//! 7. Only the examples with an answer are kept. If there are none, the last subject is.

mod prose;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use itertools::Itertools;
use scraper::ElementRef;

use crate::store::Suggestion;
use prose::{Code, Sentence, sentences};

/// An example input from a puzzle page.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Example {
    /// The input as the page shows it, ending in one newline.
    pub text: String,
    /// The page's answers for this input in parts 1 and 2.
    pub answers: [Option<Suggestion>; 2],
}

/// No real page comes near this many examples, and the limit keeps searches among them cheap.
const MAX_CANDIDATES: usize = 64;

// These are sets of phrases for `Sentence::says`.
const HINTS: &str = "for example|suppose|consider|given|imagine|might look|here s a|here is a";
const LOOKS_BACK: &str = "above|same|again|before|earlier|now|after|in this example|the example|\
    the second|the larger|the smaller|become|becomes|proceeds|result|marked|drawing|visually";

/// Finds the examples in the articles of parts 1 and 2, in the order that the page presents them.
///
/// Part 2 only adds to what part 1 gives, so an example keeps its place when part 2 appears.
pub fn find(articles: &[ElementRef<'_>]) -> Vec<Example> {
    let mut reader = Reader::default();
    let mut examples: Vec<Example> = Vec::new();
    let unanswered = |text: &str| Example { text: text.to_owned(), answers: [None, None] };
    for (part, &article) in articles.iter().take(2).enumerate() {
        reader.read(&sentences(article));
        for (text, answer) in reader.take_answers() {
            let known = examples.iter().position(|example| example.text == text);
            let index = known.unwrap_or(examples.len());
            examples.extend(known.is_none().then(|| unanswered(text)));
            examples[index].answers[part] = Some(answer);
        }
        if examples.is_empty() {
            examples.extend(reader.candidates.get(reader.subject).map(|c| unanswered(&c.text)));
        }
    }
    examples
}

/// A text that the page has presented as an input.
struct Candidate {
    text: String,
    alphabet: u128,
    /// Whether it was announced or answered, and so shows what the puzzle's inputs look like.
    sure: bool,
    /// Its best answer so far in the part being read, and whether that outranks plain code.
    answer: Option<(Suggestion, bool)>,
    /// Whether that answer may belong to a listing that was shown in between.
    in_doubt: bool,
}

/// What a person reading the page would keep in mind, from one part to the next.
#[derive(Default)]
struct Reader {
    candidates: Vec<Candidate>,
    /// The index of the candidate under discussion. It is out of range if there is none.
    subject: usize,
    /// Whether a listing that resembles an input has been shown since the subject last came up.
    has_rival: bool,
    /// How many candidates there were when this part began.
    inherited: usize,
    /// Every line of every candidate, by which quotations are recognised.
    lines: HashSet<String>,
}

impl Reader {
    /// Reads one part, whose answers count only once it has turned from the rules to an example.
    fn read(&mut self, sentences: &[Sentence]) {
        let mut begun = false;
        (self.inherited, self.has_rival) = (self.candidates.len(), false);
        for sentence in sentences {
            self.follow_reference(sentence);
            begun |= self.follow_listing(sentence) || sentence.says("example|examples|above");
            if begun && let Some(code) = sentence.answer() {
                self.credit(code, code.emphasised);
            }
        }
        if self.candidates.iter().all(|c| !c.sure || c.text.lines().count() == 1) {
            for (input, answer) in closing_list(sentences).filter_map(Sentence::pair) {
                self.turn_to(input.as_file(), false);
                self.credit(answer, true);
            }
        }
    }

    /// Takes the answers of the part just read. If any is emphasised, the plain ones are dropped.
    fn take_answers(&mut self) -> impl Iterator<Item = (&str, Suggestion)> {
        let (earlier, own) = self.candidates.split_at_mut(self.inherited);
        if own.iter().any(|candidate| candidate.answer.is_some()) {
            earlier.iter_mut().filter(|c| c.in_doubt).for_each(|c| c.answer = None);
        }
        let emphatic = self.candidates.iter().any(|c| matches!(c.answer, Some((_, true))));
        self.candidates.iter_mut().filter_map(move |candidate| {
            let (answer, _) = candidate.answer.take().filter(|answer| answer.1 == emphatic)?;
            candidate.sure = true;
            Some((candidate.text.as_str(), answer))
        })
    }

    /// Turns to the example that the sentence names, if it names one.
    fn follow_reference(&mut self, sentence: &Sentence) {
        let mut all = 0..self.candidates.len();
        let size = |&index: &usize| self.candidates[index].text.len();
        let named = match sentence {
            s if s.says("first example|original example") => all.next(),
            s if s.says("second example") => all.nth(1),
            s if s.says("large example|larger example") => all.max_by_key(size),
            s if s.says("small example|smaller example") => all.min_by_key(size),
            _ => None,
        };
        self.has_rival &= named.is_none();
        self.subject = named.unwrap_or(self.subject);
    }

    /// Turns to the listing that follows the sentence if it is an example, and says whether it is.
    fn follow_listing(&mut self, sentence: &Sentence) -> bool {
        let Some(listing) = &sentence.listing else { return false };
        let text = listing.as_file();
        let known = self.candidates.iter().any(|candidate| candidate.text == text);
        let quotes = text.trim().lines().all(|line| self.lines.contains(line.trim()));
        let is_example = known || !quotes && self.introduces(sentence, listing);
        if is_example {
            self.turn_to(text, sentence.announces());
        } else if let Some(subject) = self.candidates.get(self.subject) {
            let is_marked_up = listing.emphasised || quotes;
            self.has_rival |= !is_marked_up && alphabet(&text) == subject.alphabet;
        }
        is_example
    }

    /// Whether the sentence presents the listing as a new example.
    fn introduces(&self, sentence: &Sentence, listing: &Code) -> bool {
        let own = alphabet(&listing.text);
        let (announced, hinted) = (sentence.announces(), sentence.says(HINTS));
        // Symbols cited in the sentence, or highlights in the listing, are signs of a diagram.
        let cites_symbols = !sentence.codes.iter().all(Code::is_number);
        if sentence.says(LOOKS_BACK) {
            false
        } else if sentence.in_list {
            sentence.answer().is_some()
        } else if !self.candidates.iter().any(|candidate| candidate.sure) {
            let first_look = self.candidates.is_empty() && sentence.says("look like|looks like");
            (announced || hinted || first_look) && !cites_symbols
        } else if self.candidates.iter().any(|candidate| own & !candidate.alphabet == 0) {
            announced || hinted && !listing.emphasised
        } else {
            announced && !cites_symbols
        }
    }

    /// Makes the text the subject, adding it to the candidates if it is new.
    fn turn_to(&mut self, text: String, sure: bool) {
        let known = self.candidates.iter().position(|candidate| candidate.text == text);
        (self.subject, self.has_rival) = (known.unwrap_or(self.candidates.len()), false);
        if known.is_none() && self.subject < MAX_CANDIDATES {
            self.lines.extend(text.lines().map(|line| line.trim().to_owned()));
            self.candidates.push(Candidate {
                alphabet: alphabet(&text),
                text,
                sure,
                answer: None,
                in_doubt: false,
            });
        }
    }

    /// Gives the subject an answer, except that a plain one does not replace an emphasised one.
    fn credit(&mut self, code: &Code, emphasised: bool) {
        let Some(subject) = self.candidates.get_mut(self.subject) else { return };
        if emphasised || !matches!(subject.answer, Some((_, true))) {
            let answer = Suggestion { answer: code.result().into(), is_doubtful: !code.emphasised };
            subject.answer = Some((answer, emphasised));
            subject.sure |= emphasised;
            subject.in_doubt = self.has_rival;
        }
    }
}

/// The items of the last list, unless an answer follows it and so shows it to be only the working.
fn closing_list(sentences: &[Sentence]) -> impl Iterator<Item = &Sentence> {
    let rest = sentences.iter().rev().skip_while(|s| !s.in_list && s.answer().is_none());
    rest.take_while(|s| s.in_list && s.listing.is_none()).collect_vec().into_iter().rev()
}

/// The set of characters in a text, with all digits as one and all letters of a case as one.
fn alphabet(text: &str) -> u128 {
    let kind = |byte: u8| match byte {
        b'0'..=b'9' => b'0',
        b'a'..=b'z' => b'a',
        b'A'..=b'Z' => b'A',
        _ => byte.min(127),
    };
    text.bytes().filter(|&byte| byte != b'\n').fold(0, |set, byte| set | 1 << kind(byte))
}
