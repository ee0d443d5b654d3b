//! Private leaderboards, and the cache that the site asks for.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Result, ensure};
use itertools::Itertools;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::cookie::{Contact, Cookie};
use crate::site::client::{not_the_site, successful};
use crate::site::connection::Connection;
use crate::site::{Address, Site};
use crate::store::Account;

/// The site asks for at most one request for a leaderboard in this time.
pub const FRESH_FOR: Duration = Duration::from_secs(15 * 60);

/// A private leaderboard.
pub struct Leaderboard {
    /// Its members, with the leader first.
    pub members: Vec<Member>,
    /// How old it is, if it comes from the cache.
    pub age: Option<Duration>,
}

/// A member of a leaderboard, as the site's JSON has it.
#[derive(Deserialize)]
pub struct Member {
    /// The account's number.
    pub id: u64,
    /// The member's name, unless they are anonymous.
    pub name: Option<String>,
    /// The points on this leaderboard.
    pub local_score: u64,
    /// The stars of the year.
    pub stars: u32,
    #[serde(default)]
    last_star_ts: i64,
    #[serde(default)]
    completion_day_level: BTreeMap<u8, BTreeMap<u8, IgnoredAny>>,
}

impl Member {
    /// The stars on one day.
    pub fn stars_on(&self, day: u8) -> u8 {
        self.completion_day_level.get(&day).map_or(0, |parts| parts.len().min(2) as u8)
    }
}

/// Which leaderboard is meant.
#[derive(Clone)]
pub struct Link {
    /// The year, if a whole link was given.
    pub year: Option<u16>,
    id: u64,
    /// The key of a read-only link, which shows the leaderboard without a cookie.
    view_key: Option<String>,
}

impl Link {
    /// Reads a leaderboard's number or its whole address. The address's host is never contacted.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().split('#').next()?;
        let (path, query) = text.split_once('?').unwrap_or((text, ""));
        let (year, id) = match path.split_once("/leaderboard/private/view/") {
            Some((before, id)) => (Some(before.rsplit('/').next()?.parse().ok()?), id),
            None => (None, path),
        };
        let id = id.trim_end_matches('/').trim_end_matches(".json").parse().ok()?;
        let view_key = query.split('&').find_map(|pair| pair.strip_prefix("view_key="));
        let is_plain =
            |key: &str| key.bytes().all(|c| c.is_ascii_alphanumeric() || b"-_".contains(&c));
        view_key.is_none_or(is_plain).then(|| Self { year, id, view_key: view_key.map(Into::into) })
    }

    /// Its leaderboard of `year`. A copy from the last 15 minutes costs no request.
    pub fn read(&self, address: &Address, year: u16) -> Result<Leaderboard> {
        let path = format!("/{year}/leaderboard/private/view/{}.json", self.id);
        let name = format!("leaderboard-{year}-{}", self.id);
        let Some(key) = &self.view_key else {
            let mut site = Site::open(address, Cookie::require()?)?;
            let account = address.account(&site.cookie.value)?;
            return cached(&account, &name, address, || site.leaderboard_json(&path, self.id));
        };
        let mut connection = Connection::open(address, Contact::find()?.as_ref())?;
        cached(&address.account(&format!("view_key={key}"))?, &name, address, || {
            let path = format!("{path}?view_key={key}");
            let response = connection.request(&path, None, None, "reading the leaderboard")?;
            ensure!(
                !(300..500).contains(&response.status)
                    || response.status == 429
                    || response.leads_elsewhere,
                "the site does not show leaderboard {} with this link; ask its owner for a new one",
                self.id
            );
            Ok(successful(response)?.text)
        })
    }
}

/// The leaderboard that `account` has noted under `name`, unless it is time to `fetch` it again.
fn cached(
    account: &Account,
    name: &str,
    address: &Address,
    fetch: impl FnOnce() -> Result<String>,
) -> Result<Leaderboard> {
    if let Some((json, age)) = account.recall_recent(name, address.now(), FRESH_FOR)
        && let Some(members) = members(&json)
    {
        return Ok(Leaderboard { members, age: Some(age) });
    }
    let json = fetch()?;
    let members = members(&json).ok_or_else(|| not_the_site("a leaderboard"))?;
    account.note_with_time(name, address.now(), &json)?;
    Ok(Leaderboard { members, age: None })
}

fn members(json: &str) -> Option<Vec<Member>> {
    #[derive(Deserialize)]
    struct Json {
        members: BTreeMap<String, Member>,
    }
    let members = serde_json::from_str::<Json>(json).ok()?.members.into_values();
    let rank = |one: &Member| (Reverse((one.local_score, one.stars)), one.last_star_ts, one.id);
    Some(members.sorted_by_key(rank).collect())
}
