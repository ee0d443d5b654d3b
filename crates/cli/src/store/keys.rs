//! The keys of an answers file. `docs/formats.md` describes them.

use itertools::Itertools;
use protocol::Part;

use crate::store::Hint;

pub const FINGERPRINT: &str = "input-md5";
pub const NO_ANSWER: &str = "no-answer";
pub const RECORDED: &str = "recorded";
pub const SOURCE: &str = "source";
pub const PARAMETERS: &str = "parameters";
pub const PARAMETERS_SEEN: &str = "parameters-seen";
pub const EARLIER: &str = "earlier-inputs";
pub const PAGE_EXAMPLE: &str = "page-example";
pub const PAGE_PARTS: &str = "page-parts";
pub const DOUBTFUL: &str = "doubtful-guesses";

pub fn answer(part: Part) -> String {
    format!("part{}", part.number())
}

pub fn suggestion(part: Part) -> String {
    format!("{}-guess", answer(part))
}

pub fn guesses(part: Part, hint: Hint) -> String {
    let ending = match hint {
        Hint::None => "wrong",
        Hint::TooHigh => "too-high",
        Hint::TooLow => "too-low",
    };
    format!("{}-{ending}", answer(part))
}

/// The keys that speak of one input.
pub fn of_one_input() -> impl Iterator<Item = String> {
    let wrong = Part::BOTH.into_iter().cartesian_product(Hint::ALL);
    (Part::BOTH.into_iter().map(answer))
        .chain([NO_ANSWER, RECORDED, SOURCE, PARAMETERS, PARAMETERS_SEEN].map(Into::into))
        .chain(wrong.map(|(part, hint)| guesses(part, hint)))
}
