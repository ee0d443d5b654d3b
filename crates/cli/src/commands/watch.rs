//! `run --watch`: the examples and the input, again on each save.

use std::path::Path;
use std::sync::atomic::Ordering;

use anyhow::{Context as _, Result, bail};

use super::{Context, Exit, run};
use crate::arguments::{Run, WrongCall};
use crate::puzzles::Listed;
use crate::saves::Saves;
use crate::{examples, terminal, workspace};

pub fn watch(context: &Context, arguments: &Run) -> Result<Exit> {
    if arguments.input.as_deref() == Some(Path::new("-")) {
        bail!(WrongCall("--watch cannot read stdin again; give --input a file".into()));
    }
    let puzzle = run::find(context, arguments)?;
    let saves = listen(context, puzzle, arguments.input.as_deref())?;
    workspace::free_program_file();
    loop {
        if let Err(error) = round(context, puzzle, arguments, &saves) {
            terminal::error(format_args!("{error:#}"));
        }
        terminal::say("Waiting for a save. Ctrl-C stops.\n");
        saves.wait();
    }
}

fn listen(context: &Context, puzzle: &Listed, named: Option<&Path>) -> Result<Saves> {
    let day = context.folder.day(puzzle.date);
    if let Some(named) = named {
        named.metadata().with_context(|| format!("cannot read {}", named.display()))?;
    }
    let mut paths = vec![day];
    paths.extend(named.into_iter().flat_map(|named| [named.into(), named.with_extension("toml")]));
    match &context.puzzles.workspace {
        Some((workspace, _)) => {
            paths.push(workspace.root.join("crates"));
            paths.push(workspace.root.join("Cargo.toml"));
        }
        None => terminal::say(
            "This program has its puzzles built in, so it watches inputs only. \
             `cargo xtask run --watch` watches the code too.",
        ),
    }
    Ok(Saves::of(paths))
}

/// Builds the puzzle and solves everything once, or until the next save.
fn round(context: &Context, puzzle: &Listed, arguments: &Run, saves: &Saves) -> Result<()> {
    let mut puzzle = context.build_one(puzzle, run::purpose(arguments))?;
    puzzle.is_outdated = saves.is_pending.clone();
    puzzle.built.as_ref().map_err(Clone::clone)?;
    puzzle.check(&arguments.set)?;
    for example in examples::of(&puzzle, &context.folder, arguments.part)? {
        run::show(&puzzle, &example.solve_briefly(&puzzle, &run::plan(arguments)), arguments)?;
        if saves.is_pending.load(Ordering::Relaxed) {
            return Ok(());
        }
    }
    if !arguments.example {
        run::on_input(context, &puzzle, arguments)?;
    }
    Ok(())
}
