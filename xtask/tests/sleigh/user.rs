//! A user with an empty home folder, whose only site is a stand-in on this machine.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use itertools::Itertools;
use md5::{Digest, Md5};
use serde_json::Value;

use crate::mock::Mock;

pub const COOKIE: &str = "c0ffee0123456789abcdef";

/// Answers 1004 and 5.
pub const MAZE: &str = "S..\n.#.\n..E\n";

pub const INPUT: &str = "in/2024/16/input.txt";
pub const ANSWERS: &str = "in/2024/16/input.toml";

/// What an answers file calls the input `text`, which must end in a newline.
pub fn md5_of(text: &str) -> String {
    Md5::digest(text).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// `messages` without the lines of progress, which come only if the machine is slow.
pub fn without_progress(messages: &str) -> String {
    messages.split_inclusive('\n').filter(|line| !line.contains(": working for ")).collect()
}

pub struct User {
    home: tempfile::TempDir,
    pub site: Mock,
    pub variables: Vec<(&'static str, String)>,
}

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl User {
    pub fn new() -> Self {
        Self { home: tempfile::tempdir().unwrap(), site: Mock::http(), variables: Vec::new() }
    }

    pub fn logged_in() -> Self {
        Self::new().with("AOC_SESSION", COOKIE)
    }

    pub fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.variables.push((name, value.to_string()));
        self
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.home.path().join(file)
    }

    pub fn write(&self, file: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        std::fs::write(self.path(file), bytes).unwrap();
    }

    pub fn read(&self, file: &str) -> String {
        std::fs::read_to_string(self.path(file)).unwrap()
    }

    /// The names of the files in `folder`, in order.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = self.path(folder).read_dir().unwrap();
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).sorted().collect()
    }

    /// `program` with nothing of the real environment.
    pub fn program(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.home.path()).env_clear().env("SLEIGH_HOME", self.home.path());
        // Without this, a program on Windows cannot open a connection.
        command.envs(std::env::var("SystemRoot").map(|root| ("SystemRoot", root)));
        command.env("SLEIGH_SITE", &self.site.address).env("SLEIGH_GAP_MS", "0");
        command.env("SLEIGH_INPUTS", "in").envs(self.variables.iter().cloned());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn start(&self, arguments: &str) -> Child {
        self.program(env!("CARGO_BIN_EXE_sleigh")).args(arguments.split(' ')).spawn().unwrap()
    }

    pub fn run(&self, arguments: &str) -> Ran {
        Ran::of(self.start(arguments))
    }

    pub fn pipe(&self, stdin: impl AsRef<[u8]>, arguments: &str) -> Ran {
        let mut child = self.start(arguments);
        child.stdin.take().unwrap().write_all(stdin.as_ref()).unwrap();
        Ran::of(child)
    }

    /// Runs as if the disk were full: no file may grow past `blocks` of 512 bytes.
    #[cfg(unix)]
    pub fn run_on_a_full_disk(&self, blocks: u32, arguments: &str) -> Ran {
        let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" {arguments}");
        Ran::of(
            self.program("/bin/sh")
                .args(["-c", &script, env!("CARGO_BIN_EXE_sleigh")])
                .spawn()
                .unwrap(),
        )
    }
}

impl Ran {
    pub fn of(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(!out.contains(COOKIE) && !err.contains(COOKIE), "the cookie shows: {out}{err}");
        Self { code: output.status.code().expect("it exits by itself"), out, err }
    }

    /// Asserts the exit status, and that the output has each of `phrases`. Their paths use `/`.
    #[track_caller]
    pub fn ends(self, code: i32, phrases: &[&str]) -> Self {
        assert_eq!(self.code, code, "{self:#?}");
        let said = format!("{}{}", self.out, self.err).replace(std::path::MAIN_SEPARATOR, "/");
        for phrase in phrases {
            assert!(said.contains(phrase), "no {phrase:?} in {self:#?}");
        }
        self
    }

    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The JSON object of the puzzle with this date.
    pub fn line_of(&self, date: &str) -> Value {
        self.json().into_iter().find(|line| line["puzzle"] == date).expect(date)
    }
}
