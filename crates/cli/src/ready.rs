//! A puzzle that has been built, as far as it compiles, and can be given jobs.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use game::Listing;
use itertools::Itertools;
use sleigh::Date;
use store::Input;
use worker::jobs::{Describe, Settings};
use worker::{Failure, Job, Worker};

use crate::arguments::WrongCall;
use crate::puzzles::Listed;

#[derive(Clone)]
pub struct Ready {
    pub name: String,
    pub date: Date,
    /// Its worker and what it says of itself, or why it cannot run.
    pub built: Result<(Worker, Listing), Failure>,
    budget: Option<u64>,
    /// When its jobs began, and how long all of them together may take.
    pub time_limit: Option<(Instant, Duration)>,
    /// A job is stopped once this is set, because a file has been saved since the build.
    pub is_outdated: Arc<AtomicBool>,
}

impl Ready {
    /// `program` is `None` if the puzzle does not compile.
    pub fn new(
        Listed { name, date }: Listed,
        program: Option<PathBuf>,
        budget: Option<u64>,
    ) -> Self {
        let built = || {
            let broken =
                || Failure::Other(format!("{name} does not compile; see Cargo's message above"));
            let worker = Worker { program: program.ok_or_else(broken)?, puzzle: name.into() };
            let (about, _) = worker.ask(Describe, "", None, |_| Ok(()))?;
            if about.date != date.to_string() {
                let own = &about.date;
                return Err(Failure::Other(format!(
                    "{name} is {own} in its code, but {date} in its Cargo.toml"
                )));
            }
            Ok((worker, about))
        };
        Self {
            name: name.into(),
            date,
            built: built(),
            budget,
            time_limit: None,
            is_outdated: Arc::default(),
        }
    }

    /// Its title, or its crate's name if it cannot run.
    pub fn title(&self) -> &str {
        self.built.as_ref().map_or(&self.name, |(_, about)| &about.title)
    }

    /// Runs `job` on `text` under the user's budget, and shows its progress if it takes long.
    pub fn ask<J: Job>(&self, job: J, text: &str) -> Result<J::Reply, Failure> {
        Ok(self.ask_for_bytes(job, text)?.0)
    }

    /// Like [`ask`](Self::ask), for a job that also gives bytes.
    pub fn ask_for_bytes<J: Job>(
        &self,
        job: J,
        text: &str,
    ) -> Result<(J::Reply, Vec<u8>), Failure> {
        let (worker, _) = self.built.as_ref().map_err(Clone::clone)?;
        let so_far = Mutex::new(String::new());
        let so_far = || so_far.lock().expect("nothing panics while it holds this");
        let status =
            |time: Duration| format!("{}: working for {} s{}", self.name, time.as_secs(), so_far());
        let progress = |work: Option<String>| {
            work.into_iter().for_each(|work| *so_far() = format!(", {work} so far"));
            self.reason_to_stop().map_or(Ok(()), |why| Err(Failure::Stopped(why)))
        };
        terminal::with_progress(status, || worker.ask(job, text, self.budget, progress))
    }

    fn reason_to_stop(&self) -> Option<String> {
        let limit = self.time_limit.filter(|&(begun, limit)| begun.elapsed() > limit);
        let too_slow = limit.map(|(_, limit)| format!("it took over {} s", limit.as_secs()));
        too_slow
            .or_else(|| self.is_outdated.load(Ordering::Relaxed).then(|| "a file was saved".into()))
    }

    /// Refuses `--set` flags that name no parameter of this puzzle.
    pub fn check(&self, set: &Settings) -> Result<()> {
        if !set.is_empty() && self.built.is_ok() {
            self.values(set).map_err(|error| WrongCall(error.to_string()))?;
        }
        Ok(())
    }

    /// Every parameter of this puzzle, with its value under `settings`.
    pub fn values(&self, settings: &Settings) -> Result<Settings> {
        let mut values = self.built.as_ref().map_err(Clone::clone)?.1.parameters.clone();
        for (name, value) in settings {
            let Some(index) = values.iter().position(|(known, _)| *known == name.replace('_', "-"))
            else {
                let known = values.iter().map(|(known, _)| known).join(", ");
                let known = if known.is_empty() { "none" } else { &known };
                bail!("{} has no parameter `{name}`; it has {known}", self.name);
            };
            values[index].1 = *value;
        }
        Ok(values)
    }

    /// The parameters that this puzzle declares for `input`, which it does for its examples.
    pub fn declared_for(&self, input: &Input) -> Settings {
        match &self.built {
            Ok((_, about)) if input.is_example() => about.page_parameters.clone(),
            _ => Vec::new(),
        }
    }
}
