//! Requests: one at a time, a few seconds apart, never redirected and never repeated.

use std::fs::File;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use jiff::Timestamp;
use sleigh::{Date, Part};
use ureq::tls::{Certificate, RootCerts, TlsConfig};

use crate::address::variable;
use crate::reply::{self, Reply};
use crate::{Address, Contact, Cookie};
use store::Access;
use terminal::command;

/// The limit on a reply. It is hundreds of times the size of the largest input.
const MOST_BYTES: u64 = 8 << 20;

/// The site, for this command alone: others wait until it is dropped. So whatever is checked after
/// opening it, such as that an input is missing, still holds when the request goes out.
pub struct Site<'a> {
    address: &'a Address,
    cookie: &'a Cookie,
    agent: ureq::Agent,
    last_request: PathBuf,
    /// Said before the first request.
    hint: Option<String>,
    _turn: File,
}

struct Response {
    status: u16,
    body: Vec<u8>,
    is_html: bool,
    /// It had no length and no chunks, so only the closing of the connection ended it.
    unframed: bool,
}

impl Response {
    fn text(&self) -> std::borrow::Cow<'_, str> {
        String::from_utf8_lossy(&self.body)
    }
}

impl<'a> Site<'a> {
    /// Waits for this command's turn at the site.
    pub fn open(
        address: &'a Address,
        cookie: &'a Cookie,
        contact: Option<&Contact>,
    ) -> Result<Self> {
        crate::tls::prepare();
        let by = contact.map(|contact| format!(" by {}", contact.0)).unwrap_or_default();
        let mut config = ureq::Agent::config_builder()
            .user_agent(format!("sleigh/{}{by}", env!("CARGO_PKG_VERSION")))
            // A redirect could take the cookie elsewhere, and it is how the site says "logged out".
            .max_redirects(0)
            .max_idle_connections(0)
            .http_status_as_error(false)
            .timeout_global(Some(address.timeout));
        if address.is_loopback {
            config = config.proxy(None);
        }
        if let Some(path) = variable("SLEIGH_CA_FILE") {
            let pem = std::fs::read(&path).with_context(|| format!("cannot read {path}"))?;
            let root =
                Certificate::from_pem(&pem).with_context(|| format!("{path} is no certificate"))?;
            config =
                config.tls_config(TlsConfig::builder().root_certs(RootCerts::from([root])).build());
        }

        let folder = dirs::cache_dir().context("there is no home folder")?.join("sleigh");
        let waiting = |_| "waiting for another command to finish with the site".into();
        let turn = terminal::with_progress(waiting, || store::lock(&folder))?;
        let hint = contact.is_none().then(|| {
            let add = command("login --contact EMAIL_OR_URL");
            format!("hint: the site asks tools to name their maintainer, which is you; use {add}")
        });
        let (agent, last_request) = (config.build().into(), folder.join("last-request"));
        Ok(Self { address, cookie, agent, last_request, hint, _turn: turn })
    }

    /// Asks the site whether it accepts the cookie.
    pub fn check_login(&mut self) -> Result<()> {
        self.request("/settings", None, "checking the cookie").map(drop)
    }

    /// The user's input, byte for byte.
    pub fn input(&mut self, date: Date) -> Result<Vec<u8>> {
        let response = self.request(&path(date, "/input"), None, &format!("downloading {date}"))?;
        ensure!(
            reply::is_input(&response.text(), response.is_html),
            "the reply for {date} is not an input, so nothing was stored; \
             if this network wants you to sign in, do that and try again"
        );
        ensure!(
            !response.unframed || response.body.ends_with(b"\n"),
            "the reply was cut off; try again"
        );
        Ok(response.body)
    }

    /// The answers that the site has accepted, in the order of the parts.
    pub fn accepted(&mut self, date: Date) -> Result<Vec<String>> {
        let page =
            self.request(&path(date, ""), None, &format!("looking up your answers to {date}"))?;
        Ok(reply::accepted(&page.text()))
    }

