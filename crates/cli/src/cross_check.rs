//! Comparing a tuned solver's answer with that of the rules engine.

use worker::Failure;

use crate::judge::tidy;

/// What a cross-check made of one part.
#[derive(Clone, PartialEq)]
pub enum CrossCheck {
    /// Two different solvers finished, and agreed.
    Agreed,
    /// Nothing was compared, for this reason.
    Skipped(String),
    /// The rules engine contradicts the answer, or is itself at fault.
    Failed(String),
}

impl CrossCheck {
    /// Compares a part's `answer` with what the rules engine says. Unless the part `is_tuned`, both
    /// come from the rules.
    pub fn of(
        answer: &Result<String, Failure>,
        is_tuned: bool,
        by_rules: &Result<String, Failure>,
    ) -> Self {
        let agree = match (answer, by_rules) {
            (Ok(answer), Ok(by_rules)) => tidy(answer) == tidy(by_rules),
            (Err(Failure::NoAnswer(_)), Err(Failure::NoAnswer(_))) => true,
            (Ok(_), Err(Failure::NoAnswer(_))) | (Err(Failure::NoAnswer(_)), Ok(_)) => false,
            (Err(failure), _) if !matches!(failure, Failure::NoAnswer(_)) => {
                return Self::Skipped("its own solver gave no answer to compare".into());
            }
            (_, Err(Failure::Unsolved)) => return Self::Skipped("it has no rules".into()),
            (_, Err(limit)) if limit.is_a_limit() => {
                return Self::Skipped(format!("the rules engine did not finish, as {limit}"));
            }
            _ => false,
        };
        if !agree {
            let [answer, by_rules] = [answer, by_rules].map(|said| match said {
                Ok(answer) => answer.clone(),
                Err(failure) => failure.to_string(),
            });
            Self::Failed(format!("the tuned solver says: {answer}; the rules engine: {by_rules}"))
        } else if is_tuned {
            Self::Agreed
        } else if answer.is_ok() {
            Self::Skipped("its rules are its only solver, so only their route was replayed".into())
        } else {
            Self::Skipped("its rules are its only solver".into())
        }
    }
}
