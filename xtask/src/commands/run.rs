//! `run`: one puzzle on one input.

use anyhow::Result;
use puzzle::stage::Trail;
use puzzle::{Entry, Error, Part};

use super::{Context, Verdict};
use crate::cli::{Run, WrongCall};
use crate::console::{self, STRONG};
use crate::outcome::{self, Outcome, Plan, Status};
use crate::{guard, report};

pub fn run(context: &Context, arguments: Run) -> Result<Verdict> {
    let Run { puzzle, input, part, engine, route, json } = arguments;
    let date = puzzle.date;
    if part.is_some_and(|part| !date.parts().contains(&part)) {
        return Err(
            WrongCall(format!("{date} is its year's last day, and has only one part")).into()
        );
    }
    let plan = Plan { only: part, engine, accepts_no_answer: false, ..Plan::check(context.budget) };
    let input = context.folder.choose(date, input);
    let outcome = match &input {
        Some(input) => Outcome::of(puzzle, input, plan),
        None => {
            console::warn(outcome::no_input(date));
            Outcome::empty(date, None)
        }
    };

    let answered =
        plan.parts(date).into_iter().filter(|&part| route && outcome.answer(part).is_some());
    let routes = match (&outcome.text, answered.collect::<Vec<_>>()) {
        (Some(text), parts) if !parts.is_empty() => {
            guard::supervise(puzzle, context.budget, || routes(puzzle, text, &parts))
        }
        _ => Ok(Vec::new()),
    };
    if json {
        let mut object = report::json(&outcome);
        for Route { part, trail, .. } in routes.iter().flatten() {
            object[format!("route{}", part.number())] =
                trail.steps[1..].iter().map(|s| &*s.label).collect();
        }
        console::print(object)?;
    } else {
        print(puzzle, &outcome)?;
        print_routes(routes.as_deref().unwrap_or_default())?;
    }
    report::complain(&outcome);
    match routes {
        Err(Error::Unsolved) => {
            console::warn("this puzzle has no rules engine, so no route to show");
        }
        Err(error) => anyhow::bail!("cannot show the route: {}", outcome::with_advice(&error)),
        Ok(_) => {}
    }
    Ok(Verdict::failed_if(outcome.status().is_failure()))
}

fn print(puzzle: &Entry, outcome: &Outcome) -> Result<()> {
    if outcome.status() == Status::Error && outcome.parts.is_empty() {
        return Ok(());
    }
    let on = outcome.input.as_ref().map(|input| format!(", on {}", console::harmless(input)));
    console::print(format_args!(
        "{STRONG}{} {}{STRONG:#}{}",
        puzzle.date,
        puzzle.title,
        on.unwrap_or_default()
    ))?;
    for judged in &outcome.parts {
        let answer = console::harmless(report::answer(outcome, judged.part));
        // An answer that is a picture begins on a line of its own.
        let gap = if answer.contains('\n') { '\n' } else { ' ' };
        console::print(format_args!("Part {}:{gap}{answer}", judged.part.number()))?;
    }
    let (status, style) = report::status(outcome);
    let time = (outcome.status() != Status::Unsolved)
        .then(|| format!(", {}", report::duration(outcome.time)));
    console::print(format_args!("{style}{status}{style:#}{}", time.unwrap_or_default()))
}

struct Route {
    part: Part,
    trail: Trail,
    /// Its cost with the unit, and the map.
    cost: String,
    map: String,
}

fn routes(puzzle: &Entry, text: &str, parts: &[Part]) -> puzzle::Result<Vec<Route>> {
    let solver = puzzle.parse(text)?;
    let stage = solver.stage().ok_or(Error::Unsolved)?;
    let mut routes = Vec::new();
    for &part in parts {
        let Some(trail) = solver.by_rules(part)?.trail else { continue };
        let cost = format!("{} {}", trail.cost(), stage.presentation().unit);
        routes.push(Route {
            part,
            map: picture::map(&stage.map(Some(&trail))?, &trail),
            cost,
            trail,
        });
    }
    Ok(routes)
}

fn print_routes(routes: &[Route]) -> Result<()> {
    let choices =
        |route: &Route| route.trail.steps.iter().map(|step| step.choice).collect::<Vec<_>>();
    // Where part 2 walks all of part 1 again, once is enough.
    let repeated = matches!(routes, [one, two] if choices(two).starts_with(&choices(one)));
    for Route { part, trail, cost, map } in &routes[usize::from(repeated)..] {
        let heading = format!("Route of {part}: {cost} in {} moves", trail.steps.len() - 1);
        console::print(format_args!(
            "\n{STRONG}{heading}{STRONG:#}\n{}\n{}",
            picture::moves(trail),
            map.trim_end()
        ))?;
    }
    Ok(())
}
