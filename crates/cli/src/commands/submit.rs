//! `submit`: send an answer, unless what is stored already tells how that would end.

use anyhow::{Context as _, Result, bail, ensure};
use site::{Address, Contact, Cookie, Reply, Site, calendar};
use sleigh::{Date, Part};
use store::{AnswersFile, Hint, Input, fingerprint};
use terminal::{BAD, DOUBTFUL, GOOD, command};
use worker::jobs::Solve;

use super::{Context, Verdict};
use crate::arguments::WrongCall;
use crate::explain::{explain, no_input};
use crate::judge::tidy;
use crate::outcome::parameters;
use crate::puzzles::{Listed, no_crate};

pub fn submit(context: &Context, name: &str, part: Part, given: Option<String>) -> Result<Verdict> {
    let (date, puzzle) = context.puzzles.resolve(name)?;
    let address = Address::from_environment()?;
    if let Some(left) = calendar::locked_for(date, address.now()) {
        bail!("{date} is locked for another {}", calendar::in_words(left));
    }
    let path = context.folder.own(date);
    let text = store::read_optional(&path)?;
    let answer = given.map_or_else(|| solve(context, (date, puzzle), part, text.as_deref()), Ok)?;
    let answer = answer.trim();
    if answer.is_empty() || answer.contains(char::is_control) {
        let cause =
            "an answer is one line of text; if yours is a picture, type the letters it shows";
        return Err(WrongCall(cause.into()).into());
    }

    let cookie = Cookie::require()?;
    let mut site = Site::open(&address, &cookie, Contact::find()?.as_ref())?;
    let known = AnswersFile::beside(&path, text.as_deref())?.known()?;
    if let Some(accepted) = known.of(part).accepted() {
        ensure!(
            accepted == answer,
            "not sent: {part} is already solved, with {accepted} and not {answer}"
        );
        terminal::print(format_args!(
            "Not sent: {part} is already solved with {}.",
            terminal::harmless(answer)
        ))?;
        return Ok(Verdict::Passed);
    }
    if let Some(reason) = known.of(part).guesses.rule_out(answer) {
        bail!("not sent: {reason}");
    }

    let fetch = command(format_args!("fetch {date}"));
    let reply = site.submit(date, part, answer).with_context(|| {
        format!(
            "no verdict on {answer}, and it was not sent again ({fetch} shows whether it counted)"
        )
    })?;
    let stored = match reply {
        Reply::Right | Reply::EventFinished if date.parts().contains(&part) => {
            AnswersFile::update(&path, text.as_deref(), |file| file.accept(part, answer))
        }
        Reply::Wrong { hint, .. } => {
            AnswersFile::update(&path, text.as_deref(), |file| file.reject(part, answer, hint))
        }
        _ => Ok(()),
    };
    // The verdict is worth showing even if it could not be stored.
    let passed = matches!(reply, Reply::Right | Reply::EventFinished);
    let style = if passed {
        GOOD
    } else if matches!(reply, Reply::Wrong { .. }) {
        BAD
    } else {
        DOUBTFUL
    };
    terminal::print(format_args!(
        "{style}{}{style:#}",
        terminal::harmless(in_words(reply, answer, &fetch))
    ))?;
    stored.map(|()| Verdict::failed_if(!passed))
}

/// The solver's answer for the user's own input, with the default parameters.
fn solve(
    context: &Context,
    (date, puzzle): (Date, Option<Listed>),
    part: Part,
    text: Option<&str>,
) -> Result<String> {
    if !date.parts().contains(&part) {
        let cause =
            "the last day has no second answer: with all other stars, claim its last on the site";
        return Err(WrongCall(cause.into()).into());
    }
    let puzzle = puzzle.ok_or_else(|| no_crate(date))?;
    let text =
        text.with_context(|| format!("a sample's answer is never sent, and {}", no_input(date)))?;
    let input = Input::Stored(context.folder.own(date));
    let sample = context.folder.sample(date).map(|sample| sample.text()).transpose()?;
    ensure!(
        sample.is_none_or(|sample| fingerprint(&sample) != fingerprint(text)),
        "not sent: {} is a copy of the sample; move it away and fetch your own",
        input.label()
    );
    if !parameters(&input.known(text)?, &input)?.is_empty() {
        terminal::warn("the answers file sets parameters, but `submit` uses the defaults");
    }
    let job = Solve { settings: Vec::new(), parts: vec![part as usize], by_rules: false };
    let solved = context.ready(&[puzzle])?[0].ask(job, text);
    let answer = solved.and_then(|mut solved| solved.answers.remove(0));
    let answer = answer.map_err(|failure| explain(&failure, &input));
    Ok(tidy(&answer.with_context(|| format!("{part} has no answer to send"))?))
}

fn in_words(reply: Reply, answer: &str, fetch: &str) -> String {
    match reply {
        Reply::Right => format!("{answer} is right."),
        Reply::EventFinished => {
            "That was the last star: you have finished every puzzle of the year.".into()
        }
        Reply::Wrong { hint, fits_another_input, wait } => {
            let hint =
                if hint == Hint::None { String::new() } else { format!(": {}", hint.words()) };
            let other = if fits_another_input {
                " It is right for someone else's input; check that the input and the cookie are one account's."
            } else {
                ""
            };
            let wait =
                wait.map(|time| format!(" Wait {time} before the next try.")).unwrap_or_default();
            format!("{answer} is wrong{hint}.{other}{wait}")
        }
        Reply::TooSoon { wait } => {
            let wait = wait.as_deref().unwrap_or("a little");
            format!("Not judged: your last answer was too recent. Wait {wait}, then send it again.")
        }
        Reply::WrongLevel => {
            format!(
                "Not judged: this part is already solved, or not open yet. {fetch} shows which."
            )
        }
        Reply::Unknown(text) => {
            format!("The site's reply is unknown, so nothing was stored. It said: {text}")
        }
    }
}
