//! `run`: one puzzle on one input, or on its examples.

use anyhow::{Result, bail, ensure};
use protocol::{DrawnRoute, Failure, Job};

use super::{Context, Exit};
use crate::arguments::{Engine, Run, WrongCall};
use crate::built::BuiltPuzzle;
use crate::explain::{no_example, no_input, with_advice};
use crate::judge::{Judged, Status};
use crate::outcome::{Outcome, Plan};
use crate::parameters::in_words;
use crate::puzzles::Listed;
use crate::terminal::{STRONG, harmless};
use crate::workspace::Purpose;
use crate::{dates, examples, report, terminal};

pub fn run(context: &Context, arguments: &Run) -> Result<Exit> {
    let puzzle = context.build_one(find(context, arguments)?, purpose(arguments))?;
    puzzle.check(&arguments.set)?;
    let solve = if arguments.example { on_examples } else { on_input };
    let failed = solve(context, &puzzle, arguments)?;
    Ok(Exit::failed_if(failed))
}

/// The puzzle that the arguments mean.
pub fn find<'a>(context: &'a Context, arguments: &Run) -> Result<&'a Listed> {
    let name = dates::name_or_today(arguments.puzzle.clone(), "run PUZZLE")?;
    let puzzle = context.puzzles.find(&name)?;
    let date = puzzle.date;
    if arguments.part.is_some_and(|part| !date.parts().contains(&part)) {
        bail!(WrongCall(format!("{date} is its year's last day, and has only one part")));
    }
    Ok(puzzle)
}

pub fn purpose(arguments: &Run) -> Purpose {
    Purpose::showing_if(arguments.route || arguments.engine == Engine::Rules)
}

pub fn plan(Run { part, engine, set, json, .. }: &Run) -> Plan {
    Plan {
        only: *part,
        engine: *engine,
        accepts_no_answer: false,
        set: set.clone(),
        show_part1: if *json { None } else { Some(show_part1) },
        ..Plan::CHECK
    }
}

/// Solves the input and shows the outcome. Returns whether it failed.
pub fn on_input(context: &Context, puzzle: &BuiltPuzzle, arguments: &Run) -> Result<bool> {
    let input = context.folder.choose(puzzle.date, arguments.input.clone());
    if input.is_none() {
        terminal::warn(no_input(puzzle.date));
    }
    show(puzzle, &Outcome::of(puzzle, input.as_ref(), &plan(arguments)), arguments)
}

fn on_examples(context: &Context, puzzle: &BuiltPuzzle, arguments: &Run) -> Result<bool> {
    let (date, folder) = (puzzle.date, &context.folder);
    let examples = examples::of(puzzle, folder, arguments.part)?;
    ensure!(!examples.is_empty(), no_example(folder, date));
    // A crate that does not compile is reported once.
    let examples = &examples[..if puzzle.built.is_ok() { examples.len() } else { 1 }];
    examples.iter().try_fold(false, |failed, example| {
        Ok(show(puzzle, &example.solve(puzzle, &plan(arguments)), arguments)? || failed)
    })
}

/// Prints an outcome as the arguments ask. Returns whether it is a failure.
pub fn show(
    puzzle: &BuiltPuzzle,
    outcome: &Outcome,
    &Run { route, json, .. }: &Run,
) -> Result<bool> {
    let routes = if route { routes(puzzle, outcome) } else { Ok(Vec::new()) };
    if json {
        let mut object = report::json(outcome);
        for route in routes.iter().flatten() {
            object[format!("route{}", route.part.number())] = route.moves.clone().into();
        }
        terminal::print_json(object)?;
    } else {
        print(outcome)?;
        routes.iter().flatten().try_for_each(print_route)?;
    }
    report::complain(outcome);
    if let Err(failure) = routes {
        bail!("cannot show the route: {}", with_advice(&failure));
    }
    Ok(outcome.status().is_failure())
}

fn show_part1(outcome: &Outcome, part1: &Judged) {
    // If stdout fails, the lines that follow report it.
    let _ = terminal::above_progress(|| print_heading(outcome).and(print_part(outcome, part1)));
}

fn print(outcome: &Outcome) -> Result<()> {
    if outcome.status() == Status::Error && outcome.parts.is_empty() {
        return Ok(());
    }
    let is_begun = outcome.is_part1_shown.get();
    if !is_begun {
        print_heading(outcome)?;
    }
    outcome.parts.iter().skip(is_begun.into()).try_for_each(|part| print_part(outcome, part))?;
    let (status, style) = report::status(outcome);
    let has_run =
        !outcome.parts.is_empty() && ![Status::Unsolved, Status::Error].contains(&outcome.status());
    let time = has_run.then(|| format!(", {}", report::duration(outcome.time)));
    terminal::print(format_args!("{style}{status}{style:#}{}", time.unwrap_or_default()))
}

fn print_heading(outcome: &Outcome) -> Result<()> {
    let heading = harmless(report::heading(outcome));
    let on = outcome.input.as_ref().map(|input| format!(", on {}", harmless(input)));
    let with =
        (!outcome.settings.is_empty()).then(|| format!(", with {}", in_words(&outcome.settings)));
    let [on, with] = [on, with].map(Option::unwrap_or_default);
    terminal::print(format_args!("{STRONG}{heading}{STRONG:#}{on}{with}"))
}

fn print_part(outcome: &Outcome, judged: &Judged) -> Result<()> {
    let answer = harmless(judged.answer.as_deref().unwrap_or(report::answer(outcome, judged.part)));
    // An answer that is a picture begins on a line of its own.
    let gap = if answer.contains('\n') { '\n' } else { ' ' };
    let beside = judged.suggested.as_ref().map(|on_page| format!(" ({on_page})"));
    let beside = harmless(beside.unwrap_or_default());
    terminal::print(format_args!("Part {}:{gap}{answer}{beside}", judged.part.number()))
}

/// The routes of the parts that have an answer.
fn routes(puzzle: &BuiltPuzzle, outcome: &Outcome) -> Result<Vec<DrawnRoute>, Failure> {
    let answered = outcome.parts.iter().filter(|judged| judged.answer.is_ok());
    let parts: Vec<_> = answered.map(|judged| judged.part).collect();
    let text = outcome.text.as_deref().unwrap_or_default();
    if parts.is_empty() {
        return Ok(Vec::new());
    }
    let routes: Vec<_> = puzzle.ask(Job::Routes { parts }, text, &outcome.set)?;
    if routes.is_empty() {
        terminal::warn(
            "there is no route to show; that needs a part that returns `Rules` with `.drawn_on(..)`, `.named_moves(..)` or `.described(..)`",
        );
    }
    Ok(routes)
}

fn print_route(DrawnRoute { part, moves, cost, drawing }: &DrawnRoute) -> Result<()> {
    let Some(drawing) = drawing else { return Ok(()) };
    let heading = format!("Route of {part}: {cost} in {} moves", moves.len());
    terminal::print(format_args!("\n{STRONG}{heading}{STRONG:#}\n{}", drawing.trim_end()))
}
