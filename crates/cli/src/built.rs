//! A puzzle that has been built, as far as it compiles, and can be given jobs.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::Result;
use protocol::{Date, Failure, FailureKind, Job, Listing, Request, Settings, Solution};
use serde::de::DeserializeOwned;

use crate::arguments::WrongCall;
use crate::process::{Progress, Setup};
use crate::puzzles::Listed;
use crate::{process, terminal};

#[derive(Clone)]
pub struct BuiltPuzzle {
    pub name: String,
    pub date: Date,
    /// Its worker's program and what it says of itself, or why it cannot run.
    pub built: Result<(PathBuf, Listing), Failure>,
    pub setup: Setup,
    /// When its jobs began, and how long all of them together may take.
    pub time_limit: Option<(Instant, Duration)>,
    /// A job is stopped once this is set, because a file has been saved since the build.
    pub is_outdated: Arc<AtomicBool>,
}

impl BuiltPuzzle {
    /// `program` is `None` if the puzzle does not compile.
    pub fn new(listed: &Listed, program: Option<PathBuf>, budget: Option<u64>) -> Self {
        Self {
            name: listed.name.clone(),
            date: listed.date,
            built: introduce(listed, program),
            setup: Setup { budget, shares_stdin: false },
            time_limit: None,
            is_outdated: Arc::default(),
        }
    }

    /// Its title, or its crate's name if it cannot run.
    pub fn title(&self) -> &str {
        self.built.as_ref().map_or(&self.name, |(_, listing)| &listing.title)
    }

    /// Runs `job` on `text` under the user's budget, and shows its progress if it takes long.
    pub fn ask<T: DeserializeOwned>(
        &self,
        job: Job,
        text: &str,
        settings: &Settings,
    ) -> Result<T, Failure> {
        Ok(self.ask_for_bytes(job, text, settings)?.0)
    }

    /// Like [`ask`](Self::ask), for a job whose reply goes on with bytes.
    pub fn ask_for_bytes<T: DeserializeOwned>(
        &self,
        job: Job,
        text: &str,
        settings: &Settings,
    ) -> Result<(T, Vec<u8>), Failure> {
        self.ask_and_listen(job, text, settings, &|_| {})
    }

    /// The same, and `on_part1` is called if part 1 is solved before part 2 begins.
    pub fn ask_and_listen<T: DeserializeOwned>(
        &self,
        job: Job,
        text: &str,
        settings: &Settings,
        on_part1: &dyn Fn(Solution),
    ) -> Result<(T, Vec<u8>), Failure> {
        let (program, _) = self.built.as_ref().map_err(Clone::clone)?;
        let so_far = Mutex::new(Some(String::new()));
        let so_far = || so_far.lock().expect("nothing panics while it holds this");
        let status = |time: Duration| match &*so_far() {
            Some(work) => format!("{}: working for {} s{work}", self.name, time.as_secs()),
            None => String::new(),
        };
        let shares_stdin = self.setup.shares_stdin && !text.is_empty();
        let progress = |Progress { work, has_printed, part1 }| {
            part1.into_iter().for_each(on_part1);
            // The solver may be waiting for the user to type, whom a status line would disturb.
            if shares_stdin && has_printed {
                *so_far() = None;
            } else if let Some(work) = work {
                *so_far() = Some(format!(", {work} so far"));
            }
            self.reason_to_stop()
        };
        let request = request(&self.name, job, settings);
        read(terminal::with_progress(status, || {
            process::ask(program, request, text, Setup { shares_stdin, ..self.setup }, progress)
        })?)
    }

    fn reason_to_stop(&self) -> Option<String> {
        if let Some((begun, limit)) = self.time_limit
            && begun.elapsed() > limit
        {
            return Some(format!("it took over {} s", limit.as_secs()));
        }
        self.is_outdated.load(Ordering::Relaxed).then(|| "a file was saved".into())
    }

    /// Refuses `--set` flags that name no parameter of this puzzle.
    pub fn check(&self, set: &Settings) -> Result<()> {
        if self.built.is_ok() {
            self.values(set).map_err(|failure| WrongCall(failure.message))?;
        }
        Ok(())
    }

    /// Every parameter of this puzzle, with its value under `settings`.
    pub fn values(&self, settings: &Settings) -> Result<Settings, Failure> {
        if settings.is_empty() {
            return Ok(self.defaults().to_vec());
        }
        Ok(self.ask::<Listing>(Job::Describe {}, "", settings)?.parameters)
    }

    /// Every parameter of this puzzle, with its default.
    pub fn defaults(&self) -> &[(String, i64)] {
        self.built.as_ref().map_or(&[], |(_, listing)| &listing.parameters)
    }

    /// What it says of itself.
    pub fn listing(&self) -> Result<&Listing, Failure> {
        self.built.as_ref().map(|(_, listing)| listing).map_err(Clone::clone)
    }
}

/// Asks a puzzle's `program` what it says of itself, and checks that against its manifest.
fn introduce(
    Listed { name, date, .. }: &Listed,
    program: Option<PathBuf>,
) -> Result<(PathBuf, Listing), Failure> {
    let broken = format!("{name} does not compile; see Cargo's message above");
    let program = program.ok_or(FailureKind::Other.saying(broken))?;
    let request = request(name, Job::Describe {}, &Vec::new());
    let (listing, _): (Listing, _) =
        read(process::ask(&program, request, "", Setup::default(), |_| None)?)?;
    if listing.date != date.to_string() {
        let own = &listing.date;
        return Err(FailureKind::Other
            .saying(format!("{name} is {own} in its code, but {date} in its Cargo.toml")));
    }
    Ok((program, listing))
}

fn request(puzzle: &str, job: Job, settings: &Settings) -> Request {
    Request {
        puzzle: puzzle.into(),
        text: String::new(),
        parameters: settings.clone(),
        job,
        max_bytes: None,
    }
}

/// The JSON at the start of a reply, and the bytes after it.
fn read<T: DeserializeOwned>(mut reply: Vec<u8>) -> Result<(T, Vec<u8>), Failure> {
    let mut values = serde_json::Deserializer::from_slice(&reply).into_iter();
    let value = values.next().and_then(Result::ok);
    let value = value.ok_or_else(|| FailureKind::Crash.saying("the solver's reply is damaged"))?;
    let end = values.byte_offset();
    Ok((value, reply.split_off(end)))
}
