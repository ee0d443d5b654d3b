//! What can be asked of the site, and how it refuses.

use anyhow::{Context, Result, bail};
use protocol::{Date, Part};

use crate::cookie::{Contact, Cookie};
use crate::site::connection::{Connection, Form, Response};
use crate::site::description::Description;
use crate::site::{Address, Reply, SiteError, page};
use crate::store;
use crate::store::Account;

/// What to do if something other than the site answers.
pub const SIGN_IN: &str = "if this network wants you to sign in, do that and try again";

/// A puzzle's page.
pub struct Page {
    /// The puzzle's text.
    pub description: Description,
    /// The answers that the site has accepted, in the order of the parts.
    pub accepted: Vec<String>,
}

/// The site as one account sees it. Other commands wait until it is dropped. So whatever is checked
/// after opening it, such as that an input is missing, still holds when the request goes out.
pub struct Site<'a> {
    connection: Connection<'a>,
    /// The cookie that goes with each request.
    pub cookie: Cookie,
    /// What the site has told of that cookie's account so far.
    pub account: Account,
    /// A day's page that has been read for another purpose, and so need not be asked for again.
    read_ahead: Option<(Date, Page)>,
}

impl<'a> Site<'a> {
    /// Waits for this command's turn at the site.
    pub fn open(address: &'a Address, cookie: Cookie) -> Result<Self> {
        Self::open_with(address, cookie, Contact::find()?.as_ref())
    }

    /// Like [`open`](Self::open), with a contact other than the stored one.
    pub fn open_with(
        address: &'a Address,
        cookie: Cookie,
        contact: Option<&Contact>,
    ) -> Result<Self> {
        let connection = Connection::open(address, contact)?;
        Ok(Self { connection, account: address.account(&cookie.value)?, cookie, read_ahead: None })
    }

    /// Asks the site whether it accepts the cookie.
    pub fn check_login(&mut self) -> Result<()> {
        let settings = self.request("/settings", None, "checking the cookie")?;
        if !page::is_of_the_site(&settings.text) {
            bail!(not_the_site("the site's settings page"));
        }
        Ok(())
    }

    /// The account's input, byte for byte. `expected` is what is on disk.
    pub fn input(&mut self, date: Date, expected: Option<&str>) -> Result<Vec<u8>> {
        let response = self.request(&path(date, "/input"), None, &format!("downloading {date}"))?;
        let Response { body, text, is_html, is_unframed, .. } = response;
        // An input may begin with `<`, but not if the reply also calls itself HTML.
        if store::is_junk(&text) || (is_html && text.trim_start().starts_with('<')) {
            bail!(not_the_site(&format!("an input for {date}")));
        }
        if is_unframed {
            bail!(cut_off());
        }
        // Any plain text could be an input, so only the day's page shows that the site is answering.
        if expected.map(store::fingerprint) != Some(store::fingerprint(&text)) {
            let unproven = "the input was not stored, because the day's page cannot be read";
            self.read_ahead = Some((date, self.page(date).context(unproven)?));
        }
        self.account.note_input(date, &text)?;
        Ok(body)
    }

    /// The puzzle's page.
    pub fn page(&mut self, date: Date) -> Result<Page> {
        if let Some((_, page)) = self.read_ahead.take().filter(|(day, _)| *day == date) {
            return Ok(page);
        }
        let reply = self.request(&path(date, ""), None, &format!("reading the page of {date}"))?;
        let (description, accepted) = (description(&reply, date)?, page::accepted(&reply.text));
        self.account.note_stars(date, accepted.len().min(2) as u8)?;
        Ok(Page { description, accepted })
    }

    /// Whether the site has accepted just these `answers`, which are in the order of the parts.
    pub fn has_accepted(&mut self, date: Date, answers: &[Option<&str>]) -> Result<bool> {
        let page = self.page(date)?;
        let on_page = (0..answers.len()).map(|part| page.accepted.get(part).map(String::as_str));
        let is_same = on_page.eq(answers.iter().copied());
        self.read_ahead = Some((date, page));
        Ok(is_same)
    }

    /// Sends an answer, once.
    pub fn submit(&mut self, date: Date, part: Part, answer: &str) -> Result<Reply> {
        let form = [("level", &*part.number().to_string()), ("answer", answer)];
        let page = self.request(
            &path(date, "/answer"),
            Some(form),
            &format!("sending {answer} for {part} of {date}"),
        )?;
        Ok(Reply::read(&self.cookie.hidden_in(&page.text)))
    }

