//! When days unlock.

use std::net::{IpAddr, SocketAddr};
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result};
use humantime::parse_rfc3339;
use protocol::Date;

use crate::variable;

const DAY_SECONDS: u64 = 24 * 60 * 60;

/// The time by which days unlock.
#[derive(Clone, Copy)]
pub struct Clock {
    /// A pretended time, and when the pretence began.
    pretended: Option<(SystemTime, Instant)>,
}

impl Clock {
    /// The real time, unless `SLEIGH_NOW` sets another for a stand-in site on this machine.
    pub fn from_environment() -> Result<Self> {
        let site = variable("SLEIGH_SITE").unwrap_or_default();
        let is_stand_in = site.split('/').nth(2).is_some_and(is_loopback);
        let now = variable("SLEIGH_NOW").filter(|_| is_stand_in).map(|now| parse_rfc3339(&now));
        let now =
            now.transpose().context("SLEIGH_NOW is not a time such as 2025-12-01T05:00:00Z")?;
        Ok(Self { pretended: now.map(|now| (now, Instant::now())) })
    }

    pub fn now(self) -> SystemTime {
        self.pretended.map_or_else(SystemTime::now, |(then, begun)| then + begun.elapsed())
    }
}

/// Whether `host`, which may have a port, names this machine.
pub fn is_loopback(host: &str) -> bool {
    let ip = host.parse().map(|address: SocketAddr| address.ip());
    let ip = ip.or_else(|_| host.trim_matches(['[', ']']).parse::<IpAddr>());
    ip.is_ok_and(|ip| ip.is_loopback()) || host.split(':').next() == Some("localhost")
}

/// When `date` unlocks, which is at midnight in UTC-5.
pub fn unlock(Date { year, day }: Date) -> SystemTime {
    parse_rfc3339(&format!("{year}-12-{day:02}T05:00:00Z")).expect("the year has four digits")
}

/// How long `date` stays locked after `now`, if it does.
pub fn locked_for(date: Date, now: SystemTime) -> Option<Duration> {
    unlock(date).duration_since(now).ok().filter(|left| !left.is_zero())
}

/// The puzzle that unlocked in the 24 hours up to `now`, if one did.
pub fn today(now: SystemTime) -> Option<Date> {
    let year = latest_year(now);
    let days = now.duration_since(unlock(Date { year, day: 1 })).ok()?.as_secs() / DAY_SECONDS;
    Date::new(year, (days + 1).try_into().ok()?).ok()
}

/// The latest year whose first puzzle has unlocked by `now`.
pub fn latest_year(now: SystemTime) -> u16 {
    let begun = (2015..=9999).take_while(|&year| unlock(Date { year, day: 1 }) <= now);
    begun.last().unwrap_or(2015)
}

/// A time such as `3m 30s` or `2d 0h 5m 1s`, rounded up.
pub fn in_words(time: Duration) -> String {
    let seconds = time.as_secs() + u64::from(time.subsec_nanos() > 0);
    let parts =
        [(seconds / DAY_SECONDS, 'd'), (seconds / 3600 % 24, 'h'), (seconds / 60 % 60, 'm')];
    let larger = parts.iter().skip_while(|part| part.0 == 0).map(|(n, unit)| format!("{n}{unit} "));
    larger.chain([format!("{}s", seconds % 60)]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_unlocks_at_five_utc() {
        let day = Date::new(2025, 12).unwrap();
        let locked = |now| locked_for(day, parse_rfc3339(now).unwrap()).map(in_words);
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
            let now = parse_rfc3339(now).unwrap();
            assert_eq!((today(now).map(|date| date.day), latest_year(now)), (day, year));
        }
    }

    #[test]
    fn the_last_possible_day_has_an_unlock_time() {
        let last = unlock(Date::new(9999, 12).unwrap());
        assert_eq!(humantime::format_rfc3339(last).to_string(), "9999-12-12T05:00:00Z");
    }
}
