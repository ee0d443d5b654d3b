//! Showing a long text a screen at a time.

use std::io::{IsTerminal, Write, stdout};
use std::process::{Command, Stdio};
use std::sync::Arc;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};
use signal_hook::consts;

/// With these flags, less shows styles, leaves the text on the screen, and skips paging a short one.
const LESS_FLAGS: &str = "-FRX";

/// What Ctrl-C and Ctrl-\ send to every program in the terminal.
const KEY_SIGNALS: &[i32] = &[
    consts::SIGINT,
    #[cfg(unix)]
    consts::SIGQUIT,
];

/// The width of the terminal in columns, or `None` if stdout is not one.
pub fn width() -> Option<usize> {
    stdout().is_terminal().then(|| console::Term::stdout().size().1.into())
}

/// Shows `text` in `PAGER`, else in less. If that cannot be started, the text is just printed.
pub fn page(text: &str) -> Result<()> {
    // The keys are meant for the pager. If they ended this program, the pager and the shell would both
    // read the terminal.
    for &signal in KEY_SIGNALS {
        signal_hook::flag::register(signal, Arc::default())?;
    }
    let pager = std::env::var("PAGER").unwrap_or_else(|_| format!("less {LESS_FLAGS}"));
    let mut words = pager.split_whitespace();
    let mut command = Command::new(words.next().unwrap_or_default());
    command.env("LESS", std::env::var_os("LESS").unwrap_or(LESS_FLAGS.into()));
    let Ok(mut child) = command.args(words).stdin(Stdio::piped()).spawn() else {
        return crate::terminal::print(text);
    };
    let is_plain = AutoStream::choice(&stdout()) == ColorChoice::Never;
    let text = if is_plain { anstream::adapter::strip_str(text).to_string() } else { text.into() };
    // The reader may quit before the end, which closes the pipe.
    let _ = writeln!(child.stdin.take().expect("it was piped"), "{text}");
    child.wait().map(drop).context("cannot wait for the pager")
}