    /// Sends an answer, once.
    pub fn submit(&mut self, date: Date, part: Part, answer: &str) -> Result<Reply> {
        let form = [("level", &*part.number().to_string()), ("answer", answer)];
        let page =
            self.request(&path(date, "/answer"), Some(form), &format!("sending {answer}"))?;
        Ok(Reply::read(&self.cookie.hidden_in(&page.text())))
    }

    /// A response that says "success" and comes from a live session.
    fn request(
        &mut self,
        path: &str,
        form: Option<[(&str, &str); 2]>,
        doing: &str,
    ) -> Result<Response> {
        self.hint.take().into_iter().for_each(terminal::say);
        terminal::say(format_args!("{doing}..."));
        let status = |time: Duration| format!("{doing}: {} s", time.as_secs());
        let response = terminal::with_progress(status, || {
            self.keep_distance()?;
            self.send(path, form).map_err(|error| self.explain(&error))
        })?;

        let (origin, advice, text) = (&self.cookie.origin, self.cookie.advice(), response.text());
        match response.status {
            _ if reply::is_locked(&text) => bail!(
                "the site says that this day is still locked; check this machine's clock, and try later"
            ),
            200 if !reply::is_logged_out(&text) => Ok(response),
            200 | 300..=401 => bail!(
                "the site does not accept the cookie from {origin}: it has probably expired; {advice}"
            ),
            404 => bail!("the site has no such page (404); check the year and the day"),
            429 => bail!("the site asks for fewer requests (429); wait some minutes"),
            status @ 500.. => bail!(
                "the site had a server fault ({status}); try again later. \
                 A damaged cookie can cause this too: if it lasts, {advice}"
            ),
            status => {
                bail!("the site refused the request ({status}); see what it says in a browser")
            }
        }
    }

    fn send(&self, path: &str, form: Option<[(&str, &str); 2]>) -> Result<Response, ureq::Error> {
        let (url, cookie) = (format!("{}{path}", self.address.base), self.cookie.header());
        let mut response = match form {
            Some(form) => self.agent.post(url).header("Cookie", cookie).send_form(form),
            None => self.agent.get(url).header("Cookie", cookie).call(),
        }?;
        let framing = ["content-length", "transfer-encoding"];
        Ok(Response {
            status: response.status().as_u16(),
            is_html: response.body().mime_type() == Some("text/html"),
            unframed: !framing.into_iter().any(|name| response.headers().contains_key(name)),
            body: response.body_mut().with_config().limit(MOST_BYTES).read_to_vec()?,
        })
    }

    /// Sleeps until the last request of any command is long enough ago, and notes this one.
    fn keep_distance(&self) -> Result<()> {
        let last =
            store::read_optional(&self.last_request)?.and_then(|text| text.trim().parse().ok());
        if let Some(last) = last {
            let since =
                Duration::try_from(Timestamp::now().duration_since(last)).unwrap_or_default();
            std::thread::sleep(self.address.gap.saturating_sub(since));
        }
        store::write(&self.last_request, Timestamp::now().to_string().as_bytes(), Access::Usual)
    }

    fn explain(&self, error: &ureq::Error) -> anyhow::Error {
        let (base, cause) = (&self.address.base, self.cookie.hidden_in(&error.to_string()));
        match error {
            ureq::Error::Timeout(_) => anyhow!("{base} did not answer in time; try again later"),
            ureq::Error::BodyExceedsLimit(_) => anyhow!("the reply is past the limit of 8 MiB"),
            ureq::Error::Io(io) if io.kind() == std::io::ErrorKind::UnexpectedEof => {
                anyhow!("the reply was cut off; try again")
            }
            _ => anyhow!("cannot reach {base} ({cause}); check your network and try again"),
        }
    }
}

fn path(date: Date, ending: &str) -> String {
    format!("/{}/day/{}{ending}", date.year, date.day)
}
