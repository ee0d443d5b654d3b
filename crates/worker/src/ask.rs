//! The command's side: start a worker, and read what it says.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use crate::{FLAG, Failure, Job, Message, Order};

/// A job's reply, and the bytes that came with it.
type Answer<J> = Result<(<J as Job>::Reply, Vec<u8>), Failure>;

/// A program that has a puzzle's code, and calls [`main`](crate::main).
#[derive(Clone)]
pub struct Worker {
    /// The program's file.
    pub program: PathBuf,
    /// The name of the puzzle's crate.
    pub puzzle: String,
}

impl Worker {
    /// Runs `job` on `text` in a new process. `budget` replaces the solver's own limit. Several
    /// times a second, `progress` hears how much work is done, and may stop the job with a failure.
    ///
    /// # Errors
    /// If the job fails, or the process cannot be started or ends without a reply.
    pub fn ask<J: Job>(
        &self,
        job: J,
        text: &str,
        budget: Option<u64>,
        progress: impl FnMut(Option<String>) -> Result<(), Failure>,
    ) -> Answer<J> {
        let mut command = Command::new(&self.program);
        command.args([FLAG, &self.puzzle, J::NAME]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let cannot_run =
            |error| Failure::Other(format!("cannot run {}: {error}", self.program.display()));
        let mut child = command.spawn().map_err(cannot_run)?;
        let mark = format!("[worker {:016x}]", RandomState::new().hash_one(()));
        let answer = converse(&mut child, &Order { mark, budget, job }, text, progress);
        let status = child.wait().map_err(cannot_run)?;
        answer.unwrap_or_else(|_| Err(Failure::Crash(status.to_string())))
    }
}

/// Sends the order, and reads up to the reply. An error means that the worker has gone.
fn converse<J: Job>(
    child: &mut Child,
    order: &Order<J>,
    text: &str,
    mut progress: impl FnMut(Option<String>) -> Result<(), Failure>,
) -> io::Result<Answer<J>> {
    let mut stdin = child.stdin.take().expect("it was piped");
    stdin.write_all((serde_json::to_string(order)? + "\n").as_bytes())?;
    stdin.write_all(text.as_bytes())?;
    drop(stdin);

    let mut stdout = BufReader::new(child.stdout.take().expect("it was piped"));
    let (mark, mut line) = (order.mark.as_bytes(), Vec::new());
    while stdout.read_until(b'\n', &mut line)? > 0 {
        // The solver may have left a line unfinished, so a message can begin anywhere in it.
        let marked = line.windows(mark.len()).position(|bytes| bytes == mark);
        let (printed, message) = line.split_at(marked.unwrap_or(line.len()));
        let _ = io::stderr().write_all(printed);
        match message.strip_prefix(mark).map(serde_json::from_slice).transpose()? {
            Some(Message::Progress(work)) => {
                if let Err(failure) = progress(work) {
                    child.kill()?;
                    return Ok(Err(failure));
                }
            }
            Some(Message::Done(reply)) => {
                if !printed.is_empty() {
                    let _ = writeln!(io::stderr());
                }
                let mut bytes = Vec::new();
                stdout.read_to_end(&mut bytes)?;
                return Ok(reply.map(|reply| (reply, bytes)));
            }
            None => {}
        }
        line.clear();
    }
    Err(io::ErrorKind::UnexpectedEof.into())
}
