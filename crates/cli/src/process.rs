//! The command's side of the [`protocol`]: start a worker, and read what it says.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use protocol::{Failure, FailureKind, Message, Order, Request, Solution, WORKER_FLAG};
use tempfile::{NamedTempFile, TempPath};

/// How a worker is run.
#[derive(Clone, Copy, Default)]
pub struct Setup {
    pub budget: Option<u64>,
    /// Whether the solver may read the user's stdin.
    pub shares_stdin: bool,
}

/// What is heard of a worker several times a second.
pub struct Progress {
    /// How much work is done, if the solver counts it.
    pub work: Option<String>,
    /// Whether the solver has printed anything.
    pub has_printed: bool,
    /// The solution of part 1, if that has just come and part 2 is still to be solved.
    pub part1: Option<Solution>,
}

/// Sends `request` and its `text` to a new process of `program`, and gives the reply's bytes.
/// `progress` may give a reason to stop.
pub fn ask(
    program: &Path,
    request: Request,
    text: &str,
    Setup { budget, shares_stdin }: Setup,
    progress: impl FnMut(Progress) -> Option<String>,
) -> Result<Vec<u8>, Failure> {
    let cannot_run =
        |error| FailureKind::Other.saying(format!("cannot run {}: {error}", program.display()));
    let random = format!("{:016x}", RandomState::new().hash_one(()));
    let order = Order { mark: format!("[worker {random}]"), budget, request };
    let sent = serde_json::to_string(&order).expect("an order is plain data") + "\n" + text;

    let mut command = Command::new(program);
    command.arg(WORKER_FLAG).stdout(Stdio::piped());
    // Few solvers read stdin, so a full disk must not keep the others from running.
    let file = shares_stdin.then(|| write_private(&sent).ok()).flatten();
    match &file {
        Some(file) => command.arg(file),
        None => command.stdin(Stdio::piped()),
    };
    let mut child = command.spawn().map_err(cannot_run)?;
    let reply = converse(&mut child, &sent, &order.mark, progress);
    let status = child.wait().map_err(cannot_run)?;
    reply.unwrap_or_else(|_| {
        Err(FailureKind::Crash.saying(format!(
            "the solver ended before it answered ({status}); it may have run out of memory or stack"
        )))
    })
}

/// A temporary file that holds `text`, and that only its owner can read.
fn write_private(text: &str) -> io::Result<TempPath> {
    let mut file = NamedTempFile::with_prefix("sleigh-order-")?;
    file.write_all(text.as_bytes())?;
    Ok(file.into_temp_path())
}

/// Sends the order unless it is in a file, and reads up to the reply. An error means that the worker has gone.
fn converse(
    child: &mut Child,
    order: &str,
    mark: &str,
    mut progress: impl FnMut(Progress) -> Option<String>,
) -> io::Result<Result<Vec<u8>, Failure>> {
    if let Some(mut stdin) = child.stdin.take() {
        stdin.write_all(order.as_bytes())?;
    }

    let mut stdout = BufReader::new(child.stdout.take().expect("it was piped"));
    let (mark, mut line, mut has_printed) = (mark.as_bytes(), Vec::new(), false);
    while stdout.read_until(b'\n', &mut line)? > 0 {
        // The solver may have left a line unfinished, so a message can begin anywhere in it.
        let marked = line.windows(mark.len()).position(|bytes| bytes == mark);
        let (printed, message) = line.split_at(marked.unwrap_or(line.len()));
        let _ = io::stderr().write_all(printed);
        has_printed |= !printed.is_empty();
        let message = message.strip_prefix(mark).map(serde_json::from_slice).transpose()?;
        if !matches!(message, None | Some(Message::Progress(_))) && !printed.is_empty() {
            let _ = writeln!(io::stderr());
        }
        let reason_to_stop = match message {
            Some(Message::Progress(work)) => progress(Progress { work, has_printed, part1: None }),
            Some(Message::Part1(part1)) => {
                progress(Progress { work: None, has_printed, part1: Some(part1) })
            }
            Some(Message::Done) => {
                let mut reply = Vec::new();
                stdout.read_to_end(&mut reply)?;
                return Ok(Ok(reply));
            }
            Some(Message::Failed(failure)) => return Ok(Err(failure)),
            None => None,
        };
        if let Some(reason) = reason_to_stop {
            child.kill()?;
            let message = format!("the solver was stopped, because {reason}");
            return Ok(Err(FailureKind::Stopped.saying(message)));
        }
        line.clear();
    }
    Err(io::ErrorKind::UnexpectedEof.into())
}
