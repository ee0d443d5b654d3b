//! Answers that the site has turned down.

/// What the site said of a wrong answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// It gave no direction.
    None,
    /// The answer was too high.
    TooHigh,
    /// The answer was too low.
    TooLow,
}

impl Hint {
    /// Every hint.
    pub const ALL: [Self; 3] = [Self::None, Self::TooHigh, Self::TooLow];

    /// The hint as the site words it.
    pub fn words(self) -> &'static str {
        ["wrong", "too high", "too low"][self as usize]
    }
}

/// The wrong answers to one part, each with its hint.
#[derive(Clone, Debug, Default)]
pub struct Guesses(pub(crate) Vec<(String, Hint)>);

impl Guesses {
    /// Why `answer` cannot be right, if earlier guesses show that.
    pub fn rule_out(&self, answer: &str) -> Option<String> {
        let number = answer.parse::<i128>().ok();
        self.0.iter().find_map(|(guess, hint)| {
            let order =
                number.zip(guess.parse::<i128>().ok()).map(|(answer, guess)| answer.cmp(&guess));
            let said = hint.words();
            match (hint, order) {
                // The site compares text, so 0123 may be right although 123 is wrong.
                _ if guess == answer => {
                    Some(format!("the site has already said that {guess} is {said}"))
                }
                (Hint::TooHigh, Some(std::cmp::Ordering::Greater))
                | (Hint::TooLow, Some(std::cmp::Ordering::Less)) => {
                    Some(format!("{answer} is {said}: the site has said so of {guess}"))
                }
                _ => None,
            }
        })
    }
}
