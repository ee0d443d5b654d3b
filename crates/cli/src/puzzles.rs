//! The puzzles that the commands know, and their names.

use std::cmp::Reverse;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use protocol::Date;

use crate::arguments::WrongCall;
use crate::store::Sample;
use crate::terminal::{self, command};
use crate::workspace::{Metadata, Purpose, Workspace};

/// The puzzles, and where their code is.
pub struct Puzzles {
    /// Every puzzle, in date order.
    pub all: Vec<Listed>,
    /// The workspace in which they are built when they are needed, unless this program has them.
    pub workspace: Option<(Workspace, Metadata)>,
}

/// What is known of a puzzle before it is built.
#[derive(Clone)]
pub struct Listed {
    pub name: String,
    pub date: Date,
    pub title: String,
    pub sample: Option<Sample>,
}

impl Puzzles {
    pub fn built_in(all: Vec<Listed>) -> Self {
        Self { all, workspace: None }
    }

    pub fn in_workspace() -> Result<Self> {
        let workspace = Workspace::find().context("run this inside a Sleigh workspace")?;
        let metadata = workspace.metadata()?;
        let all = metadata.puzzles.iter().map(|member| Listed {
            name: member.name.clone(),
            date: member.date,
            title: member.title().unwrap_or_else(|| member.name.clone()),
            sample: workspace.sample(member.date),
        });
        Ok(Self { all: all.collect(), workspace: Some((workspace, metadata)) })
    }

    /// Warns if these puzzles are built in, and the workspace `around` the user has others.
    pub fn warn_if_foreign(&self, around: &Workspace) {
        let are_its_own = |metadata: Metadata| {
            let listed = self.all.iter().map(|puzzle| (puzzle.date, &puzzle.name));
            listed.eq(metadata.puzzles.iter().map(|member| (member.date, &member.name)))
        };
        if self.workspace.is_none() && !around.metadata().is_ok_and(are_its_own) {
            terminal::warn(format_args!(
                "this program uses the {} puzzles that are built into it; to use those in {}, run `cargo xtask` instead",
                self.all.len(),
                around.root.join("crates").display()
            ));
        }
    }

    /// The dates of the puzzles that [`chosen`](Self::chosen) gives.
    pub fn dates(&self, name: Option<&str>) -> Result<Vec<Date>> {
        Ok(self.chosen(name)?.iter().map(|puzzle| puzzle.date).dedup().collect())
    }

    /// The crate called `name`, else every crate of that date or year. Without a name, every puzzle.
    pub fn chosen(&self, name: Option<&str>) -> Result<Vec<&Listed>> {
        let Some(name) = name else { return Ok(self.all.iter().collect()) };
        if let Some(year) = as_year(name) {
            let in_year = self.all.iter().filter(|puzzle| puzzle.date.year == year).collect_vec();
            let how = command(format_args!("new {year} DAY"));
            ensure!(
                !in_year.is_empty(),
                WrongCall(format!("{year} has no crate yet; {how} makes one"))
            );
            return Ok(in_year);
        }
        let found = self.find(name)?;
        if found.name.eq_ignore_ascii_case(name) {
            return Ok(vec![found]);
        }
        Ok(self.all.iter().filter(|puzzle| puzzle.date == found.date).collect())
    }

    /// Refuses a `name` that is only a day's number, if that day has puzzles in several years.
    pub fn require_one_year(&self, name: &str) -> Result<(), WrongCall> {
        let lower = name.to_ascii_lowercase();
        let day: Option<u8> = lower.trim_start_matches("day").parse().ok();
        let dates = self.all.iter().map(|puzzle| puzzle.date).dedup();
        let dates = dates.filter(|date| Some(date.day) == day).collect_vec();
        if dates.len() > 1 && self.all.iter().all(|puzzle| puzzle.name != lower) {
            let dates = dates.iter().join(" or ");
            return Err(WrongCall(format!("{name} could mean {dates}; say which")));
        }
        Ok(())
    }

    /// The puzzle called `day16`, `16`, `day17-2023` or `2024/16`.
    pub fn find(&self, name: &str) -> Result<&Listed> {
        let (date, puzzle) = self.resolve(name)?;
        Ok(puzzle.ok_or_else(|| no_crate(date))?)
    }

