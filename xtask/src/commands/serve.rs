//! `serve`: the simulator, with the inputs folder behind it.

use std::net::{Ipv4Addr, TcpListener};

use anyhow::{Context as _, Result};
use puzzle::Date;
use simulator::{Shelf, Source};

use super::Context;
use crate::store::{Folder, Input};
use crate::{console, puzzles};

pub fn serve(context: Context, port: u16, open: bool) -> Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .with_context(|| format!("cannot listen on port {port}; --port 0 picks a free one"))?;
    let address = format!("http://{}/", listener.local_addr()?);
    console::print(&address)?;
    console::say("Ctrl-C stops the server.");
    if open && let Err(error) = open::that_detached(&address) {
        console::warn(format_args!("cannot open a browser ({error}); open the address yourself"));
    }
    Ok(simulator::serve(listener, puzzles::ALL, context.folder, context.budget)?)
}

impl Folder {
    fn source(&self, date: Date, source: Source) -> Option<Input> {
        match source {
            Source::Sample => self.sample(date),
            Source::Own => self.own_input(date),
        }
    }
}

impl Shelf for Folder {
    fn has(&self, date: Date, source: Source) -> bool {
        self.source(date, source).is_some()
    }

    fn read(&self, date: Date, source: Source) -> Result<String, String> {
        let input = self.source(date, source).ok_or("there is no such input")?;
        input.text().map_err(|error| format!("{error:#}"))
    }
}
