//! `login`: check a cookie and store it.

use std::io::{IsTerminal, stdin};

use anyhow::{Context, Result};

use crate::site::{Address, Contact, Cookie, Site};
use crate::{console, store};

pub fn login(contact: Option<&str>) -> Result<()> {
    let mut contact = contact.map_or_else(Contact::find, |text| Contact::parse(text).map(Some))?;
    let cookie = if stdin().is_terminal() {
        console::say(
            "Log in to adventofcode.com in a browser, and copy its cookie named `session`.",
        );
        let pasted =
            rpassword::prompt_password("Cookie (hidden): ").context("cannot read the cookie")?;
        let cookie = Cookie::parse(&pasted, "the prompt")?;
        if contact.is_none() {
            console::say(
                "The site asks tools to name their maintainer, and this workspace is yours.",
            );
            console::say("Your email address or web page (Enter skips):");
            let line = stdin().lines().next().transpose()?.filter(|line| !line.trim().is_empty());
            contact = line.as_deref().map(Contact::parse).transpose()?;
        }
        cookie
    } else {
        Cookie::parse(&store::read_text(stdin(), 0).context("cannot read stdin")?, "stdin")?
    };

    Site::open(&Address::from_environment()?, &cookie, contact.as_ref())?.check_login()?;
    let path = cookie.save()?;
    contact.as_ref().map(Contact::save).transpose()?;
    console::say(format_args!("Logged in. The cookie is in {}.", path.display()));
    if let Some((name, _)) = Cookie::in_variable() {
        console::warn(format_args!("{name} is set, and is used instead until you unset it"));
    }
    Ok(())
}
