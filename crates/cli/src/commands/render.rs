//! `render`: a search or a film as a picture.

use anyhow::{Context as _, Result, bail};
use protocol::{Format, Job, Output, Rendered};

use super::{Context, Exit};
use crate::arguments::{Render, WrongCall};
use crate::explain::{explain, no_example, no_input};
use crate::parameters::{self, in_words};
use crate::store::Access;
use crate::workspace::Purpose;
use crate::{store, terminal, video};

pub fn render(context: &Context, arguments: Render) -> Result<Exit> {
    let Render { puzzle, output, example, mut input, part, set, method, width, seconds, plain } =
        arguments;
    let format = match output.extension().map(|ending| ending.to_ascii_lowercase()) {
        Some(ending) if ending == "gif" => Format::Gif,
        Some(ending) if ending == "png" => Format::Png,
        Some(ending) if ending == "mp4" => Format::Mp4,
        _ => bail!(WrongCall("the output's name must end in .gif, .png or .mp4".into())),
    };
    if format == Format::Mp4 {
        video::check_ffmpeg()?;
    }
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

    let is_search = method.is_some();
    let job =
        Job::Render { part, method, output: Output { format, width, seconds, is_plain: plain } };
    let ((rendered, timing), mut bytes) =
        puzzle.ask_for_bytes(job, &text, &set).map_err(|failure| explain(&failure, &input))?;
    let name = &puzzle.name;
    let stops_early = |failure| format!("the picture stops early: {}", explain(&failure, &input));
    let mut subject = String::new();
    let shortfall = match rendered {
        Rendered::NoScene if is_search => {
            bail!("{name} has no search with a map; `--method` never draws a film")
        }
        Rendered::NoScene => match part {
            Some(part) => bail!(
                "{part} of {name} has no map to draw; add a `frame!` to it, or `.drawn_on(..)` to its `Rules`"
            ),
            None => {
                bail!(
                    "{name} has nothing to draw yet; add a `frame!` to a part (not to `parse`), or `.drawn_on(..)` to its `Rules`"
                )
            }
        },
        Rendered::OtherMethods(known) => bail!(WrongCall(format!("{name}'s methods are {known}"))),
        Rendered::Route => None,
        Rendered::Film { part, notes, failure } => {
            subject.extend(part.map(|part| format!(", the film of {part}")));
            notes.into_iter().for_each(terminal::say);
            failure.map(stops_early)
        }
        Rendered::NoRoute(reason) => Some(format!("the picture shows the search alone: {reason}")),
        Rendered::Halted(halt) => Some(stops_early(halt)),
    };
    if format == Format::Mp4 {
        bytes = video::mp4(&bytes, timing)?;
    }
    store::write(&output, &bytes, Access::Usual)?;
    terminal::say(format_args!(
        "wrote {} ({} KiB){subject}{with}",
        output.display(),
        bytes.len().div_ceil(1024)
    ));
    let Some(shortfall) = shortfall else { return Ok(Exit::Passed) };
    terminal::error(shortfall);
    Ok(Exit::Failed)
}
