//! The tests of a crate that `new` made: one for each part of each stored example and input.
//!
//! The puzzle runs in the test's own process, and not in a worker, so that a debugger can stop in it.

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use anyhow::{Result, anyhow};
use libtest_mimic::{Arguments, Completion, Trial};
use protocol::{Failure, Job, Part, Request, Solution, Solved};
use sleigh::Entry;

use crate::examples::TIME_LIMIT;
use crate::explain::explain;
use crate::judge::{Status, judge};
use crate::parameters;
use crate::store::{Folder, Input, is_dismissed};
use crate::terminal;
use crate::workspace::Workspace;

/// A wait is counted in many short ones. So the time for which a debugger holds the process hardly counts.
const TICK: Duration = Duration::from_millis(10);

/// Tests `puzzle` on every example and input that is stored with answers. Call it from the `main` of a
/// test that has `harness = false`.
pub fn test(puzzle: &'static Entry) -> ExitCode {
    let arguments = Arguments::from_args();
    match trials(puzzle) {
        Ok(trials) => libtest_mimic::run(&arguments, trials).exit_code(),
        Err(error) => {
            terminal::error(format_args!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn trials(puzzle: &'static Entry) -> Result<Vec<Trial>> {
    let root = Workspace::find().map(|workspace| workspace.root);
    // Cargo starts a test in its crate, but `SLEIGH_INPUTS` may be relative to the workspace.
    root.as_ref().map(std::env::set_current_dir).transpose()?;
    let (folder, date) = (Folder::locate(None, root.as_deref(), Vec::new())?, puzzle.date);
    let stored = folder.inputs()?.into_iter().filter(|(day, _)| *day == date);
    let mut paths: Vec<_> = stored.map(|(_, path)| path).collect();
    // These two are listed even if they are missing, so that it shows what is not tested.
    paths.extend([folder.example(date, 1), folder.own(date)]);
    paths.sort_by_key(|path| path.with_extension(""));
    paths.dedup();

    let mut trials = Vec::new();
    for path in paths {
        for &part in date.parts() {
            let name = format!(
                "{}::part{}",
                path.file_stem().unwrap_or_default().display(),
                part.number()
            );
            let path = path.clone();
            let run =
                move || check(puzzle, path, part).map_err(|error| format!("{error:#}").into());
            trials.push(Trial::ignorable_test(name, run));
        }
    }
    Ok(trials)
}

/// As in `verify`, an answer that is only guessed from the puzzle's page can pass, but cannot fail.
fn check(puzzle: &'static Entry, path: PathBuf, part: Part) -> Result<Completion> {
    if !path.exists() || is_dismissed(&path) {
        return Ok(Completion::ignored_with(format!("there is no {}", path.display())));
    }
    let answers = path.with_extension("toml");
    let input = Input::Stored(path);
    let text = input.text()?;
    let known = input.known(&text)?;
    let stored = known.of(part);
    if stored.expected.is_none() && stored.suggested.is_none() {
        return Ok(Completion::ignored_with(format!("{} has no answer for it", answers.display())));
    }

    let mut request = Request {
        puzzle: puzzle.name.into(),
        text: String::new(),
        parameters: parameters::of_input(&worker::listing(puzzle, &[])?, &known, &input)?,
        job: Job::Solve { only: Some(part), by_rules: false },
        max_bytes: None,
    };
    request.set_text(&text);
    let solution = solve(puzzle, request, stored.expected.is_none());
    let judged = solution.map(|solution| judge(part, solution, stored, true));
    let complaint = match judged {
        Ok(judged) => match (judged.status, judged.complaint, judged.answer) {
            (Status::Ok, ..) => return Ok(Completion::Completed),
            (_, Some(complaint), _) => anyhow!(complaint),
            (_, None, _) if judged.is_unreadable => {
                return Ok(Completion::ignored_with("its letters cannot be read"));
            }
            (_, None, Ok(answer)) => anyhow!("got {answer}"),
            (_, None, Err(failure)) => failure.into(),
        },
        Err(failure) => explain(&failure, &input),
    };
    match &stored.suggested {
        Some(guess) if stored.expected.is_none() => {
            let reason = format!("{complaint}; {guess}, which may be wrong");
            Ok(Completion::ignored_with(terminal::harmless(reason)))
        }
        _ => Err(complaint),
    }
}

/// Solves one part on a large stack. If that `is_brief` and takes too long, it is left running.
fn solve(puzzle: &'static Entry, request: Request, is_brief: bool) -> Result<Solution, Failure> {
    let failure = |cause: &str| protocol::FailureKind::Other.saying(cause);
    let (done, waiting) = channel();
    let solving =
        worker::solver_thread().spawn(move || done.send(worker::answer(puzzle, &request)));
    solving.map_err(|error| failure(&format!("cannot start the solver: {error}")))?;
    let mut waited = Duration::ZERO;
    while !is_brief || waited < TIME_LIMIT {
        match waiting.recv_timeout(TICK) {
            Ok(reply) => {
                let solved: Solved = serde_json::from_slice(&reply?).expect("the worker wrote it");
                return Ok(solved.parts[0].clone());
            }
            Err(RecvTimeoutError::Timeout) => waited += TICK,
            Err(RecvTimeoutError::Disconnected) => return Err(failure("the parser panicked")),
        }
    }
    Err(failure(&format!("it took over {} s", TIME_LIMIT.as_secs())))
}
