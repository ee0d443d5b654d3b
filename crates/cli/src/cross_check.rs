//! Comparing a tuned solver's answer with that of the rules engine.

use protocol::FailureKind::{Budget, Crash, Memory, NoAnswer, Stopped, Unsolved};
use protocol::Solution;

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
    /// Compares a part's `own` solution with that of the rules engine.
    pub fn of(own: &Solution, by_rules: &Solution) -> Self {
        let agree = match (&own.answer, &by_rules.answer) {
            (Ok(own), Ok(by_rules)) => tidy(own) == tidy(by_rules),
            (Err(own), _) if own.kind != NoAnswer => {
                return Self::Skipped("its own solver gave no answer to compare".into());
            }
            (Err(_), Ok(_)) => false,
            (own, Err(failure)) => match failure.kind {
                NoAnswer => own.is_err(),
                Unsolved => return Self::Skipped("it has no rules".into()),
                Budget(_) | Memory | Crash | Stopped => {
                    return Self::Skipped(format!("the rules engine did not finish, as {failure}"));
                }
                _ => false,
            },
        };
        if !agree {
            let [own, by_rules] = [own, by_rules].map(|solution| match &solution.answer {
                Ok(answer) => answer,
                Err(failure) => &failure.message,
            });
            Self::Failed(format!("the tuned solver says: {own}; the rules engine: {by_rules}"))
        } else if own.is_tuned {
            Self::Agreed
        } else {
            let replayed =
                if own.answer.is_ok() { ", so only their route was replayed" } else { "" };
            Self::Skipped(format!("its rules are its only solver for this input{replayed}"))
        }
    }
}

/// An answer as it would be sent to the site, without white space around it. A picture keeps its
/// first line's indent.
pub fn tidy(answer: &str) -> &str {
    if answer.trim().contains('\n') { answer.trim_matches(['\r', '\n']) } else { answer.trim() }
}
