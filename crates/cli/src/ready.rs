//! A puzzle that has been built, as far as it compiles, and can be given jobs.

use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::Result;
use sleigh::Date;
use worker::jobs::{About, Describe, Settings, Values};
use worker::{Failure, Job, Worker};

use crate::arguments::WrongCall;
use crate::puzzles::Listed;

pub struct Ready {
    pub name: String,
    pub date: Date,
    /// Its worker and what it says of itself, or why it cannot run.
    pub built: Result<(Worker, About), Failure>,
    budget: Option<u64>,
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
            let (about, _) = worker.ask(Describe, "", None, drop)?;
            if about.date != date.to_string() {
                let own = &about.date;
                return Err(Failure::Other(format!(
                    "{name} is {own} in its code, but {date} in its Cargo.toml"
                )));
            }
            Ok((worker, about))
        };
        Self { name: name.into(), date, built: built(), budget }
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
        let progress = |work| *so_far() = format!(", {work} so far");
        terminal::with_progress(status, || worker.ask(job, text, self.budget, progress))
    }

    /// Refuses `--set` flags that name no parameter of this puzzle.
    pub fn check(&self, set: &Settings) -> Result<()> {
        if !set.is_empty() && self.built.is_ok() {
            self.ask(Values(set.clone()), "").map_err(|failure| WrongCall(failure.to_string()))?;
        }
        Ok(())
    }
}