    /// Each unlocked day of `year` with the account's stars on it, in order.
    pub fn stars(&mut self, year: u16) -> Result<Vec<(u8, u8)>> {
        let calendar = self.request(&format!("/{year}"), None, "reading the calendar")?;
        Ok(page::stars(&calendar.text, year).ok_or_else(|| not_the_site("a calendar"))?)
    }

    /// The JSON of the private leaderboard `id`, which is at `path`.
    pub(crate) fn leaderboard_json(&mut self, path: &str, id: u64) -> Result<String> {
        let doing = "reading the leaderboard";
        let response = self.connection.request(path, Some(&self.cookie), None, doing)?;
        // A live cookie that has no access is redirected too, so this says nothing of the cookie.
        if (300..400).contains(&response.status) && !response.leads_elsewhere {
            bail!(SiteError::Other(format!(
                "the site does not show leaderboard {id} to this account; check the number, and \
                 that you are a member. If both are right, {}",
                self.cookie.advice()
            )));
        }
        Ok(self.checked(response)?.text)
    }

    fn request(&mut self, path: &str, form: Option<Form>, doing: &str) -> Result<Response> {
        let response = self.connection.request(path, Some(&self.cookie), form, doing)?;
        Ok(self.checked(response)?)
    }

    /// `response`, if it says "success" and comes from a live session.
    fn checked(&self, response: Response) -> Result<Response, SiteError> {
        let (origin, advice) = (&self.cookie.origin, self.cookie.advice());
        if response.leads_elsewhere {
            return Err(SiteError::Impostor(format!(
                "the request was redirected to another host, and went no further; {SIGN_IN}. \
                 Otherwise the cookie from {origin} may have expired"
            )));
        }
        let is_refused = match response.status {
            200 => page::is_logged_out(&response.text),
            status => (300..=401).contains(&status),
        };
        if is_refused || response.status == 200 {
            self.account.note_refusal(is_refused);
        }
        match response.status {
            _ if is_refused => Err(SiteError::Refused(format!(
                "the site does not accept the cookie from {origin}: it has probably expired; {advice}"
            ))),
            status @ 500..=510 => Err(SiteError::Other(format!(
                "the site had a server fault ({status}); try again later. \
                 A damaged cookie can cause this too: if it lasts, {advice}"
            ))),
            _ => successful(response),
        }
    }
}

/// Part 1 of a puzzle, which the site shows to anyone.
pub fn public_description(address: &Address, date: Date) -> Result<Description> {
    let mut connection = Connection::open(address, Contact::find()?.as_ref())?;
    let doing = format!("reading the page of {date} without logging in");
    let response = connection.request(&path(date, ""), None, None, &doing)?;
    description(&successful(response)?, date)
}

pub(crate) fn successful(response: Response) -> Result<Response, SiteError> {
    Err(match response.status {
        _ if store::says_too_early(&response.text) => SiteError::NotThere(
            "the site says that this day is still locked; check this machine's clock, and try later",
        ),
        200 if response.is_compressed => SiteError::Other(
            "the reply is compressed, which Sleigh did not ask for; a proxy may have changed it"
                .into(),
        ),
        200 => return Ok(response),
        404 => SiteError::NotThere("the site has no such page (404); check the year and the day"),
        429 => SiteError::Other("the site asks for fewer requests (429); wait some minutes".into()),
        511 => not_the_site("the site's"),
        _ if response.leads_elsewhere => not_the_site("the site's"),
        status @ 500.. => {
            SiteError::Other(format!("the site had a server fault ({status}); try again later"))
        }
        status => SiteError::Other(format!(
            "the site refused the request ({status}); see what it says in a browser"
        )),
    })
}

fn description(page: &Response, date: Date) -> Result<Description> {
    let wanted = format!("the page of {date}");
    let description = Description::of_page(&page.text).ok_or_else(|| not_the_site(&wanted))?;
    if page.is_unframed && !page.text.contains("</html>") {
        bail!(cut_off());
    }
    Ok(description)
}

fn cut_off() -> SiteError {
    let doubt = "the reply gives no length, so it may have been cut off, and nothing was stored";
    SiteError::Other(format!("{doubt}; try again, or on another network"))
}

pub(crate) fn not_the_site(wanted: &str) -> SiteError {
    SiteError::Impostor(format!("the reply is not {wanted}, so nothing was stored; {SIGN_IN}"))
}

fn path(date: Date, ending: &str) -> String {
    format!("/{}/day/{}{ending}", date.year, date.day)
}
