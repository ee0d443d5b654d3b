//! An input to solve, wherever it comes from.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};

use crate::store::junk::asks_to_log_in;
use crate::store::paths::is_example;
use crate::store::{AnswersFile, Known, NotText, read_optional, read_text};
use crate::terminal;

/// A generated input with its answers, which serves when the inputs folder has none.
#[derive(Clone)]
pub struct Sample {
    /// The input.
    pub text: String,
    /// The text of its answers file.
    pub answers: String,
}

/// An input to solve.
#[derive(Clone)]
pub enum Input {
    /// In the inputs folder, perhaps with an answers file beside it.
    Stored(PathBuf),
    /// A sample from outside the inputs folder.
    BuiltIn(Sample),
    /// Named with `--input`. Of its answers file, only the parameters count.
    Named(PathBuf),
    /// Piped in. It has no answers.
    Stdin,
}

impl Input {
    pub(crate) fn named(path: PathBuf) -> Self {
        if path.as_os_str() == "-" { Self::Stdin } else { Self::Named(path) }
    }

    /// Its name in messages.
    pub fn label(&self) -> String {
        match self {
            Self::Stored(path) | Self::Named(path) => path.display().to_string(),
            Self::BuiltIn(_) => "built-in sample".into(),
            Self::Stdin => "stdin".into(),
        }
    }

    /// Reads it. Stdin can be read only once.
    pub fn text(&self) -> Result<String> {
        let text = self.read().map_err(|error| match error.downcast_ref() {
            Some(NotText { line, column }) => {
                anyhow!(
                    "{}:{line}:{column}: this is not valid text; save it as UTF-8",
                    self.label()
                )
            }
            None => error,
        })?;
        ensure!(
            !asks_to_log_in(&text),
            "{} holds the site's request to log in, and no input; {} downloads it again",
            self.label(),
            terminal::command("fetch")
        );
        Ok(text)
    }

    fn read(&self) -> Result<String> {
        match self {
            Self::Stored(path) | Self::Named(path) => read_optional(path)?
                .with_context(|| format!("cannot read {}: no such file", path.display())),
            Self::BuiltIn(sample) => Ok(sample.text.clone()),
            Self::Stdin => read_text(std::io::stdin()).context("cannot read stdin"),
        }
    }

    /// Where its parameters can be stored, if it is a file.
    pub fn answers_path(&self) -> Option<PathBuf> {
        let (Self::Stored(path) | Self::Named(path)) = self else { return None };
        Some(path.with_extension("toml")).filter(|answers| answers != path)
    }

    /// Whether it is one of a day's examples.
    pub fn is_example(&self) -> bool {
        matches!(self, Self::Stored(path) | Self::Named(path) if is_example(path))
    }

    /// What is stored about this input, whose text is `text`.
    pub fn known(&self, text: &str) -> Result<Known> {
        match self {
            Self::Stored(path) => {
                let file = AnswersFile::beside(path, Some(text))?;
                if file.was_for_another_input {
                    let path = path.display();
                    terminal::warn(format_args!(
                        "{path} was replaced; the old input's answers and parameters do not count"
                    ));
                }
                if file.has_new_parameters
                    && let Err(error) = AnswersFile::update(path, Some(text), |_| {})
                {
                    terminal::warn(format_args!(
                        "the new parameters will also count for the old input, if that returns: {error:#}"
                    ));
                }
                file.known()
            }
            Self::BuiltIn(sample) => Known::parse(&sample.answers),
            Self::Named(path) if self.answers_path().is_some() => {
                let file = AnswersFile::beside(path, Some(text))?;
                let as_written = AnswersFile::beside(path, None)?.known()?.parameters().ok();
                if file.known()?.parameters().ok() != as_written {
                    let path = path.display();
                    terminal::warn(format_args!(
                        "{path} was replaced; the old input's parameters do not count"
                    ));
                }
                Ok(file.known()?.only_parameters())
            }
            Self::Named(_) | Self::Stdin => Ok(Known::default()),
        }
    }
}
