//! One module for each command.

mod bench;
mod dist;
#[cfg(feature = "site")]
mod fetch;
mod init;
#[cfg(feature = "site")]
mod leaderboard;
#[cfg(feature = "site")]
mod login;
mod new;
#[cfg(feature = "site")]
mod read;
mod readme;
mod render;
mod run;
mod run_all;
#[cfg(feature = "server")]
mod serve;
#[cfg(feature = "site")]
mod stars;
#[cfg(feature = "site")]
mod submit;
mod verify;
mod watch;
mod web;

use std::sync::Mutex;

use anyhow::Result;
use itertools::Itertools;
use protocol::Job;

use crate::arguments::{Cli, Command, SiteCommand, WrongCall};
use crate::built::BuiltPuzzle;
use crate::explain::as_flags;
use crate::puzzles::{Listed, Puzzles};
use crate::store::Folder;
use crate::terminal::{self, Buffered, cell, table};
use crate::workspace::{Purpose, Workspace};

/// Each job may take a search's whole memory, so no more than this many run at once.
const MAX_JOBS: usize = 4;

/// How a command ended. Either way, it has already told the user all there is to say.
pub enum Exit {
    Passed,
    Failed,
}

impl Exit {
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
    /// Builds these puzzles, as far as `purpose` needs that.
    fn build(&self, wanted: &[&Listed], purpose: Purpose) -> Result<Vec<BuiltPuzzle>> {
        let built = wanted.iter().zip(self.puzzles.programs(wanted, purpose)?).collect_vec();
        Ok(side_by_side(&built, |(puzzle, program)| {
            BuiltPuzzle::new(puzzle, program.clone(), self.budget)
        }))
    }

    /// A puzzle that runs alone may also read stdin.
    fn build_one(&self, puzzle: &Listed, purpose: Purpose) -> Result<BuiltPuzzle> {
        let mut built = self.build(&[puzzle], purpose)?.remove(0);
        built.setup.shares_stdin = true;
        Ok(built)
    }
}

/// What `job` gives for each of `items`, in their order, as are its messages.
fn side_by_side<T: Sync, R: Send>(items: &[T], job: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let mut results = items.iter().map(|_| None).collect_vec();
    let waiting = Mutex::new(items.iter().zip(&mut results));
    let next = || waiting.lock().expect("nothing panics while it holds this").next();
    let work = || {
        while let Some((item, result)) = next() {
            *result = Some(Buffered::of(|| job(item)));
        }
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| {
        for _ in 1..cores.min(MAX_JOBS).min(items.len()) {
            scope.spawn(work);
        }
        work();
    });
    results.into_iter().flatten().map(Buffered::release).collect()
}

pub fn dispatch(cli: Cli, puzzles: Puzzles) -> Result<Exit> {
    let workspace = Workspace::find();
    if let Some(workspace) = workspace.as_ref().filter(|_| cli.command.uses_puzzles()) {
        puzzles.warn_if_foreign(workspace);
    }
    let root = workspace.as_ref().map(|workspace| &*workspace.root);
    let folder = Folder::locate(cli.inputs, root, puzzles.samples())?;
    folder.protect_own_inputs();
    let context = Context { puzzles, folder, budget: cli.budget };
    match cli.command {
        Command::Run(arguments) if arguments.watch => return watch::watch(&context, &arguments),
        Command::Run(arguments) => return run::run(&context, &arguments),
        Command::RunAll { year, json, offline } => {
            return run_all::run_all(&context, year.as_deref(), json, offline);
        }
        Command::Verify(arguments) => return verify::verify(&context, &arguments),
        Command::Bench(arguments) => return bench::bench(&context, &arguments),
        Command::Readme { puzzle } => return readme::readme(&context, puzzle.as_deref()),
        Command::Render(arguments) => return render::render(&context, arguments),
        Command::List => list(&context)?,
        Command::Generate { puzzle, seed, scale } => generate(&context, &puzzle, seed, scale)?,
        Command::New { year, day, offline } => {
            new::new(&context, workspace, year.zip(day), offline)?;
        }
        Command::Init { folder, from } => init::init(workspace, &folder, from.as_deref())?,
        Command::Web { output } => web::web(workspace, &output)?,
        Command::Site(command) => return at_the_site(&context, command),
        #[cfg(feature = "server")]
        Command::Serve { port, open } => serve::serve(context, port, open)?,
        #[cfg(not(feature = "server"))]
        Command::Serve { .. } => crate::workspace::restart_with("server")?,
        Command::Completions { shell } => terminal::print(dist::completions(&shell)?.trim_end())?,
        Command::Dist { output } => dist::dist(&context, workspace, output)?,
    }
    Ok(Exit::Passed)
}

#[cfg(feature = "site")]
fn at_the_site(context: &Context, command: SiteCommand) -> Result<Exit> {
    match command {
        SiteCommand::Submit(arguments) => return submit::submit(context, arguments),
        SiteCommand::Fetch(arguments) => return fetch::fetch(context, &arguments),
        SiteCommand::Login { contact } => login::login(contact.as_deref())?,
        SiteCommand::Read { puzzle } => read::read(context, puzzle)?,
        SiteCommand::Stars { year, json } => stars::stars(year, json)?,
        SiteCommand::Leaderboard { link, year, json } => {
            leaderboard::leaderboard(&link, year, json)?;
        }
    }
    Ok(Exit::Passed)
}

#[cfg(not(feature = "site"))]
fn at_the_site(_: &Context, _: SiteCommand) -> Result<Exit> {
    crate::workspace::restart_with("site").map(|()| Exit::Passed)
}

fn list(context: &Context) -> Result<()> {
    let rows = context.puzzles.all.iter().map(|puzzle| {
        let input =
            context.folder.choose(puzzle.date, None).map_or("none".into(), |input| input.label());
        [&puzzle.name, &puzzle.date.to_string(), &puzzle.title, &input].map(cell)
    });
    table(["Crate", "Date", "Title", "Input"], 0..0, rows)
}

fn generate(context: &Context, name: &str, seed: u64, scale: usize) -> Result<()> {
    let puzzle = context.build_one(context.puzzles.find(name)?, Purpose::Solve)?;
    puzzle.built.as_ref().map_err(Clone::clone)?;
    let protocol::Input { text, parameters } = puzzle
        .ask(Job::Generate { seed, scale }, "", &Vec::new())
        .map_err(|failure| WrongCall(failure.message))?;
    if !parameters.is_empty() {
        let flags = as_flags(&parameters);
        terminal::say(format_args!("This input needs other parameters than the defaults: {flags}"));
    }
    terminal::print(text.trim_end_matches('\n'))
}
