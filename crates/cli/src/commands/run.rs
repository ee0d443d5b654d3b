//! `run`: one puzzle on one input.

use anyhow::{Result, bail};
use terminal::{BAD, DOUBTFUL, GOOD, STRONG, harmless};
use worker::Failure;
use worker::jobs::{Route, Routes};

use super::{Context, Verdict};
use crate::arguments::{Run, WrongCall};
use crate::explain::{no_input, with_advice};
use crate::judge::Status;
use crate::outcome::{Outcome, Plan};
use crate::ready::Ready;
use crate::report;

pub fn run(context: &Context, arguments: Run) -> Result<Verdict> {
    let Run { puzzle, input, part, engine, set, route, json } = arguments;
    let puzzle = context.one(&puzzle)?;
    let date = puzzle.date;
    if part.is_some_and(|part| !date.parts().contains(&part)) {
        bail!(WrongCall(format!("{date} is its year's last day, and has only one part")));
    }
    puzzle.check(&set)?;
    let input = context.folder.choose(date, input);
    if input.is_none() {
        terminal::warn(no_input(date));
    }
    let plan = Plan { only: part, engine, accepts_no_answer: false, set, ..Plan::CHECK };
    let outcome = Outcome::of(&puzzle, input.as_ref(), &plan);

    let routes = if route { routes(&puzzle, &outcome) } else { Ok(Vec::new()) };
    if json {
        let mut object = report::json(&outcome);
        for route in routes.iter().flatten() {
            object[format!("route{}", route.part)] = route.moves.clone().into();
        }
        terminal::print(object)?;
    } else {
        print(&outcome)?;
        routes.iter().flatten().try_for_each(print_route)?;
    }
    report::complain(&outcome);
    if let Err(failure) = routes {
        bail!("cannot show the route: {}", with_advice(&failure));
    }
    Ok(Verdict::failed_if(outcome.status().is_failure()))
}

fn print(outcome: &Outcome) -> Result<()> {
    if outcome.status() == Status::Error && outcome.parts.is_empty() {
        return Ok(());
    }
    let heading = harmless(report::heading(outcome));
    let on = outcome.input.as_ref().map(|input| format!(", on {}", harmless(input)));
    terminal::print(format_args!("{STRONG}{heading}{STRONG:#}{}", on.unwrap_or_default()))?;
    for judged in &outcome.parts {
        let answer = harmless(report::answer(outcome, judged.part));
        // An answer that is a picture begins on a line of its own.
        let gap = if answer.contains('\n') { '\n' } else { ' ' };
        terminal::print(format_args!("Part {}:{gap}{answer}", judged.part.number()))?;
    }
    let (status, mood) = report::status(outcome);
    let style = [GOOD, DOUBTFUL, BAD][mood as usize];
    let time = (outcome.status() != Status::Unsolved)
        .then(|| format!(", {}", report::duration(outcome.time)));
    terminal::print(format_args!("{style}{status}{style:#}{}", time.unwrap_or_default()))
}

/// The routes of the parts that have an answer.
fn routes(puzzle: &Ready, outcome: &Outcome) -> Result<Vec<Route>, Failure> {
    let answered = outcome.parts.iter().filter(|judged| judged.answer.is_ok());
    let parts: Vec<_> = answered.map(|judged| judged.part as usize).collect();
    let (Some(text), false) = (&outcome.text, parts.is_empty()) else { return Ok(Vec::new()) };
    let routes = puzzle.ask(Routes { settings: outcome.settings.clone(), parts }, text)?;
    if routes.is_empty() {
        terminal::warn("there is no route to show; that needs a part with rules that are drawn");
    }
    Ok(routes)
}

fn print_route(Route { part, moves, cost, drawing }: &Route) -> Result<()> {
    let Some(drawing) = drawing else { return Ok(()) };
    let heading = format!("Route of part {part}: {cost} in {} moves", moves.len());
    terminal::print(format_args!("\n{STRONG}{heading}{STRONG:#}\n{}", drawing.trim_end()))
}
