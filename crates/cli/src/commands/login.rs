//! `login`: check a cookie and store it.

use std::io::{IsTerminal, stdin};

use anyhow::{Context, Result};

use crate::cookie::{Contact, Cookie};
use crate::site::{Address, Site};
use crate::{store, terminal};

pub fn login(new_contact: Option<&str>) -> Result<()> {
    let mut contact =
        new_contact.map_or_else(Contact::find, |text| Contact::parse(text).map(Some))?;
    let is_asking = stdin().is_terminal();
    let pasted = if is_asking {
        terminal::say(
            "Log in to adventofcode.com in a browser, and copy its cookie named `session`.",
        );
        let skip = if new_contact.is_some() { "; Enter changes the contact only" } else { "" };
        rpassword::prompt_password(format!("Cookie (hidden{skip}): "))
            .context("cannot read the cookie")?
    } else {
        store::read_text(stdin()).context("cannot read stdin")?
    };
    if let Some(contact) =
        contact.as_ref().filter(|_| new_contact.is_some() && pasted.trim().is_empty())
    {
        contact.save()?;
        terminal::say("The contact is stored.");
        return Ok(());
    }
    let cookie = Cookie::parse(&pasted, if is_asking { "the prompt" } else { "stdin" })?;
    if is_asking && contact.is_none() {
        terminal::say("The site asks tools to name their maintainer, and this workspace is yours.");
        terminal::say("Your email address or web page (Enter skips):");
        let line = stdin().lines().next().transpose()?.filter(|line| !line.trim().is_empty());
        contact = line.as_deref().map(Contact::parse).transpose()?;
    }

    let address = Address::from_environment()?;
    Site::open_with(&address, cookie.clone(), contact.as_ref())?.check_login()?;
    let path = cookie.save()?;
    contact.as_ref().map(Contact::save).transpose()?;
    terminal::say(format_args!("Logged in. The cookie is in {}.", path.display()));
    if let Some((name, _)) = Cookie::in_variable() {
        terminal::warn(format_args!("{name} is set, and is used instead until you unset it"));
    }
    Ok(())
}
