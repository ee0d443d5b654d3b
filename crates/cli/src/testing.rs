//! The tests of a crate that `new` made: one for each part of each stored example and input, and
//! of each case in the crate's `tests/cases`.
//!
//! The puzzle runs in the test's own process, and not in a worker, so that a debugger can stop in it.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use anyhow::{Result, anyhow};
use clap::{ArgAction, CommandFactory, FromArgMatches};
use itertools::Itertools;
use libtest_mimic::{Arguments, Completion, Trial};
use protocol::{Failure, Job, Part, Request, Solution, Solved};
use sleigh::Entry;
use walkdir::WalkDir;

use crate::examples::TIME_LIMIT;
use crate::explain::explain;
use crate::judge::{Status, judge};
use crate::parameters;
use crate::store::{Folder, Input, is_dismissed};
use crate::terminal;
use crate::workspace::{Workspace, manifest};

/// A wait is counted in many short ones. So the time for which a debugger holds the process hardly counts.
const TICK: Duration = Duration::from_millis(10);

/// Tests `puzzle` on every example, input and committed case that is stored with answers. Call it from
/// the `main` of a test that has `harness = false`.
pub fn test(puzzle: &'static Entry) -> ExitCode {
    run(puzzle).unwrap_or_else(|error| {
        terminal::error(format_args!("{error:#}"));
        ExitCode::FAILURE
    })
}

fn run(puzzle: &'static Entry) -> Result<ExitCode> {
    // Rust's own harness takes this spelling and several filters, and libtest-mimic does not.
    let matches = Arguments::command()
        .mut_arg("nocapture", |flag| flag.alias("no-capture"))
        .mut_arg("filter", |filter| filter.action(ArgAction::Append))
        .get_matches();
    let arguments = Arguments::from_arg_matches(&matches)?;
    let filters = matches.get_many::<String>("filter").unwrap_or_default();
    let with = |filter: &String| Arguments { filter: Some(filter.clone()), ..arguments.clone() };
    let choices = filters.map(with).chain([arguments.clone()]).collect_vec();

    // nextest learns from the list which tests to skip. In a run, a test says itself why it is ignored.
    let trials = trials(puzzle, arguments.list || arguments.ignored)?;
    let is_unwanted = |trial: &&Trial| choices.iter().all(|choice| choice.is_filtered_out(trial));
    let skip = trials.iter().filter(is_unwanted).map(|trial| trial.name().into()).collect();
    let arguments = Arguments { filter: None, exact: true, skip, ..arguments };
    Ok(libtest_mimic::run(&arguments, trials).exit_code())
}

/// If it `marks_ignored`, the tests that have no answer to check get that mark.
fn trials(puzzle: &'static Entry, marks_ignored: bool) -> Result<Vec<Trial>> {
    // Cargo starts a test in its crate, but `SLEIGH_INPUTS` may be relative to the workspace.
    let (start, root) = (std::env::current_dir()?, Workspace::find().map(|found| found.root));
    root.as_ref().map(std::env::set_current_dir).transpose()?;
    let own_folder = start.strip_prefix(std::env::current_dir()?).unwrap_or(&start);
    warn_of_unit_tests(own_folder);
    let (folder, date) = (Folder::locate(None, root.as_deref(), Vec::new())?, puzzle.date);
    let stored = folder.inputs()?.into_iter().filter(|(day, _)| *day == date).map(|(_, path)| path);
    // These two are listed even if they are missing, so that it shows what is not tested.
    let stored = stored.chain([folder.example(date, 1), folder.own(date)]);
    let named = |path: PathBuf| (path.file_stem().unwrap_or_default().display().to_string(), path);

    let mut trials = Vec::new();
    for (name, path) in stored.map(named).chain(cases(&own_folder.join("tests"))?).sorted().dedup()
    {
        for &part in date.parts() {
            let (is_ignored, path) = (marks_ignored && lacks_answer(&path, part), path.clone());
            let run =
                move || check(puzzle, path, part).map_err(|error| format!("{error:#}").into());
            let trial = Trial::ignorable_test(format!("{name}::part{}", part.number()), run);
            trials.push(trial.with_ignored_flag(is_ignored));
        }
    }
    Ok(trials)
}

/// The name and the input of each case under `tests`, even if one of its two files is missing.
fn cases(tests: &Path) -> Result<Vec<(String, PathBuf)>> {
    let (folder, mut cases) = (tests.join("cases"), Vec::new());
    for entry in WalkDir::new(&folder).follow_links(true).into_iter().filter(|_| folder.exists()) {
        let path = entry?.into_path();
        if path.extension().is_some_and(|ending| ending == "txt" || ending == "toml") {
            let name = path.strip_prefix(tests)?.with_extension("");
            cases.push((name.iter().map(OsStr::display).join("::"), path.with_extension("txt")));
        }
    }
    Ok(cases)
}

/// A crate from `new` builds no unit tests, so one that the user adds would be skipped in silence.
fn warn_of_unit_tests(folder: &Path) {
    let path = folder.join("Cargo.toml");
    let is_on = manifest(&path).ok().and_then(|own| own.get("lib")?.get("test")?.as_bool());
    let mut files = WalkDir::new(folder.join("src")).into_iter().flatten();
    let has_test =
        |path: &Path| std::fs::read_to_string(path).is_ok_and(|code| code.contains("#[test]"));
    if is_on == Some(false) && files.any(|file| has_test(file.path())) {
        terminal::warn(format_args!(
            "to run the #[test] functions in src/, delete `test = false` in {}",
            path.display()
        ));
    }
}

/// Whether there is plainly no answer that `part` must give. A damaged file is left for the test to report.
fn lacks_answer(path: &Path, part: Part) -> bool {
    let input = Input::Stored(path.into());
    let known = || input.known(&input.text()?);
    !path.exists()
        || is_dismissed(path)
        || known().is_ok_and(|known| known.of(part).expected.is_none())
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
