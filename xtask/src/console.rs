//! Results go to stdout, all else to stderr. Colour follows `NO_COLOR` and whether it is a terminal.

use std::fmt::Display;
use std::io::{ErrorKind, IsTerminal, Write, stderr};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};

pub const GOOD: Style = AnsiColor::Green.on_default();
pub const DOUBTFUL: Style = AnsiColor::Yellow.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const STRONG: Style = Style::new().bold();
pub const PLAIN: Style = Style::new();

/// Writes a line to stdout. A closed pipe only means that the reader has all that it wanted.
pub fn print(line: impl Display) -> Result<()> {
    match anstream::stdout().write_all(format!("{line}\n").as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to stdout"),
    }
}

/// Writes a line to stderr. If that fails there is nobody left to tell.
pub fn say(line: impl Display) {
    let _ = writeln!(anstream::stderr(), "{}", harmless(line));
}

pub fn warn(message: impl Display) {
    labelled(DOUBTFUL, "warning", message);
}

pub fn error(message: impl Display) {
    labelled(BAD, "error", message);
}

fn labelled(style: Style, label: &str, message: impl Display) {
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {}", harmless(message));
}

/// `text` with nothing left in it that a terminal would obey, but for line ends.
pub fn harmless(text: impl Display) -> String {
    text.to_string().replace(|c: char| c.is_control() && c != '\n', "\u{fffd}")
}

/// Runs `job`. If that takes over a second, shows what `status` says of it until it ends.
pub fn with_progress<T>(status: impl Fn(Duration) -> String + Send, job: impl FnOnce() -> T) -> T {
    let (done, waiting) = channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let (begun, rewrites) = (Instant::now(), stderr().is_terminal());
            let (mut pause, mut width) = (Duration::from_secs(1), 0);
            while waiting.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                let line = harmless(status(begun.elapsed()));
                if rewrites {
                    width = line.len().max(width);
                    let _ = write!(stderr(), "\r{line:width$}");
                    pause = Duration::from_millis(200);
                } else {
                    // A log wants few lines.
                    say(line);
                    pause *= 2;
                }
            }
            if width > 0 {
                let _ = write!(stderr(), "\r{:width$}\r", "");
            }
        });
        let _done = done;
        job()
    })
}
