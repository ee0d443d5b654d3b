//! `submit`: send an answer, unless what is known already tells how that would end.

use anyhow::{Context as _, Result, anyhow, bail};
use protocol::{Date, Job, Part, Solved};

use super::{Context, Exit};
use crate::arguments::{self, Submit, WrongCall};
use crate::built::BuiltPuzzle;
use crate::cookie::Cookie;
use crate::cross_check::tidy;
use crate::examples::Example;
use crate::explain::{explain, no_input};
use crate::judge::Judged;
use crate::outcome::Plan;
use crate::puzzles::{Listed, no_crate};
use crate::site::{Address, Reply, SIGN_IN, Site, SiteError, sync};
use crate::store::{AnswersFile, Confirmed, Hint, Input};
use crate::terminal::{BAD, DOUBTFUL, GOOD, command, harmless};
use crate::workspace::Purpose;
use crate::{dates, examples, parameters, report, terminal};

/// An answer that is about to be sent.
struct Attempt {
    date: Date,
    part: Part,
    answer: String,
}

/// Why an answer need not be sent.
enum Objection {
    /// The account has had this very answer accepted.
    Needless(String),
    /// It cannot be right, or would be filed with the wrong input.
    Futile(String),
}

pub fn submit(context: &Context, Submit { puzzle, part, answer, force }: Submit) -> Result<Exit> {
    let (name, part) = match (part, arguments::part(&puzzle)) {
        (Some(part), _) => (puzzle, part),
        (None, Ok(part)) => (dates::today("submit PUZZLE PART")?.to_string(), part),
        (None, Err(_)) => {
            let example = command(format_args!("submit {puzzle} 1"));
            bail!(WrongCall(format!("give the part too, as in {example}")))
        }
    };
    // An answer that goes to the wrong year costs a lockout there.
    context.puzzles.require_one_year(&name)?;
    let (date, puzzle) = context.puzzles.resolve(&name)?;
    let address = Address::from_environment()?;
    dates::require_unlocked(date, address.now())?;
    let text = context.folder.own_text(date)?;
    // A damaged answers file is found before any request goes out.
    AnswersFile::beside(&context.folder.own(date), text.as_deref())?;
    let (answer, disputed) = match answer {
        Some(typed) => (typed, Vec::new()),
        None => solve(context, (date, puzzle), part, text.as_deref())?,
    };
    let attempt = Attempt { date, part, answer: answer.trim().into() };
    if attempt.answer.is_empty() || attempt.answer.contains(char::is_control) {
        let cause =
            "an answer is one line of text; if yours is a picture, type the letters it shows";
        bail!(WrongCall(cause.into()));
    }

    let mut site = Site::open(&address, Cookie::require()?)?;
    // A year's last star has no answer, and so belongs to no input.
    if !date.parts().contains(&part) {
        return attempt.send(&mut site, None);
    }
    let text = text.map_or_else(|| sync::download(&mut site, &context.folder, date), Ok)?;
    let input = sync::confirm(&mut site, &context.folder, date, &text)?;
    let objection = match &input {
        _ if force => None,
        Some(input) => attempt.objection(&mut site, context, input)?,
        None => Some(Objection::Futile(sync::foreign_input(&site, &context.folder, date))),
    };
    let exit = match objection {
        Some(Objection::Needless(why)) => {
            terminal::print(harmless(format_args!("Not sent: {why}. {FORCE}")))?;
            Exit::Passed
        }
        Some(Objection::Futile(why)) => bail!("not sent: {why}. {FORCE}"),
        None => {
            if input.is_none() {
                let path = context.folder.own(date);
                let path = path.display();
                terminal::warn(format_args!(
                    "{path} is not this account's, so no verdict is stored"
                ));
            }
            attempt.send(&mut site, input.as_ref())?
        }
    };
    if let Exit::Passed = exit {
        disputed.iter().try_for_each(|example| example.drop_guess(part))?;
    }
    Ok(exit)
}

const FORCE: &str = "To send it all the same, and risk a lockout, add --force to this `submit`.";

impl Attempt {
    fn objection(
        &self,
        site: &mut Site,
        context: &Context,
        input: &Confirmed,
    ) -> Result<Option<Objection>> {
        let &Self { date, part, ref answer } = self;
        let has_star = |site: &Site, part: Part| {
            site.account.stars(date).is_some_and(|stars| stars >= part.number())
        };
        let known = input.answers()?.known()?;
        let has_answer = |part| known.of(part).accepted().is_some();
        // Part 1 may have been solved in a browser.
        let lacks_part_1 = part == Part::Two && !has_answer(Part::One);
        // Two accounts can be given the same input, so a stored answer does not prove the star.
        if lacks_part_1 || has_answer(part) != has_star(site, part) {
            sync::learn(site, &context.folder, date, input)?;
        }
        let file = input.answers()?;
        let (known, file) = (file.known()?, file.path.display());
        let stored = known.of(part);
        Ok(match stored.accepted().filter(|_| has_star(site, part)) {
            Some(accepted) if accepted == answer => Some(Objection::Needless(format!(
                "{part} is already solved with {answer}, as {file} says"
            ))),
            Some(accepted) => Some(Objection::Futile(format!(
                "{file} says that {part} is already solved, with {accepted} and not {answer}"
            ))),
            None if part == Part::Two && known.of(Part::One).accepted() == Some(answer) => {
                Some(Objection::Futile(format!("{answer} is the answer to part 1, as {file} says")))
            }
            None => {
                let reason = stored.guesses.rule_out(answer);
                reason.map(|reason| Objection::Futile(format!("{reason} (noted in {file})")))
            }
        })
    }

