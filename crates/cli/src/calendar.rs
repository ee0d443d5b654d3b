//! When days unlock.

use std::net::{IpAddr, SocketAddr};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use jiff::Timestamp;
use jiff::tz::Offset;
use protocol::Date;

use crate::variable;

/// The site's time zone in December.
const ZONE: Offset = Offset::constant(-5);

/// The time by which days unlock.
#[derive(Clone, Copy)]
pub struct Clock {
    /// A pretended time, and when the pretence began.
    pretended: Option<(Timestamp, Instant)>,
}

impl Clock {
    /// The real time, unless `SLEIGH_NOW` sets another for a stand-in site on this machine.
    pub fn from_environment() -> Result<Self> {
        let site = variable("SLEIGH_SITE").unwrap_or_default();
        let is_stand_in = site.split('/').nth(2).is_some_and(is_loopback);
        let now = variable("SLEIGH_NOW").filter(|_| is_stand_in).map(|now| now.parse()).transpose();
        let now = now.context("SLEIGH_NOW is not a time such as 2025-12-01T05:00:00Z")?;
        Ok(Self { pretended: now.map(|now| (now, Instant::now())) })
    }

    pub fn now(self) -> Timestamp {
        self.pretended.map_or_else(Timestamp::now, |(then, begun)| then + begun.elapsed())
    }
}

/// Whether `host`, which may have a port, names this machine.
pub fn is_loopback(host: &str) -> bool {
    let ip = host.parse().map(|address: SocketAddr| address.ip());
    let ip = ip.or_else(|_| host.trim_matches(['[', ']']).parse::<IpAddr>());
    ip.is_ok_and(|ip| ip.is_loopback()) || host.split(':').next() == Some("localhost")
}

/// When `date` unlocks, which is at midnight in UTC-5.
pub fn unlock(date: Date) -> Timestamp {
    let midnight = jiff::civil::date(date.year as i16, 12, date.day as i8).at(0, 0, 0, 0);
    ZONE.to_timestamp(midnight).expect("the year has four digits")
}

/// How long `date` stays locked after `now`, if it does.
pub fn locked_for(date: Date, now: Timestamp) -> Option<Duration> {
    Duration::try_from(unlock(date).duration_since(now)).ok().filter(|left| !left.is_zero())
}

/// The puzzle that unlocked in the 24 hours up to `now`, if one did.
pub fn today(now: Timestamp) -> Option<Date> {
    let there = ZONE.to_datetime(now);
    let date = Date::new(there.year().try_into().ok()?, there.day().try_into().ok()?);
    date.ok().filter(|_| there.month() == 12)
}

/// The latest year whose first puzzle has unlocked by `now`.
pub fn latest_year(now: Timestamp) -> u16 {
    let there = ZONE.to_datetime(now);
    (there.year() - i16::from(there.month() < 12)).unsigned_abs()
}

/// A time such as `3m 30s` or `2d 0h 5m 1s`, rounded up.
pub fn in_words(time: Duration) -> String {
    let seconds = time.as_secs() + u64::from(time.subsec_nanos() > 0);
    let parts = [(seconds / 86_400, 'd'), (seconds / 3600 % 24, 'h'), (seconds / 60 % 60, 'm')];
    let larger = parts.iter().skip_while(|part| part.0 == 0).map(|(n, unit)| format!("{n}{unit} "));
    larger.chain([format!("{}s", seconds % 60)]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_unlocks_at_five_utc() {
        let day = Date::new(2025, 12).unwrap();
        let locked = |now: &str| locked_for(day, now.parse().unwrap()).map(in_words);
        assert_eq!(locked("2025-12-11T04:56:30Z").as_deref(), Some("1d 0h 3m 30s"));
        assert_eq!(locked("2025-12-12T05:00:00Z"), None);
    }

    #[test]
    fn today_lasts_from_the_first_unlock_to_a_day_after_the_last() {
        for (now, day, year) in [
            ("2025-12-01T04:59:59Z", None, 2024),
            ("2025-12-01T05:00:00Z", Some(1), 2025),
            ("2025-12-13T04:59:59Z", Some(12), 2025),
            ("2025-12-13T05:00:00Z", None, 2025),
            ("2024-12-26T04:59:59Z", Some(25), 2024),
            ("2026-01-05T12:00:00Z", None, 2025),
        ] {
            let now = now.parse().unwrap();
            assert_eq!((today(now).map(|date| date.day), latest_year(now)), (day, year));
        }
    }

    #[test]
    fn the_last_possible_day_has_an_unlock_time() {
        assert_eq!(unlock(Date::new(9999, 12).unwrap()).to_string(), "9999-12-12T05:00:00Z");
    }
}
