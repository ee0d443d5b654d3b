//! A stand-in for the site: a real server on loopback that gives the replies that a test sets.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

#[derive(Clone)]
pub enum Reply {
    Whole(u16, String),
    Redirect(String),
    /// These bytes, and then the connection closes.
    Raw(&'static str),
    /// Half a body, and then nothing until the client leaves.
    Stalled,
    /// Whatever this makes of the request.
    Computed(Arc<dyn Fn(&Request) -> Reply + Send + Sync>),
}

#[derive(Clone, Debug)]
pub struct Request {
    /// Such as `GET /settings`.
    pub target: String,
    /// In lower case.
    pub headers: String,
    pub body: String,
    pub time: SystemTime,
}

#[derive(Default)]
struct State {
    replies: Vec<(String, Reply)>,
    requests: Vec<Request>,
}

pub struct Mock {
    pub address: String,
    state: Arc<Mutex<State>>,
}

pub fn ok(body: impl Into<String>) -> Reply {
    Reply::Whole(200, body.into())
}

/// A puzzle's page, in invented words, on which these answers have been accepted.
pub fn page(answers: &[&str]) -> Reply {
    let article =
        "<article class=\"day-desc\"><p>Your puzzle answer was <code>bait</code>.</p></article>";
    let solved =
        answers.iter().map(|a| format!("{article}<p>Your puzzle answer was <code>{a}</code>.</p>"));
    ok(format!("<!DOCTYPE html><main>{}{article}</main>", solved.collect::<String>()))
}

pub fn settings_page() -> Reply {
    ok("<!DOCTYPE html><a href=\"/2024/auth/logout\">[Log Out]</a>")
}

pub fn logged_out_page() -> Reply {
    ok(
        "<!DOCTYPE html><a href=\"/2024/auth/login\">[Log In]</a><main><article><p>A maze.</p></article></main>",
    )
}

pub fn verdict(words: &str) -> Reply {
    ok(format!("<!DOCTYPE html><main>\n<article><p>{words}</p></article>\n</main>"))
}

impl Mock {
    pub fn http() -> Self {
        Self::start(None)
    }

    /// A server with a certificate of its own, and that certificate.
    pub fn https() -> (Self, String) {
        let pair = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
        let key = rustls::pki_types::PrivatePkcs8KeyDer::from(pair.signing_key.serialize_der());
        #[expect(deprecated, reason = "this is the cryptography that the client has")]
        let provider = rustls::crypto::ring::default_provider().into();
        let config = rustls::ServerConfig::builder_with_provider(provider)
            .with_safe_default_protocol_versions();
        let config = config.unwrap().with_no_client_auth();
        let config = config.with_single_cert(vec![pair.cert.der().clone()], key.into()).unwrap();
        (Self::start(Some(Arc::new(config))), pair.cert.pem())
    }

    fn start(tls: Option<Arc<rustls::ServerConfig>>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let scheme = if tls.is_some() { "https" } else { "http" };
        let mock = Self {
            address: format!("{scheme}://{}", listener.local_addr().unwrap()),
            state: Arc::default(),
        };
        let state = mock.state.clone();
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let _ = match tls
                    .clone()
                    .map(|config| rustls::ServerConnection::new(config).unwrap())
                {
                    Some(connection) => {
                        answer(rustls::StreamOwned::new(connection, stream), &state)
                    }
                    None => answer(stream, &state),
                };
            }
        });
        mock
    }

    /// From now on, answers `target` with `reply`. The target `*` stands for any.
    pub fn on(&self, target: &str, reply: Reply) -> &Self {
        self.state.lock().unwrap().replies.insert(0, (target.into(), reply));
        self
    }

    pub fn requests(&self) -> Vec<Request> {
        self.state.lock().unwrap().requests.clone()
    }

    /// The forms that have been sent.
    pub fn posted(&self) -> Vec<String> {
        let posts = self.requests().into_iter().filter(|one| one.target.starts_with("POST"));
        posts.map(|request| request.body).collect()
    }

    pub fn targets(&self) -> Vec<String> {
        self.requests().into_iter().map(|request| request.target).collect()
    }
}

fn answer(stream: impl Read + Write, state: &Mutex<State>) -> std::io::Result<()> {
    let (mut reader, mut head) = (BufReader::new(stream), String::new());
    while reader.read_line(&mut head)? > 2 {}
    let (target, headers) =
        head.split_once(" HTTP/1.1\r\n").ok_or(std::io::ErrorKind::InvalidData)?;
    let headers = headers.to_lowercase();
    let length =
        headers.lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
    let mut body = String::new();
    reader.by_ref().take(length.unwrap_or(0)).read_to_string(&mut body)?;

    let request = Request { target: target.into(), headers, body, time: SystemTime::now() };
    let reply = {
        let mut state = state.lock().unwrap();
        state.requests.push(request.clone());
        let mut replies = state.replies.iter();
        replies.find(|(known, _)| known == target || known == "*").map(|(_, reply)| reply.clone())
    };
    let reply = match reply {
        Some(Reply::Computed(compute)) => compute(&request),
        reply => reply.unwrap_or(Reply::Whole(404, "404 Not Found\n".into())),
    };
    let bytes = match &reply {
        Reply::Whole(status, body) => {
            format!("HTTP/1.1 {status} -\r\nContent-Length: {}\r\n\r\n{body}", body.len())
        }
        Reply::Redirect(to) => {
            format!("HTTP/1.1 302 Found\r\nLocation: {to}\r\nContent-Length: 0\r\n\r\n")
        }
        Reply::Raw(bytes) => (*bytes).into(),
        Reply::Computed(_) => unreachable!("it has been computed"),
        Reply::Stalled => "HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\nS..\n".into(),
    };
    reader.get_mut().write_all(bytes.as_bytes())?;
    reader.get_mut().flush()?;
    if matches!(reply, Reply::Stalled) {
        reader.read_to_end(&mut Vec::new())?;
    }
    Ok(())
}