    /// The date that `name` stands for, and its puzzle. With a year in the name it needs no crate.
    pub fn resolve(&self, name: &str) -> Result<(Date, Option<&Listed>), WrongCall> {
        let lower = name.to_ascii_lowercase();
        if let Some(puzzle) = self.all.iter().find(|puzzle| puzzle.name == lower) {
            if lower == format!("day{:02}", puzzle.date.day) {
                self.say_which_year(name, puzzle.date);
            }
            return Ok((puzzle.date, Some(puzzle)));
        }
        let short = lower.strip_prefix("day").unwrap_or(&lower);
        let swapped = short.split_once('-').map(|(day, year)| (year, day));
        if let Some((year, day)) = short.split_once('/').or(swapped) {
            let (Ok(year), Ok(day)) = (year.parse(), day.parse()) else {
                return Err(self.unknown());
            };
            let date = Date::new(year, day).map_err(WrongCall)?;
            return Ok((date, self.all.iter().find(|puzzle| puzzle.date == date)));
        }

        if as_year(name).is_some() {
            return Err(WrongCall(format!(
                "{name} is a year; name one day of it, such as {name}/1"
            )));
        }
        let day: u8 = short.parse().map_err(|_| self.unknown())?;
        let on_day = || self.all.iter().filter(|puzzle| puzzle.date.day == day);
        let plain = on_day().find(|puzzle| puzzle.name == format!("day{day:02}"));
        let latest = on_day().min_by_key(|puzzle| Reverse(puzzle.date));
        let puzzle = plain.or(latest).ok_or_else(|| self.unknown())?;
        self.say_which_year(name, puzzle.date);
        Ok((puzzle.date, Some(puzzle)))
    }

    /// Says that `name`, which has no year in it, was taken for `date`, if it fits other years too.
    fn say_which_year(&self, name: &str, date: Date) {
        let is_other = |puzzle: &&Listed| puzzle.date.day == date.day && puzzle.date != date;
        let others = self.all.iter().filter(is_other).map(|puzzle| &puzzle.name).join(", ");
        if !others.is_empty() {
            terminal::say(format_args!("{name} means {date}; there is also {others}"));
        }
    }

    fn unknown(&self) -> WrongCall {
        if self.all.is_empty() {
            return WrongCall(format!(
                "there are no puzzles yet; {} makes one",
                command("new YEAR DAY")
            ));
        }
        let names = self.all.iter().map(|puzzle| &puzzle.name).join(", ");
        WrongCall(format!("no such puzzle; there are {names}, or give a date such as 2024/16"))
    }

    /// The samples that come with the puzzles.
    pub fn samples(&self) -> Vec<(Date, Sample)> {
        self.all.iter().filter_map(|puzzle| Some((puzzle.date, puzzle.sample.clone()?))).collect()
    }

    /// For each of `wanted`, a program that can be its worker, or `None` if it does not compile.
    pub fn programs(&self, wanted: &[&Listed], purpose: Purpose) -> Result<Vec<Option<PathBuf>>> {
        match &self.workspace {
            None => Ok(vec![Some(this_program()?); wanted.len()]),
            Some((workspace, metadata)) => {
                let names = wanted.iter().map(|puzzle| puzzle.name.as_str()).collect_vec();
                workspace.build_workers(metadata, &names, purpose)
            }
        }
    }

    /// The `sleigh` program that has every puzzle built in.
    pub fn sleigh(&self) -> Result<PathBuf> {
        self.workspace
            .as_ref()
            .map_or_else(this_program, |(workspace, metadata)| workspace.build_sleigh(metadata))
    }
}

fn this_program() -> Result<PathBuf> {
    std::env::current_exe().context("cannot find this program's file")
}

/// The year that `name` is, if it is one.
pub fn as_year(name: &str) -> Option<u16> {
    name.parse().ok().filter(|year| (2015..=9999).contains(year))
}

pub fn no_crate(date: Date) -> WrongCall {
    let create = command(format_args!("new {} {}", date.year, date.day));
    WrongCall(format!("{date} has no crate yet; {create} makes one"))
}
