//! `serve`: the simulator, with the inputs folder behind it.

use std::net::{Ipv4Addr, TcpListener};

use anyhow::{Context as _, Result};

use super::Context;
use crate::workspace::{self, Purpose};
use crate::{server, terminal};

pub fn serve(context: Context, port: u16, open: bool) -> Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .with_context(|| format!("cannot listen on port {port}; --port 0 picks a free one"))?;
    let mut puzzles = Vec::new();
    for puzzle in context.build(&context.puzzles.chosen(None)?, Purpose::Show)? {
        match puzzle.built {
            Ok((program, listing)) => {
                puzzles.push(server::Puzzle { date: puzzle.date, program, listing });
            }
            Err(failure) => terminal::warn(failure),
        }
    }

    workspace::free_program_file();
    let address = format!("http://{}/", listener.local_addr()?);
    terminal::print(&address)?;
    terminal::say("Ctrl-C stops the server.");
    if open && let Err(error) = open::that_detached(&address) {
        terminal::warn(format_args!("cannot open a browser ({error}); open the address yourself"));
    }
    let title =
        context.puzzles.workspace.and_then(|(workspace, metadata)| workspace.title(&metadata));
    Ok(server::serve(listener, title, puzzles, context.folder, context.budget)?)
}
