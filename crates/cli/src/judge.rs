//! Judging one part's answer against what is stored.

use protocol::{Failure, FailureKind, Part, Solution};

use crate::cross_check::{CrossCheck, tidy};
use crate::explain::with_advice;
use crate::store::{Expected, Stored, Suggestion};

/// How a part or a puzzle came out. If its parts differ, a puzzle has the one that is last here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Unsolved,
    Unverified,
    Ok,
    NoAnswer,
    Wrong,
    Error,
}

impl Status {
    pub fn name(self) -> &'static str {
        ["unsolved", "unverified", "ok", "no-answer", "wrong", "error"][self as usize]
    }

    pub fn is_failure(self) -> bool {
        self > Self::Ok
    }
}

pub struct Judged {
    pub part: Part,
    /// The answer as it would be sent to the site.
    pub answer: Result<String, Failure>,
    pub status: Status,
    /// Why the status is a failure.
    pub complaint: Option<String>,
    /// What the puzzle's page seems to give as the answer to this example.
    pub suggested: Option<Suggestion>,
    /// Whether it is a picture that could not be read, and so not compared with the stored answer.
    pub is_unreadable: bool,
    /// What the cross-check made of it, if one was asked for.
    pub cross_check: Option<CrossCheck>,
}

impl Judged {
    pub fn kind_of_failure(&self) -> Option<&FailureKind> {
        self.answer.as_ref().err().map(|failure| &failure.kind)
    }

    /// Whether the solver has finished, and the page suggests another answer.
    pub fn differs_from_page(&self) -> bool {
        let has_finished = matches!(self.kind_of_failure(), None | Some(FailureKind::NoAnswer));
        has_finished && self.suggested.is_some() && self.status == Status::Unverified
    }

    /// Why the cross-check that was asked for compared nothing, if that is so.
    pub fn why_not_cross_checked(&self) -> Option<&str> {
        let Some(CrossCheck::Skipped(reason)) = &self.cross_check else { return None };
        Some(reason)
    }
}

/// `accepts_no_answer` says whether a stored "no answer" that is confirmed counts as a pass.
pub fn judge(part: Part, given: Solution, stored: &Stored, accepts_no_answer: bool) -> Judged {
    let (status, complaint) = match &given.answer {
        Ok(answer) => compare(answer, given.is_picture, stored),
        Err(failure) => match (&failure.kind, &stored.expected) {
            (FailureKind::NoAnswer, Some(Expected::Answer(expected))) => {
                wrong(expected, "no answer")
            }
            (FailureKind::NoAnswer, Some(Expected::NoAnswer)) if accepts_no_answer => {
                (Status::Ok, None)
            }
            (FailureKind::NoAnswer, _) => (Status::NoAnswer, Some(failure.to_string())),
            (FailureKind::Unsolved, Some(expected)) => {
                let expected =
                    if let Expected::Answer(answer) = expected { answer } else { "no answer" };
                (Status::Wrong, Some(format!("expected {expected}, but this part is not solved")))
            }
            (FailureKind::Unsolved, None) => (Status::Unsolved, None),
            _ => (Status::Error, Some(with_advice(failure))),
        },
    };
    let complaint = complaint.map(|text| format!("{part}: {text}"));
    Judged {
        part,
        answer: given.answer.map(|answer| tidy(&answer).into()),
        status,
        complaint,
        suggested: stored.suggested.clone(),
        is_unreadable: status == Status::Unverified && stored.expected.is_some(),
        cross_check: None,
    }
}

fn compare(given: &str, is_picture: bool, stored: &Stored) -> (Status, Option<String>) {
    let actual = tidy(given);
    match &stored.expected {
        // What is stored may be the picture itself, and it is trimmed when it is read.
        Some(Expected::Answer(expected)) if [given.trim(), actual].contains(&&**expected) => {
            (Status::Ok, None)
        }
        // A picture that cannot be read may well show the stored letters.
        Some(Expected::Answer(expected)) if is_picture && !expected.contains('\n') => {
            (Status::Unverified, None)
        }
        Some(Expected::Answer(expected)) => wrong(expected, actual),
        Some(Expected::NoAnswer) => wrong("no answer", actual),
        None if stored.suggested.as_ref().is_some_and(|guess| guess.answer == actual) => {
            (Status::Ok, None)
        }
        None => match stored.guesses.rule_out(actual) {
            Some(reason) => (Status::Wrong, Some(reason)),
            None => (Status::Unverified, None),
        },
    }
}

fn wrong(expected: &str, actual: &str) -> (Status, Option<String>) {
    (Status::Wrong, Some(format!("expected {expected}, got {actual}")))
}
