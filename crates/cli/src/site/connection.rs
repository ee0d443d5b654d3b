//! Requests: one at a time, a few seconds apart, never redirected and never repeated.

use std::fs::File;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use ureq::http::Uri;

use crate::cookie::{Contact, Cookie};
use crate::site::{Address, SiteError, proxy, tls};
use crate::store::{Access, Place};
use crate::terminal::command;
use crate::{store, terminal};

/// The limit on a reply. It is hundreds of times the size of the largest input.
const MAX_BYTES: u64 = 8 << 20;

/// The fields that go with an answer.
pub type Form<'a> = [(&'a str, &'a str); 2];

/// This command's turn at the site. Other commands wait until it is dropped.
pub struct Connection<'a> {
    pub address: &'a Address,
    agent: ureq::Agent,
    last_request: PathBuf,
    /// Said before the first request.
    hint: Option<String>,
    _turn: File,
}

pub struct Response {
    pub status: u16,
    pub body: Vec<u8>,
    pub text: String,
    pub is_html: bool,
    /// It redirects to another host, which the site itself never does.
    pub leads_elsewhere: bool,
    /// It had no length and no chunks, so only the closing of the connection ended it.
    pub is_unframed: bool,
    /// It is compressed, although the request asked for plain bytes.
    pub is_compressed: bool,
}

impl<'a> Connection<'a> {
    pub fn open(address: &'a Address, contact: Option<&Contact>) -> Result<Self> {
        let by = contact.map(|contact| format!(" by {}", contact.0)).unwrap_or_default();
        let mut config = ureq::Agent::config_builder()
            .user_agent(format!("sleigh/{}{by}", env!("CARGO_PKG_VERSION")))
            // A redirect could take the cookie elsewhere, and it is how the site says "logged out".
            .max_redirects(0)
            .accept_encoding("identity")
            .max_idle_connections(0)
            .http_status_as_error(false)
            .timeout_global(Some(address.timeout))
            .proxy(proxy::find(address)?);
        if address.is_encrypted() {
            config = config.tls_config(tls::config()?);
        }

        let folder = Place::Cache.of_sleigh()?;
        let waiting = |_| "waiting for another command to finish with the site".into();
        let turn = terminal::with_progress(waiting, || store::lock(&folder, "site"))?;
        let hint = contact.is_none().then(|| {
            let add = command("login --contact EMAIL_OR_URL");
            format!("hint: the site asks tools to name their maintainer, which is you; use {add}")
        });
        let (agent, last_request) = (config.build().into(), folder.join("last-request"));
        Ok(Self { address, agent, last_request, hint, _turn: turn })
    }

    /// Sends `form` to `path`, or else asks for that page. `doing` tells the user what for.
    pub fn request(
        &mut self,
        path: &str,
        cookie: Option<&Cookie>,
        form: Option<Form>,
        doing: &str,
    ) -> Result<Response> {
        self.hint.take().into_iter().for_each(terminal::say);
        terminal::say(format_args!("{doing}..."));
        let status = |time: Duration| format!("{doing}: {} s", time.as_secs());
        terminal::with_progress(status, || {
            self.keep_distance()?;
            self.send(path, cookie, form).map_err(|error| {
                let cause = self.explain(&error);
                SiteError::Other(cookie.map_or(cause.clone(), |own| own.hidden_in(&cause))).into()
            })
        })
    }

    fn send(
        &self,
        path: &str,
        cookie: Option<&Cookie>,
        form: Option<Form>,
    ) -> Result<Response, ureq::Error> {
        fn with<B>(
            request: ureq::RequestBuilder<B>,
            cookie: Option<&Cookie>,
        ) -> ureq::RequestBuilder<B> {
            match cookie {
                Some(cookie) => request.header("Cookie", cookie.header()),
                None => request,
            }
        }
        let url = format!("{}{path}", self.address.base);
        let mut response = match form {
            Some(form) => with(self.agent.post(url), cookie).send_form(form),
            None => with(self.agent.get(url), cookie).call(),
        }?;
        let body = response.body_mut().with_config().limit(MAX_BYTES).read_to_vec()?;
        let transfer = response.headers().get("transfer-encoding");
        let is_chunked =
            transfer.is_some_and(|how| how.as_bytes().eq_ignore_ascii_case(b"chunked"));
        let location = response.headers().get("location").and_then(|to| to.to_str().ok());
        let host = location.and_then(|to| to.parse::<Uri>().ok()?.authority().cloned());
        Ok(Response {
            leads_elsewhere: response.status().is_redirection()
                && host.is_some_and(|host| Some(&host) != self.address.uri.authority()),
            status: response.status().as_u16(),
            is_html: response.body().mime_type() == Some("text/html"),
            is_unframed: !is_chunked && !response.headers().contains_key("content-length"),
            is_compressed: (response.headers().get_all("content-encoding").iter())
                .any(|encoding| !encoding.as_bytes().eq_ignore_ascii_case(b"identity")),
            // Bytes that are no text cannot be the site's, and nor can an empty reply.
            text: store::decode(&body).unwrap_or_default(),
            body,
        })
    }

    /// Sleeps until the last request of any command is long enough ago, and notes this one.
    fn keep_distance(&self) -> Result<()> {
        let noted = store::read_optional(&self.last_request)?.unwrap_or_default();
        if let Ok(last) = humantime::parse_rfc3339(noted.trim()) {
            std::thread::sleep(self.address.gap.saturating_sub(last.elapsed().unwrap_or_default()));
        }
        let now = humantime::format_rfc3339(SystemTime::now());
        store::write(&self.last_request, now.to_string().as_bytes(), Access::Usual)
    }

    fn explain(&self, error: &ureq::Error) -> String {
        let through =
            |proxy: &ureq::Proxy| format!(" through the proxy {}:{}", proxy.host(), proxy.port());
        let proxy = self.agent.config().proxy().map(through).unwrap_or_default();
        let site = format!("{}{proxy}", self.address.base);
        match error {
            ureq::Error::Timeout(_) => format!("{site} did not answer in time; try again later"),
            ureq::Error::BodyExceedsLimit(_) => "the reply is past the limit of 8 MiB".into(),
            ureq::Error::Io(io) if io.kind() == std::io::ErrorKind::UnexpectedEof => {
                "the reply was cut off; try again".into()
            }
            _ if is_of_a_certificate(error) => format!(
                "the certificate of {site} is not trusted ({error}); if your network inspects \
                 traffic, put its root certificate in a PEM file, and name that in SLEIGH_CA_FILE"
            ),
            _ => format!("cannot reach {site} ({error}); check your network and try again"),
        }
    }
}

fn is_of_a_certificate(error: &ureq::Error) -> bool {
    let cause = match error {
        ureq::Error::Rustls(cause) => Some(cause),
        ureq::Error::Io(io) => io.get_ref().and_then(|cause| cause.downcast_ref()),
        _ => None,
    };
    matches!(cause, Some(rustls::Error::InvalidCertificate(_)))
}
