//! The command's side of the [`protocol`]: start a worker, and read what it says.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use protocol::{Failure, FailureKind, Message, Order, Request, WORKER_FLAG};

/// Sends `request` and its `text` to a new process of `program`, and gives the reply's bytes. Several
/// times a second, `progress` hears how much work is done, and may give a reason to stop.
pub fn ask(
    program: &Path,
    request: Request,
    text: &str,
    budget: Option<u64>,
    progress: impl FnMut(Option<String>) -> Option<String>,
) -> Result<Vec<u8>, Failure> {
    let cannot_run =
        |error| FailureKind::Other.saying(format!("cannot run {}: {error}", program.display()));
    let mut command = Command::new(program);
    command.arg(WORKER_FLAG).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().map_err(cannot_run)?;
    let mark = format!("[worker {:016x}]", RandomState::new().hash_one(()));
    let reply = converse(&mut child, &Order { mark, budget, request }, text, progress);
    let status = child.wait().map_err(cannot_run)?;
    reply.unwrap_or_else(|_| {
        Err(FailureKind::Crash.saying(format!(
            "the solver ended before it answered ({status}); it may have run out of memory or stack"
        )))
    })
}

/// Sends the order, and reads up to the reply. An error means that the worker has gone.
fn converse(
    child: &mut Child,
    order: &Order,
    text: &str,
    mut progress: impl FnMut(Option<String>) -> Option<String>,
) -> io::Result<Result<Vec<u8>, Failure>> {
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
        let message = message.strip_prefix(mark).map(serde_json::from_slice).transpose()?;
        if matches!(message, Some(Message::Done | Message::Failed(_))) && !printed.is_empty() {
            let _ = writeln!(io::stderr());
        }
        match message {
            Some(Message::Progress(work)) => {
                if let Some(reason) = progress(work) {
                    child.kill()?;
                    let message = format!("the solver was stopped, because {reason}");
                    return Ok(Err(FailureKind::Stopped.saying(message)));
                }
            }
            Some(Message::Done) => {
                let mut reply = Vec::new();
                stdout.read_to_end(&mut reply)?;
                return Ok(Ok(reply));
            }
            Some(Message::Failed(failure)) => return Ok(Err(failure)),
            None => {}
        }
        line.clear();
    }
    Err(io::ErrorKind::UnexpectedEof.into())
}
