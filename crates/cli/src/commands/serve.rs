//! `serve`: the simulator, with the inputs folder behind it.

use std::net::{Ipv4Addr, TcpListener};

use anyhow::{Context as _, Result};
use simulator::{Playable, Shelf, Source};
use sleigh::{Budget, Date};
use store::{Folder, Input};
use worker::Failure;
use worker::jobs::Play;

use super::Context;
use crate::outcome::parameters;
use crate::ready::Ready;

pub fn serve(context: Context, port: u16, open: bool) -> Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .with_context(|| format!("cannot listen on port {port}; --port 0 picks a free one"))?;
    let puzzles = context.ready(&context.puzzles.all())?.into_iter();
    let puzzles = puzzles.filter_map(playable).collect();

    workspace::step_aside();
    let address = format!("http://{}/", listener.local_addr()?);
    terminal::print(&address)?;
    terminal::say("Ctrl-C stops the server.");
    if open && let Err(error) = open::that_detached(&address) {
        terminal::warn(format_args!("cannot open a browser ({error}); open the address yourself"));
    }
    Ok(simulator::serve_playable(listener, puzzles, Inputs(context.folder), context.budget)?)
}

/// The puzzle as the server knows it. One that cannot run is left out with a warning.
fn playable(Ready { date, built, .. }: Ready) -> Option<Playable> {
    let (worker, listing) = built.inspect_err(|failure| terminal::warn(failure)).ok()?;
    let answer = move |action, request, budget: &Budget| {
        let if_wanted = |_| match budget.is_cancelled() {
            true => Err(Failure::Stopped("the page has stopped waiting".into())),
            false => Ok(()),
        };
        let asked = worker.ask(Play(action, request), "", budget.limit(), if_wanted);
        let (is_json, body) = asked.map_err(|failure| failure.to_string())?;
        Ok(game::Reply { is_json, body })
    };
    Some(Playable { date, listing, answer: Box::new(answer) })
}

struct Inputs(Folder);

impl Inputs {
    fn source(&self, date: Date, source: Source) -> Option<Input> {
        match source {
            Source::Sample => self.0.sample(date),
            Source::Own => self.0.own_input(date),
        }
    }
}

impl Shelf for Inputs {
    fn has(&self, date: Date, source: Source) -> bool {
        self.source(date, source).is_some()
    }

    fn read(&self, date: Date, source: Source) -> Result<(String, Vec<(String, i64)>), String> {
        let input = self.source(date, source).ok_or("there is no such input")?;
        let with_parameters = |text: String| {
            let set = parameters(&input.known(&text)?, &input)?;
            Ok((text, set))
        };
        input.text().and_then(with_parameters).map_err(|error| format!("{error:#}"))
    }
}
