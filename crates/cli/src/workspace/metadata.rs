//! What Cargo says of a workspace.
//!
//! A puzzle is a package whose manifest has a `[package.metadata.sleigh]` table. So the puzzles are
//! known without compiling any of them.

use std::path::PathBuf;

use anyhow::{Context, Result};
use cargo_metadata::Package;
use protocol::Date;
use serde::Deserialize;

use super::{Workspace, cargo};
use crate::terminal;

pub struct Metadata {
    /// The puzzles, in date order.
    pub puzzles: Vec<Member>,
    /// Where Cargo puts what it builds.
    pub target: PathBuf,
    /// Where it keeps the steps on the way. That is usually the same folder.
    pub build: PathBuf,
    /// The `[workspace.metadata.sleigh]` table, or null.
    pub settings: serde_json::Value,
}

/// A puzzle's crate.
pub struct Member {
    pub name: String,
    pub date: Date,
    pub folder: PathBuf,
    /// Whether it comes with Sleigh.
    pub is_included: bool,
}

/// The `[package.metadata.sleigh]` table.
#[derive(Deserialize)]
struct Table {
    year: u16,
    day: Option<u8>,
    #[serde(default)]
    included: bool,
}

impl Workspace {
    /// Asks Cargo. A puzzle whose date cannot be told is left out with a warning.
    pub fn metadata(&self) -> Result<Metadata> {
        let metadata = cargo::metadata(&self.root, &["--no-deps"])?;
        let mut puzzles = Vec::new();
        for package in &metadata.packages {
            match Member::of(package) {
                Ok(member) => puzzles.extend(member),
                Err(error) => terminal::warn(format_args!("{}: {error}", package.manifest_path)),
            }
        }
        puzzles.sort_by(|a, b| (a.date, &a.name).cmp(&(b.date, &b.name)));
        let target = metadata.target_directory;
        let build = metadata.build_directory.unwrap_or_else(|| target.clone());
        let settings = metadata.workspace_metadata["sleigh"].clone();
        Ok(Metadata { puzzles, target: target.into(), build: build.into(), settings })
    }
}

impl Member {
    /// The puzzle in `package`, or `None` if that is no puzzle.
    fn of(package: &Package) -> Result<Option<Self>> {
        const INCOMPLETE: &str = "to be run as a puzzle, this crate needs `year` and `day` under [package.metadata.sleigh]";
        let name = package.name.to_string();
        let day_in_name = name.strip_prefix("day").and_then(|rest| rest.get(..2)?.parse().ok());
        let table = &package.metadata["sleigh"];
        if table.is_null() && day_in_name.is_none() {
            return Ok(None);
        }
        let Table { year, day, included } = Table::deserialize(table).context(INCOMPLETE)?;
        let date = Date::new(year, day.or(day_in_name).context(INCOMPLETE)?)
            .map_err(anyhow::Error::msg)?;
        let folder = package.manifest_path.parent().context("a manifest is in a folder")?.into();
        Ok(Some(Self { name, date, folder, is_included: included }))
    }

    /// Its folder, as seen from the top of the workspace.
    pub fn place(&self) -> String {
        format!("crates/{}", self.folder.file_name().unwrap_or_default().display())
    }

    /// The crate's name in Rust code.
    pub fn library(&self) -> String {
        self.name.replace('-', "_")
    }

    /// The title as it stands in `day!`, which spares `list` a build. Rust writes the usual escapes
    /// in a string as JSON does.
    pub fn title(&self) -> Option<String> {
        let source = std::fs::read_to_string(self.folder.join("src/lib.rs")).ok()?;
        let (_, call) = source.split_once("\nday!(").or_else(|| source.split_once("day!("))?;
        let literal = &call[call.find('"')?..];
        serde_json::Deserializer::from_str(literal).into_iter().next()?.ok()
    }
}
