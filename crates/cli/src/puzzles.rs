//! The puzzles that the commands know, and their names.

use std::path::PathBuf;

use anyhow::{Context, Result};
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

    pub fn dates(&self) -> Vec<Date> {
        self.all.iter().map(|puzzle| puzzle.date).dedup().collect()
    }

    /// The crate called `name`, else every crate of that date. Without a name, every puzzle.
    pub fn chosen(&self, name: Option<&str>) -> Result<Vec<&Listed>> {
        let Some(name) = name else { return Ok(self.all.iter().collect()) };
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
        let dates = self.dates().into_iter().filter(|date| Some(date.day) == day).collect_vec();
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

        let day: u8 = short.parse().map_err(|_| self.unknown())?;
        let on_day = self.all.iter().filter(|puzzle| puzzle.date.day == day).collect_vec();
        let names = || on_day.iter().map(|puzzle| &puzzle.name);
        let plain = on_day.iter().find(|puzzle| puzzle.name == format!("day{day:02}"));
        match (&on_day[..], plain) {
            ([], _) => Err(self.unknown()),
            (&[only], _) => Ok((only.date, Some(only))),
            (_, Some(&plain)) => {
                let others = names().filter(|&other| *other != plain.name).join(", ");
                terminal::say(format_args!("{name} means {}; there is also {others}", plain.date));
                Ok((plain.date, Some(plain)))
            }
            _ => Err(WrongCall(format!("{name} could mean {}; say which", names().join(" or ")))),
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
        self.workspace.as_ref().map_or_else(this_program, |(workspace, _)| workspace.build_sleigh())
    }
}

fn this_program() -> Result<PathBuf> {
    std::env::current_exe().context("cannot find this program's file")
}

pub fn no_crate(date: Date) -> WrongCall {
    let create = command(format_args!("new {} {}", date.year, date.day));
    WrongCall(format!("{date} has no crate yet; {create} makes one"))
}
