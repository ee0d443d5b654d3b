//! A worker's process: it reads one order, does its job, and exits.

use std::io::{self, Write};
use std::process::exit;
use std::sync::OnceLock;
use std::time::Duration;

use protocol::{FailureKind, Message, Order, Request};
use sleigh::{Budget, Entry};

use crate::{Reply, panics};

const TIME_BETWEEN_REPORTS: Duration = Duration::from_millis(200);

/// What each message begins with. It is set only in a worker's own process.
static MARK: OnceLock<String> = OnceLock::new();

/// The size of a solver's stack. Memory is taken only for as much of it as is used.
pub const STACK_BYTES: usize = 512 << 20;

/// The settings of a thread for a solver. Its stack is enough for recursion over a million calls deep.
pub fn solver_thread() -> std::thread::Builder {
    std::thread::Builder::new().name("solver".into()).stack_size(STACK_BYTES)
}

/// Reads a request for one of `puzzles`, writes its `answer` to stdout, and exits.
pub fn main(puzzles: &[&Entry], answer: fn(&Entry, &Request) -> Reply) -> ! {
    if let Err(error) = work(puzzles, answer) {
        eprintln!("error: only Sleigh's commands can give a worker its job: {error}");
    }
    exit(2)
}

fn work(puzzles: &[&Entry], answer: fn(&Entry, &Request) -> Reply) -> io::Result<()> {
    let Order { mark, budget, request } = read_order()?;
    panics::watch();
    let budget = Budget::new(budget);
    budget.clone().apply_to_process();
    let mark = MARK.get_or_init(|| mark);
    // If this thread cannot start, the job still runs, without progress.
    let _ = std::thread::Builder::new().spawn(move || report_progress(&budget));
    let reply = match puzzles.iter().find(|puzzle| puzzle.name == request.puzzle) {
        Some(puzzle) => on_a_large_stack(&|| panics::contain(|| answer(puzzle, &request))),
        None => Err(FailureKind::Other.saying("there is no such puzzle")),
    };

    // The lock is kept to the end, so that no other thread can print into the reply.
    let mut stdout = io::stdout().lock();
    match reply {
        Ok(bytes) => {
            say(&mut stdout, mark, &Message::Done)?;
            stdout.write_all(&bytes)?;
        }
        Err(failure) => say(&mut stdout, mark, &Message::Failed(failure))?,
    }
    stdout.flush()?;
    exit(0)
}

fn read_order() -> io::Result<Order> {
    let path = std::env::args_os().nth(2);
    let sent = match &path {
        None => io::read_to_string(io::stdin())?,
        Some(path) => std::fs::read_to_string(path)?,
    };
    let (line, text) = sent.split_once('\n').unwrap_or((&sent, ""));
    let mut order: Order = serde_json::from_str(line)?;
    order.request.set_text(text);
    // The file holds a private input, so it must not outlast a command that is killed.
    path.map(std::fs::remove_file).transpose()?;
    Ok(order)
}

/// If the system has no room for such a stack, this thread does the job.
fn on_a_large_stack(job: &(dyn Fn() -> Reply + Sync)) -> Reply {
    std::thread::scope(|scope| match solver_thread().spawn_scoped(scope, job) {
        Ok(thread) => thread.join().expect("the job contains its panics"),
        Err(_) => job(),
    })
}

fn report_progress(budget: &Budget) {
    loop {
        std::thread::sleep(TIME_BETWEEN_REPORTS);
        tell(&Message::Progress(budget.progress().map(|(spent, unit)| format!("{spent} {unit}"))));
    }
}

/// Sends `message` if this process is a worker. That ends once the command has gone, since nobody
/// then wants the answer.
pub fn tell(message: &Message) {
    if MARK.get().is_some_and(|mark| say(&mut io::stdout().lock(), mark, message).is_err()) {
        exit(1);
    }
}

fn say(stdout: &mut io::StdoutLock, mark: &str, message: &Message) -> io::Result<()> {
    writeln!(stdout, "{mark}{}", String::from_utf8_lossy(&serde_json::to_vec(message)?))
}
