//! `render`: a search or a film as a picture.

use anyhow::{Context as _, Result, bail};
use protocol::{Job, Rendered};

use super::{Context, Exit};
use crate::arguments::{Render, WrongCall};
use crate::explain::{explain, no_example, no_input};
use crate::parameters::{self, in_words};
use crate::store::Access;
use crate::workspace::Purpose;
use crate::{store, terminal};

pub fn render(context: &Context, arguments: Render) -> Result<Exit> {
    let Render { puzzle, output, example, mut input, part, set, method } = arguments;
    let is_animated = match output.extension().map(|ending| ending.to_ascii_lowercase()) {
        Some(ending) if ending == "gif" => true,
        Some(ending) if ending == "png" => false,
        _ => bail!(WrongCall("the output's name must end in .gif or .png".into())),
    };
    let puzzle = context.build_one(context.puzzles.find(&puzzle)?, Purpose::Show)?;
    puzzle.check(&set)?;
    if example {
        let first = context.folder.examples(puzzle.date)?.into_iter().next();
        input = Some(first.with_context(|| no_example(&context.folder, puzzle.date))?);
    }
    let input = context.folder.choose(puzzle.date, input).with_context(|| no_input(puzzle.date))?;
    let text = input.text()?;
    // A picture needs no stored answers, so their file matters only for its parameters.
    let has_parameters = !puzzle.defaults().is_empty();
    let stored = if has_parameters {
        parameters::of_input(puzzle.listing()?, &input.known(&text)?, &input)?
    } else {
        Vec::new()
    };
    let set = [stored, set].concat();
    let settings = puzzle.values(&set)?;
    let with =
        if has_parameters { format!(", with {}", in_words(&settings)) } else { String::new() };

    let job = Job::Render { part, method, is_animated };
    let (rendered, bytes) =
        puzzle.ask_for_bytes(job, &text, &set).map_err(|failure| explain(&failure, &input))?;
    let name = &puzzle.name;
    let shortfall = match rendered {
        Rendered::NoScene => match part {
            Some(part) => bail!("{part} of {name} has no map to draw"),
            None => {
                bail!(
                    "{name} has nothing to draw yet; add `frames`, or `.drawn_on(..)` to a part's `Rules`"
                )
            }
        },
        Rendered::OtherMethods(known) => bail!(WrongCall(format!("{name}'s methods are {known}"))),
        Rendered::Route | Rendered::Film(None) => None,
        Rendered::Film(Some(note)) => {
            terminal::warn(note);
            None
        }
        Rendered::NoRoute(reason) => Some(format!("the picture shows the search alone: {reason}")),
        Rendered::Halted(halt) => {
            Some(format!("the picture stops early: {}", explain(&halt, &input)))
        }
    };
    store::write(&output, &bytes, Access::Usual)?;
    terminal::say(format_args!(
        "wrote {} ({} KiB){with}",
        output.display(),
        bytes.len().div_ceil(1024)
    ));
    let Some(shortfall) = shortfall else { return Ok(Exit::Passed) };
    terminal::error(shortfall);
    Ok(Exit::Failed)
}
