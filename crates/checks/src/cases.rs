//! Inputs that are committed with their answers.

use std::fs::{read_dir, read_to_string};
use std::path::PathBuf;

use toml_edit::DocumentMut;

use crate::Answers;

/// A `NAME.txt`, with what the `NAME.toml` beside it says.
#[allow(missing_docs, reason = "the names say it all")]
pub struct Case {
    pub path: PathBuf,
    pub text: String,
    pub parameters: Vec<(String, i64)>,
    pub answers: Answers,
}

/// The cases in `folder`, of which there must be some.
pub fn cases(folder: &str) -> Vec<Case> {
    let paths = read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let inputs = paths.filter(|path| path.extension().is_some_and(|ending| ending == "txt"));
    let cases: Vec<_> = inputs.map(read).collect();
    assert!(!cases.is_empty(), "{folder} has no inputs");
    cases
}

fn read(path: PathBuf) -> Case {
    let stored: DocumentMut = read_to_string(path.with_extension("toml")).unwrap().parse().unwrap();
    let answers = ["part1", "part2"].map(|key| Some(stored.get(key)?.as_str()?.to_owned()));
    let table = stored.get("parameters").and_then(|table| table.as_table()).into_iter().flatten();
    let parameters =
        table.map(|(name, value)| (name.into(), value.as_integer().unwrap())).collect();
    Case { text: read_to_string(&path).unwrap(), path, parameters, answers }
}
