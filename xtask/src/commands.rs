//! One module for each command.

mod bench;
mod dist;
mod fetch;
mod login;
mod new;
mod render;
mod run;
mod run_all;
mod serve;
mod submit;
mod verify;

use anyhow::Result;

use crate::cli::{Cli, Command, WrongCall};
use crate::console::{self, PLAIN};
use crate::store::Folder;
use crate::{guard, puzzles, report};

/// How a command ended that has already told the user all there is to say.
pub enum Verdict {
    Passed,
    Failed,
}

impl Verdict {
    fn failed_if(failed: bool) -> Self {
        if failed { Self::Failed } else { Self::Passed }
    }
}

/// The settings that every command takes.
pub struct Context {
    folder: Folder,
    budget: Option<u64>,
}

pub fn dispatch(cli: Cli) -> Result<Verdict> {
    let context = Context { folder: Folder::locate(cli.inputs)?, budget: cli.budget };
    match cli.command {
        Command::Run(arguments) => return run::run(&context, arguments),
        Command::RunAll { json, offline } => return run_all::run_all(&context, json, offline),
        Command::Verify(arguments) => return verify::verify(&context, &arguments),
        Command::Bench { puzzle, json } => return bench::bench(&context, puzzle, json),
        Command::Submit { puzzle, part, answer } => {
            return submit::submit(&context, puzzle, part, answer);
        }
        Command::Fetch { puzzle, wait } => return fetch::fetch(&context, puzzle, wait),
        Command::Render(arguments) => return render::render(&context, arguments),
        Command::List => list(&context)?,
        Command::Generate { puzzle, seed, scale } => {
            let text = guard::supervise(puzzle, context.budget, || puzzle.generate(seed, scale));
            console::print(
                text.map_err(|error| WrongCall(error.to_string()))?.trim_end_matches('\n'),
            )?;
        }
        Command::Login { contact } => login::login(contact.as_deref())?,
        Command::New { year, day, offline } => new::new(&context, year, day, offline)?,
        Command::Serve { port, open } => serve::serve(context, port, open)?,
        Command::Completions { shell } => console::print(dist::completions(shell).trim_end())?,
        Command::Dist { output } => dist::dist(output)?,
    }
    Ok(Verdict::Passed)
}

fn list(Context { folder, .. }: &Context) -> Result<()> {
    let rows = puzzles::ALL.iter().map(|puzzle| {
        let input = folder.choose(puzzle.date, None).map_or("none".into(), |input| input.label());
        [puzzle.name.into(), puzzle.date.to_string(), puzzle.title.into(), input]
            .map(|text| (text, PLAIN))
    });
    report::table(["Crate", "Date", "Title", "Input"], rows)
}
