//! `render`: a search as a picture.

use anyhow::{Context as _, Result, bail};
use itertools::Itertools;
use picture::Film;
use puzzle::Error;

use super::{Context, Verdict};
use crate::cli::{Render, WrongCall};
use crate::store::{self, Access};
use crate::{console, guard, outcome};

pub fn render(context: &Context, arguments: Render) -> Result<Verdict> {
    let Render { puzzle, output, input, method } = arguments;
    let encode = match output.extension().map(|ending| ending.to_ascii_lowercase()) {
        Some(ending) if ending == "gif" => picture::gif,
        Some(ending) if ending == "png" => picture::png,
        _ => bail!(WrongCall("the output's name must end in .gif or .png".into())),
    };
    let input = context
        .folder
        .choose(puzzle.date, input)
        .with_context(|| outcome::no_input(puzzle.date))?;
    let explain = |error| outcome::explain(&error, &input);
    let text = input.text()?;
    let solver = guard::contain(|| puzzle.parse(&text)).map_err(explain)?;
    let stage = guard::contain(|| Ok(solver.stage())).map_err(explain)?;
    let stage = stage.with_context(|| format!("{} has no scene to draw yet", puzzle.name))?;

    let style = stage.presentation();
    let chosen =
        style.methods.iter().find(|one| method.as_ref().is_none_or(|name| name == one.id()));
    let known = || style.methods.iter().map(|method| method.id()).join(", ");
    let &method =
        chosen.ok_or_else(|| WrongCall(format!("{}'s methods are {}", puzzle.name, known())))?;

    let (recording, bytes) = guard::supervise(puzzle, context.budget, || {
        let recording = stage.record(method)?;
        let bytes = encode(&Film::new(puzzle.title, &style, &recording));
        Ok((recording, bytes.map_err(|error| Error::Other(error.to_string()))?))
    })
    .map_err(explain)?;
    store::write(&output, &bytes, Access::Usual)?;
    console::say(format_args!("wrote {} ({} KiB)", output.display(), bytes.len().div_ceil(1024)));
    match (recording.trail, recording.halt) {
        (Some(_), _) => return Ok(Verdict::Passed),
        (None, Some(halt)) => {
            console::error(format_args!("the picture stops early: {}", explain(halt)));
        }
        (None, None) => console::error("there is no route, so the picture shows the search alone"),
    }
    Ok(Verdict::Failed)
}
