//! One module for each command.

mod bench;
mod dist;
mod fetch;
mod init;
mod leaderboard;
mod login;
mod new;
mod read;
mod render;
mod run;
mod run_all;
mod serve;
mod stars;
mod submit;
mod verify;
mod watch;
mod web;

use anyhow::Result;
use itertools::Itertools;
use sleigh::Threads;
use store::Folder;
use terminal::Held;
use worker::jobs::Generate;
use workspace::Workspace;

use crate::arguments::{Cli, Command, WrongCall};
use crate::puzzles::{Listed, Puzzles};
use crate::ready::Ready;
use crate::table::{cell, table};

/// How a command ended. Either way, it has already told the user all there is to say.
pub enum Verdict {
    Passed,
    Failed,
}

impl Verdict {
    fn failed_if(failed: bool) -> Self {
        if failed { Self::Failed } else { Self::Passed }
    }
}

/// What every command works with.
pub struct Context {
    puzzles: Puzzles,
    folder: Folder,
    budget: Option<u64>,
}

impl Context {
    /// Builds these puzzles, where that is needed.
    fn ready(&self, wanted: &[Listed]) -> Result<Vec<Ready>> {
        let programs = self.puzzles.programs(wanted)?;
        let (built, budget) = (Vec::from_iter(wanted.iter().zip(programs)), self.budget);
        Ok(side_by_side(&built, |(puzzle, program)| Ready::new(**puzzle, program.clone(), budget)))
    }

    /// Builds the puzzle called `name`, where that is needed.
    fn one(&self, name: &str) -> Result<Ready> {
        Ok(self.ready(&[self.puzzles.find(name)?])?.remove(0))
    }
}

/// What `job` gives for each of `items`, in their order, as are its messages. Each job may take a
/// search's whole memory, so at most four run at once.
fn side_by_side<T: Sync, R: Send>(items: &[T], job: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let threads = Threads::new(Threads::current().count().min(4));
    threads.map(items, |item| Held::of(|| job(item))).into_iter().map(Held::release).collect()
}

pub fn dispatch(cli: Cli, puzzles: Puzzles) -> Result<Verdict> {
    let workspace = Workspace::find();
    let root = workspace.as_ref().map(|workspace| &*workspace.root);
    let folder = Folder::locate(cli.inputs, root, puzzles.samples())?;
    let context = Context { puzzles, folder, budget: cli.budget };
    match cli.command {
        Command::Run(arguments) if arguments.watch => return watch::watch(&context, &arguments),
        Command::Run(arguments) => return run::run(&context, &arguments),
        Command::RunAll { json, offline } => return run_all::run_all(&context, json, offline),
        Command::Verify(arguments) => return verify::verify(&context, &arguments),
        Command::Bench { puzzle, json, markdown } => {
            return bench::bench(&context, puzzle.as_deref(), json, markdown);
        }
        Command::Submit(arguments) => return submit::submit(&context, arguments),
        Command::Fetch(arguments) => return fetch::fetch(&context, &arguments),
        Command::Render(arguments) => return render::render(&context, arguments),
        Command::List => list(&context)?,
        Command::Generate { puzzle, seed, scale } => generate(&context, &puzzle, seed, scale)?,
        Command::Login { contact } => login::login(contact.as_deref())?,
        Command::Read { puzzle } => read::read(&context, puzzle)?,
        Command::Stars { year, json } => stars::stars(year, json)?,
        Command::Leaderboard { link, year, json } => leaderboard::leaderboard(&link, year, json)?,
        Command::New { year, day, offline } => {
            new::new(&context, workspace, year.zip(day), offline)?;
        }
        Command::Init { folder, from } => init::init(workspace, &folder, from.as_deref())?,
        Command::Serve { port, open } => serve::serve(context, port, open)?,
        Command::Web { output } => web::web(workspace, &output)?,
        Command::Completions { shell } => terminal::print(dist::completions(shell).trim_end())?,
        Command::Dist { output } => dist::dist(&context, workspace, output)?,
    }
    Ok(Verdict::Passed)
}

fn list(context: &Context) -> Result<()> {
    let puzzles = context.ready(&context.puzzles.all())?;
    let rows = puzzles.iter().map(|puzzle| {
        let input =
            context.folder.choose(puzzle.date, None).map_or("none".into(), |input| input.label());
        let title = if puzzle.built.is_ok() { puzzle.title() } else { "(cannot run)" };
        [&puzzle.name, &puzzle.date.to_string(), title, &input].map(cell)
    });
    table(["Crate", "Date", "Title", "Input"], 0..0, rows)
}

fn generate(context: &Context, name: &str, seed: u64, scale: usize) -> Result<()> {
    let puzzle = context.one(name)?;
    puzzle.built.as_ref().map_err(Clone::clone)?;
    let (text, needed) = puzzle
        .ask(Generate { seed, scale }, "")
        .map_err(|failure| WrongCall(failure.to_string()))?;
    if !needed.is_empty() {
        let flags = needed.iter().map(|(name, value)| format!("--set {name}={value}")).join(" ");
        terminal::say(format_args!("This input needs other parameters than the defaults: {flags}"));
    }
    terminal::print(text.trim_end_matches('\n'))
}