    /// Sends the answer, and stores the verdict with `input`.
    fn send(&self, site: &mut Site, input: Option<&Confirmed>) -> Result<Exit> {
        let &Self { date, part, ref answer } = self;
        let fetch = command(format_args!("fetch {date}"));
        let reply = site.submit(date, part, answer).map_err(|error| match error.downcast_ref() {
            Some(SiteError::Other(cause)) => anyhow!(
                "{cause}. There is no verdict on {answer}, and it was not sent again; run {fetch} \
                 first, which shows whether it counted"
            ),
            _ => error.context(format!("{answer} was not judged")),
        })?;
        let (style, stored) = match &reply {
            Reply::Right | Reply::EventFinished => {
                let stored = input.map_or(Ok(()), |input| input.accept([(part, &**answer)]));
                (GOOD, stored.and(site.account.note_stars(date, part.number())))
            }
            &Reply::Wrong { hint, .. } => {
                (BAD, input.map_or(Ok(()), |input| input.reject(part, answer, hint)))
            }
            _ => (DOUBTFUL, Ok(())),
        };
        // The verdict is worth showing even if it could not be stored.
        let passed = matches!(reply, Reply::Right | Reply::EventFinished);
        terminal::print(format_args!(
            "{style}{}{style:#}",
            harmless(in_words(reply, answer, &fetch))
        ))?;
        if passed && part == Part::One {
            terminal::say(format_args!(
                "{} now shows part 2.",
                command(format_args!("read {date}"))
            ));
        }
        stored.map(|()| Exit::failed_if(!passed))
    }
}

/// The solver's answer for the user's own input, with the default parameters. Beside it are the
/// examples on which the solver disagrees with the page.
fn solve(
    context: &Context,
    (date, puzzle): (Date, Option<&Listed>),
    part: Part,
    text: Option<&str>,
) -> Result<(String, Vec<Example>)> {
    if !date.parts().contains(&part) {
        let claim = command(format_args!("submit {date} 2 0"));
        bail!(WrongCall(format!(
            "the last day has no second answer; once you have all other stars, {claim} claims its last"
        )));
    }
    let puzzle = puzzle.ok_or_else(|| no_crate(date))?;
    let text =
        text.with_context(|| format!("a sample's answer is never sent, and {}", no_input(date)))?;
    let input = Input::Stored(context.folder.own(date));
    if !input.known(text)?.parameters()?.is_empty() {
        terminal::warn("the answers file sets parameters, but `submit` uses the defaults");
    }
    let puzzle = context.build_one(puzzle, Purpose::Solve)?;
    let solved = puzzle.ask(Job::Solve { only: Some(part), by_rules: false }, text, &Vec::new());
    let answer = solved.and_then(|mut solved: Solved| solved.parts.remove(0).answer);
    let answer = answer.map_err(|failure| explain(&failure, &input));
    let answer = tidy(&answer.with_context(|| format!("{part} has no answer to send"))?).to_owned();
    let defaults = puzzle.defaults();
    if !defaults.is_empty() {
        terminal::say(format_args!("{part} is {answer}, with {}", parameters::in_words(defaults)));
    }
    Ok((answer, try_examples(context, &puzzle, part)?))
}

/// Warns of each example that disagrees. Returns those that do so only by the page's guess.
fn try_examples(context: &Context, puzzle: &BuiltPuzzle, part: Part) -> Result<Vec<Example>> {
    let (examples, mut disputed) = (examples::of(puzzle, &context.folder, Some(part))?, Vec::new());
    for example in examples.into_iter().filter(|example| example.has_answer(part)) {
        let outcome = example.solve_briefly(puzzle, &Plan::CHECK);
        let input = outcome.input.as_deref().unwrap_or_default();
        let faults = outcome.complaint().map(|complaint| format!("{input}: {complaint}"));
        for fault in report::doubts(&outcome).chain(faults) {
            terminal::warn(format_args!("an example disagrees: {fault}"));
        }
        report::advise(&outcome);
        if outcome.parts.iter().any(Judged::differs_from_page) {
            disputed.push(example);
        }
    }
    Ok(disputed)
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
                " It happens to be right for someone else's input."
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
            format!("The reply is unknown, so nothing was stored; {SIGN_IN}. It said: {text}")
        }
    }
}
