//! Where the site is, and the settings that only a stand-in on this machine may change.

use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, ensure};
use ring::digest::{SHA256, digest};
use ureq::http::Uri;

use crate::calendar::{Clock, is_loopback};
use crate::store::Account;
use crate::variable;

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
    clock: Clock,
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
        Ok(Self {
            gap: millis("SLEIGH_GAP_MS", 3_000)?,
            timeout: millis("SLEIGH_TIMEOUT_MS", 20_000)?,
            clock: Clock::from_environment()?,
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
    pub fn now(&self) -> SystemTime {
        self.clock.now()
    }
}
