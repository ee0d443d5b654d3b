//! The puzzles that the commands know, and their names.

use std::path::PathBuf;

use anyhow::{Context, Result};
use itertools::Itertools;
use sleigh::Date;
use store::{Sample, Samples};
use terminal::command;
use workspace::{Member, Workspace};

use crate::BuiltIn;
use crate::arguments::WrongCall;

/// Where the puzzles' code is.
pub enum Puzzles {
    /// In this program.
    BuiltIn(&'static [BuiltIn]),
    /// In these crates of a workspace, which are built when they are needed.
    InWorkspace(Workspace, Vec<Member>),
}

/// What is known of a puzzle before it is built.
#[derive(Clone, Copy, PartialEq)]
pub struct Listed<'a> {
    pub name: &'a str,
    pub date: Date,
}

impl Puzzles {
    pub fn in_workspace() -> Result<Self> {
        let workspace = Workspace::find().context("run this inside a Sleigh workspace")?;
        let members = workspace.puzzles()?;
        Ok(Self::InWorkspace(workspace, members))
    }

    /// Every puzzle, in date order.
    pub fn all(&self) -> Vec<Listed<'_>> {
        match self {
            Self::BuiltIn(all) => all
                .iter()
                .map(|one| Listed { name: one.puzzle.name, date: one.puzzle.date })
                .collect(),
            Self::InWorkspace(_, all) => {
                all.iter().map(|one| Listed { name: &one.name, date: one.date }).collect()
            }
        }
    }

    pub fn dates(&self) -> Vec<Date> {
        self.all().iter().map(|puzzle| puzzle.date).dedup().collect()
    }

    /// The crate called `name`, else every crate of that date. Without a name, every puzzle.
    pub fn chosen(&self, name: Option<&str>) -> Result<Vec<Listed<'_>>> {
        let Some(name) = name else { return Ok(self.all()) };
        let found = self.find(name)?;
        if found.name.eq_ignore_ascii_case(name) {
            return Ok(vec![found]);
        }
        Ok(self.all().into_iter().filter(|puzzle| puzzle.date == found.date).collect())
    }

    /// Refuses a `name` that is only a day's number, if that day has puzzles in several years.
    pub fn require_one_year(&self, name: &str) -> Result<(), WrongCall> {
        let (all, lower) = (self.all(), name.to_ascii_lowercase());
        let day: Option<u8> = lower.trim_start_matches("day").parse().ok();
        let dates = all.iter().map(|puzzle| puzzle.date).filter(|date| Some(date.day) == day);
        let dates = dates.dedup().collect_vec();
        if dates.len() > 1 && all.iter().all(|puzzle| puzzle.name != lower) {
            let dates = dates.iter().join(" or ");
            return Err(WrongCall(format!("{name} could mean {dates}; say which")));
        }
        Ok(())
    }

    /// The puzzle called `day16`, `16`, `day17-2023` or `2024/16`.
    pub fn find(&self, name: &str) -> Result<Listed<'_>> {
        let (date, puzzle) = self.resolve(name)?;
        Ok(puzzle.ok_or_else(|| no_crate(date))?)
    }

    /// The date that `name` stands for, and its puzzle. With a year in the name it needs no crate.
    pub fn resolve(&self, name: &str) -> Result<(Date, Option<Listed<'_>>), WrongCall> {
        let all = self.all();
        let unknown = || {
            let names = all.iter().map(|puzzle| puzzle.name).join(", ");
            WrongCall(match all.is_empty() {
                true => format!("there are no puzzles yet; {} makes one", command("new YEAR DAY")),
                false => {
                    format!("no such puzzle; there are {names}, or give a date such as 2024/16")
                }
            })
        };
        let lower = name.to_ascii_lowercase();
        if let Some(&puzzle) = all.iter().find(|puzzle| puzzle.name == lower) {
            return Ok((puzzle.date, Some(puzzle)));
        }
        let short = lower.strip_prefix("day").unwrap_or(&lower);
        let swapped = short.split_once('-').map(|(day, year)| (year, day));
        if let Some((year, day)) = short.split_once('/').or(swapped) {
            let (Ok(year), Ok(day)) = (year.parse(), day.parse()) else { return Err(unknown()) };
            let date = Date::new(year, day).map_err(WrongCall)?;
            return Ok((date, all.iter().copied().find(|puzzle| puzzle.date == date)));
        }

        let day: u8 = short.parse().map_err(|_| unknown())?;
        let on_day = all.iter().copied().filter(|puzzle| puzzle.date.day == day).collect_vec();
        let plain = on_day.iter().find(|puzzle| puzzle.name == format!("day{day:02}"));
        let ambiguous = || match on_day.iter().map(|puzzle| puzzle.name).join(" or ") {
            names if names.is_empty() => unknown(),
            names => WrongCall(format!("{name} could mean {names}; say which")),
        };
        let &puzzle = plain.or(on_day.iter().exactly_one().ok()).ok_or_else(ambiguous)?;
        let others =
            on_day.iter().filter(|&&other| other != puzzle).map(|other| other.name).join(", ");
        if !others.is_empty() {
            terminal::say(format_args!("{name} means {}; there is also {others}", puzzle.date));
        }
        Ok((puzzle.date, Some(puzzle)))
    }

    /// Finds the samples that come with the puzzles.
    pub fn samples(&self) -> Samples {
        match self {
            &Self::BuiltIn(all) => Box::new(|date| {
                let (text, answers) = all.iter().find(|one| one.puzzle.date == date)?.sample?;
                Some(Sample { text: text.into(), answers: answers.into() })
            }),
            Self::InWorkspace(workspace, _) => {
                let workspace = workspace.clone();
                Box::new(move |date| workspace.sample(date))
            }
        }
    }

    /// For each of `wanted`, a program that can be its worker, or `None` if it does not compile.
    pub fn programs(&self, wanted: &[Listed]) -> Result<Vec<Option<PathBuf>>> {
        let own = this_program()?;
        let Self::InWorkspace(workspace, all) = self else {
            return Ok(vec![Some(own); wanted.len()]);
        };
        let target = own.ancestors().nth(2).context("this program is not in a build folder")?;
        let member = |puzzle: &Listed| all.iter().find(|member| member.name == puzzle.name);
        workspace.build_workers(all, &wanted.iter().filter_map(member).collect_vec(), target)
    }

    /// The `sleigh` program that has every puzzle built in.
    pub fn sleigh(&self) -> Result<PathBuf> {
        match self {
            Self::BuiltIn(_) => this_program(),
            Self::InWorkspace(workspace, _) => workspace.build_sleigh(),
        }
    }
}

fn this_program() -> Result<PathBuf> {
    std::env::current_exe().context("cannot find this program's file")
}

pub fn no_crate(date: Date) -> WrongCall {
    let create = command(format_args!("new {} {}", date.year, date.day));
    WrongCall(format!("{date} has no crate yet; {create} makes one"))
}
