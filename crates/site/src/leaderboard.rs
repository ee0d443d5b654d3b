//! Private leaderboards, and the cache that the site asks for.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;
use jiff::Timestamp;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::Site;
use crate::client::not_the_site;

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

impl Site<'_> {
    /// The leaderboard `id` of `year`. A copy from the last 15 minutes costs no request.
    pub fn leaderboard(&mut self, year: u16, id: u64) -> Result<Leaderboard> {
        // The note is a line with the time, and then the JSON.
        let (name, now) = (format!("leaderboard-{year}-{id}"), self.address().now());
        let cached = self.account.recall(&name).and_then(|note| {
            let (then, json) = note.split_once('\n')?;
            let age = now.duration_since(then.parse::<Timestamp>().ok()?).unsigned_abs();
            (age < FRESH_FOR).then_some(Leaderboard { members: members(json)?, age: Some(age) })
        });
        if let Some(leaderboard) = cached {
            return Ok(leaderboard);
        }
        let json = self.leaderboard_json(year, id)?;
        let members = members(&json).ok_or_else(|| not_the_site("a leaderboard"))?;
        self.account.note(&name, &format!("{}\n{json}", self.address().now()))?;
        Ok(Leaderboard { members, age: None })
    }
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
