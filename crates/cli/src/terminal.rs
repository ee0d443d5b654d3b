//! Results go to stdout, all else to stderr. Colour follows `NO_COLOR` and whether it is a terminal.

mod buffered;
#[cfg(feature = "site")]
mod pager;
mod table;
mod text;

use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::sync::LazyLock;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use anstyle::AnsiColor;
use anyhow::{Context, Result};
use indicatif::{MultiProgress, ProgressBar, ProgressStyle};

pub use anstyle::Style;
pub use buffered::Buffered;
#[cfg(feature = "site")]
pub use pager::{page, width};
pub use table::{Cell, cell, table};
use text::is_harmful;
pub use text::{harmless, in_markdown};

/// The style of a success.
pub const GOOD: Style = AnsiColor::Green.on_default();
/// The style of something that is not checked or not done.
pub const DOUBTFUL: Style = AnsiColor::Yellow.on_default();
/// The style of a failure.
pub const BAD: Style = AnsiColor::Red.on_default().bold();
/// The style of a heading.
pub const STRONG: Style = Style::new().bold();

/// Writes a line to stdout. A closed pipe only means that the reader has all that it wanted.
pub fn print(line: impl Display) -> Result<()> {
    match anstream::stdout().write_all(format!("{line}\n").as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to stdout"),
    }
}

/// Writes a line of JSON to stdout. JSON lets some control characters stand, so this escapes them.
pub fn print_json(json: impl Display) -> Result<()> {
    let escape = |c| if is_harmful(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    print(json.to_string().chars().map(escape).collect::<String>())
}

/// Writes a line to stderr.
pub fn say(line: impl Display) {
    buffered::emit(harmless(line));
}

/// Writes a warning to stderr.
pub fn warn(message: impl Display) {
    labelled(DOUBTFUL, "warning", message);
}

/// Writes an error to stderr.
pub fn error(message: impl Display) {
    labelled(BAD, "error", message);
}

fn labelled(style: Style, label: &str, message: impl Display) {
    buffered::emit(format!("{style}{label}:{style:#} {}", harmless(message)));
}

/// Jobs that run side by side each get a line.
static SPINNERS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// Lets `job` print without running into a line of progress.
pub fn above_progress<T>(job: impl FnOnce() -> T) -> T {
    SPINNERS.suspend(job)
}

/// Runs `job`. If that takes over a second, shows what `status` says of it until it ends, or
/// until `status` says nothing.
pub fn with_progress<T>(status: impl Fn(Duration) -> String + Send, job: impl FnOnce() -> T) -> T {
    let (done, waiting) = channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let (begun, mut pause) = (Instant::now(), Duration::from_secs(1));
            let style = ProgressStyle::with_template("{spinner} {wide_msg}").expect("it is valid");
            let spinner = SPINNERS.add(ProgressBar::new_spinner().with_style(style));
            while waiting.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                let line = harmless(status(begun.elapsed()));
                if line.is_empty() {
                    break;
                } else if spinner.is_hidden() {
                    // This is no terminal but perhaps a log, so lines come ever more seldom.
                    say(line);
                    pause *= 2;
                } else {
                    spinner.set_message(line);
                    spinner.tick();
                    pause = Duration::from_millis(200);
                }
            }
        });
        let _done = done;
        job()
    })
}

/// How the user starts this program, followed by `arguments`. Messages name a next step with it.
pub fn command(arguments: impl Display) -> String {
    let program = if std::env::var_os("CARGO").is_some() { "cargo xtask" } else { "sleigh" };
    format!("`{program} {arguments}`")
}
