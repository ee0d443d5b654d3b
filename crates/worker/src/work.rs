//! The worker's side: read one job, do it, and exit.

use std::io::{self, BufRead, Write};
use std::process::exit;
use std::time::Duration;

use serde::Serialize;
use sleigh::{Budget, Entry};

use crate::jobs::{Bench, Describe, Generate, Play, Render, Routes, Solve};
use crate::{FLAG, Job, Message, Order, panics};

const TIME_BETWEEN_REPORTS: Duration = Duration::from_millis(200);

/// Whether this process was started as a worker.
pub fn is_called() -> bool {
    std::env::args_os().nth(1).is_some_and(|argument| argument == FLAG)
}

/// Does the job that this process was started for, with one of `puzzles`, and exits.
pub fn main(puzzles: &[&Entry]) -> ! {
    let arguments: Vec<_> = std::env::args().collect();
    let [_, _, name, job] = &arguments[..] else {
        give_up("only Sleigh's commands start a worker")
    };
    let puzzle = puzzles.iter().find(|puzzle| puzzle.name == name);
    let puzzle = puzzle.unwrap_or_else(|| give_up(format!("this program does not have {name}")));
    let failed = match job.as_str() {
        Bench::NAME => work::<Bench>(puzzle),
        Describe::NAME => work::<Describe>(puzzle),
        Generate::NAME => work::<Generate>(puzzle),
        Play::NAME => work::<Play>(puzzle),
        Render::NAME => work::<Render>(puzzle),
        Routes::NAME => work::<Routes>(puzzle),
        Solve::NAME => work::<Solve>(puzzle),
        _ => give_up(format!("there is no job called {job}")),
    };
    let Err(error) = failed;
    give_up(error)
}

fn give_up(cause: impl std::fmt::Display) -> ! {
    eprintln!("error: {cause}");
    exit(2)
}

fn work<J: Job>(puzzle: &Entry) -> io::Result<std::convert::Infallible> {
    let mut line = String::new();
    io::stdin().lock().read_line(&mut line)?;
    let Order::<J> { mark, budget, job } = serde_json::from_str(&line)?;
    let text = io::read_to_string(io::stdin())?;

    let budget = Budget::new(budget);
    budget.install();
    panics::watch();
    let own_mark = mark.clone();
    // If this thread cannot start, the job still runs, without progress.
    let _ = std::thread::Builder::new().spawn(move || report_progress(&own_mark, &budget));

    let mut bytes = Vec::new();
    let reply = panics::contain(|| job.run(puzzle, &text, &mut bytes));
    // The lock is kept to the end, so that no other thread can print into the bytes.
    let mut stdout = io::stdout().lock();
    say(&mut stdout, &mark, &Message::Done(reply.map_err(Into::into)))?;
    stdout.write_all(&bytes)?;
    stdout.flush()?;
    exit(0)
}

/// Also ends the process once the command has gone, since nobody then wants the answer.
fn report_progress(mark: &str, budget: &Budget) {
    loop {
        std::thread::sleep(TIME_BETWEEN_REPORTS);
        let work = budget.progress().map(|(spent, unit)| format!("{spent} {unit}"));
        if say(&mut io::stdout().lock(), mark, &Message::<()>::Progress(work)).is_err() {
            exit(1);
        }
    }
}

fn say(stdout: &mut impl Write, mark: &str, message: &Message<impl Serialize>) -> io::Result<()> {
    writeln!(stdout, "{mark}{}", serde_json::to_string(message)?)
}
