//! Where the site is, and the settings that only a stand-in on this machine may change.

use std::net::IpAddr;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use ring::digest::{SHA256, digest};
use store::Account;
use ureq::http::Uri;

const SITE: &str = "https://adventofcode.com";

/// Where the site is, and how to pace requests to it.
pub struct Address {
    pub(crate) base: String,
    pub(crate) uri: Uri,
    pub(crate) is_loopback: bool,
    /// The least time between two requests.
    pub(crate) gap: Duration,
    /// The most time for one request.
    pub(crate) timeout: Duration,
    /// A pretended time, and when the pretence began.
    clock: Option<(Timestamp, Instant)>,
}

pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.trim().is_empty())
}

/// Whether `host` names this machine.
pub fn is_loopback(host: &str) -> bool {
    let host = host.trim_matches(['[', ']']);
    host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}

impl Address {
    /// The real site, unless `SLEIGH_SITE` names another.
    pub fn from_environment() -> Result<Self> {
        let base = variable("SLEIGH_SITE").unwrap_or_else(|| SITE.into());
        let base = base.trim().trim_end_matches('/').to_owned();
        let uri: Uri = base.parse().context("SLEIGH_SITE is not an address")?;
        let is_loopback = is_loopback(uri.host().unwrap_or_default());
        ensure!(
            uri.scheme_str() == Some("https") || (uri.scheme_str() == Some("http") && is_loopback),
            "SLEIGH_SITE must begin with https://, or with http:// for this machine only"
        );

        let for_tests = |name: &str| variable(name).filter(|_| is_loopback);
        let millis = |name: &str, usual: u64| {
            let given = for_tests(name).map_or(Ok(usual), |value| value.parse());
            given.map(Duration::from_millis).with_context(|| format!("{name} is not a number"))
        };
        let now = for_tests("SLEIGH_NOW").map(|now| now.parse()).transpose();
        Ok(Self {
            gap: millis("SLEIGH_GAP_MS", 3_000)?,
            timeout: millis("SLEIGH_TIMEOUT_MS", 20_000)?,
            clock: now
                .context("SLEIGH_NOW is not a time such as 2025-12-01T05:00:00Z")?
                .map(|now| (now, Instant::now())),
            base,
            uri,
            is_loopback,
        })
    }

    /// What is known of whoever has `secret` at this site. That is filed under a hash, from which
    /// the secret cannot be worked out.
    pub(crate) fn account(&self, secret: &str) -> Result<Account> {
        let hash = digest(&SHA256, format!("{} {secret}", self.base).as_bytes());
        let name: String = hash.as_ref()[..16].iter().map(|byte| format!("{byte:02x}")).collect();
        Account::named(&name)
    }

    pub(crate) fn is_encrypted(&self) -> bool {
        self.uri.scheme_str() == Some("https")
    }

    /// The time by which days unlock.
    pub fn now(&self) -> Timestamp {
        self.clock.map_or_else(Timestamp::now, |(then, begun)| then + begun.elapsed())
    }
}
